package dev.dxilkit.tablegen.eval;

import dev.dxilkit.tablegen.model.Database;
import dev.dxilkit.tablegen.model.Instance;
import dev.dxilkit.tablegen.model.Limits;
import dev.dxilkit.tablegen.model.Mask;
import dev.dxilkit.tablegen.model.Node;
import dev.dxilkit.tablegen.model.RecordNode;
import dev.dxilkit.tablegen.model.Rejection;
import dev.dxilkit.tablegen.model.Reporter;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Makes the anonymous record for each distinct {@code Class<args>}.
 *
 * <p>Like LLVM, it does so even in an arm that is not chosen. If that fails, it undoes the attempt and leaves the
 * reference for later. If it recurses up to a limit, it undoes all of it and from then on waits until an arm is chosen:
 * LLVM crashes on such a file, so there is no numbering to keep.
 */
final class Instantiator {
  /** A reference as it was first written, and its record once that is made. */
  private static final class Entry {
    final Instance reference;
    @Nullable RecordNode record;

    Entry(Instance reference) {
      this.reference = reference;
    }
  }

  private final Evaluator evaluator;
  private final Map<Instance, Entry> entries = new HashMap<>();
  /** The entries that got their record inside the outermost instantiation in progress. */
  private final List<Entry> recent = new ArrayList<>();
  private int depth;
  private boolean lazy;

  Instantiator(Evaluator evaluator) {
    this.evaluator = evaluator;
  }

  /** The first reference that equals this one. Its place is the one that the record will have. */
  Instance remember(Instance reference) {
    return entry(reference).reference;
  }

  private Entry entry(Instance reference) {
    Entry entry = entries.get(reference);
    if (entry == null) {
      entry = new Entry(reference);
      entries.put(reference, entry);
    }
    return entry;
  }

  /** The record for a reference whose arguments are known, or in a doubtful arm perhaps the reference itself. */
  Node instantiate(Instance reference) {
    Entry entry = entry(reference);
    if (entry.record != null) {
      return entry.record;
    }
    RecordNode record = lazy && evaluator.doubt > 0 ? null : attempt(entry);
    return record != null ? record : reference.with(reference.parts, Mask.DEFERRED);
  }

  private @Nullable RecordNode attempt(Entry entry) {
    Database database = evaluator.database;
    Reporter reporter = evaluator.reporter;
    if (depth == 0) {
      recent.clear();
    }
    int doubt = evaluator.doubt;
    int defs = database.defs().size();
    int names = database.anonymousNames();
    int made = recent.size();
    int diagnostics = reporter.size();
    int errors = reporter.errors();
    evaluator.doubt = 0;
    depth++;
    try {
      RecordNode record = make(entry.reference);
      if (doubt == 0 || reporter.errors() == errors) {
        entry.record = record;
        recent.add(entry);
        return record;
      }
    } catch (Rejection rejection) {
      if (rejection.reason() == Rejection.Cause.LIMIT && depth == 1 && !lazy) {
        lazy = true;
      } else if (rejection.reason() != Rejection.Cause.MISTAKE || doubt == 0) {
        throw rejection;
      }
    } finally {
      depth--;
      evaluator.doubt = doubt;
    }
    database.truncate(defs, names);
    reporter.truncate(diagnostics);
    while (recent.size() > made) {
      recent.removeLast().record = null;
    }
    return doubt == 0 ? attempt(entry) : null;
  }

  private RecordNode make(Instance reference) {
    if (depth > Limits.DEPTH) {
      throw new Rejection(Rejection.Cause.LIMIT, "the recursion of class '" + reference.template.name
          + "' does not end: the limit on its depth is " + Limits.DEPTH).at(reference.place);
    }
    evaluator.budget.spendOnInstance();
    RecordNode record = evaluator.database.newRecord(evaluator.database.nextAnonymousName(), reference.place, true);
    Fields.copy(evaluator, record, reference.template, reference.place);
    Fields.resolve(record, new Substitution(evaluator, Bindings.of(reference, null), record));
    record.addParent(reference.template);
    Fields.resolve(record, new FieldResolver(evaluator, record, null));
    evaluator.database.add(record);
    Checks.run(evaluator, record);
    return record;
  }
}
