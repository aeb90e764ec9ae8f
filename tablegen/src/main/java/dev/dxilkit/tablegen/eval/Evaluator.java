package dev.dxilkit.tablegen.eval;

import dev.dxilkit.tablegen.model.BitOf;
import dev.dxilkit.tablegen.model.Composite;
import dev.dxilkit.tablegen.model.Database;
import dev.dxilkit.tablegen.model.FieldAccess;
import dev.dxilkit.tablegen.model.Instance;
import dev.dxilkit.tablegen.model.Limits;
import dev.dxilkit.tablegen.model.Mask;
import dev.dxilkit.tablegen.model.Node;
import dev.dxilkit.tablegen.model.Operation;
import dev.dxilkit.tablegen.model.RecordNode;
import dev.dxilkit.tablegen.model.Rejection;
import dev.dxilkit.tablegen.model.Reporter;
import dev.dxilkit.tablegen.model.Slot;
import dev.dxilkit.tablegen.model.Symbol;
import dev.dxilkit.tablegen.model.Type;
import dev.dxilkit.tablegen.model.Variable;
import org.jspecify.annotations.Nullable;

/** The state that all evaluation in one parse shares, and the parser's way in to folding. */
public final class Evaluator {
  public final Database database;
  public final Reporter reporter;
  public final Budget budget = new Budget();

  final Instantiator instantiator = new Instantiator(this);
  final PosixRegex regexes = new PosixRegex(budget);
  /** Whether resolvers skip nothing and remember nothing, which tests use as an oracle. */
  final boolean exhaustive;

  /** How many enclosing arms of {@code !if} or {@code !cond} might not be chosen. Their errors are put off. */
  int doubt;

  private int resolvers;

  public Evaluator(Database database, Reporter reporter, boolean exhaustive) {
    this.database = database;
    this.reporter = reporter;
    this.exhaustive = exhaustive;
  }

  /** A number for a new resolver, or 0 if it must remember nothing. */
  int nextResolver() {
    if (++resolvers < 0) {
      throw Limits.exceeded(Integer.MAX_VALUE, "substitutions");
    }
    return exhaustive ? 0 : resolvers;
  }

  /** Enters ({@code 1}) or leaves ({@code -1}) an arm that might not be chosen. */
  public void addDoubt(int change) {
    doubt += change;
  }

  public boolean isInDoubt() {
    return doubt > 0;
  }

  /** The value of an operator, or the operation itself if that must wait. */
  public Node apply(Operation.Form form, @Nullable RecordNode current, Node... operands) {
    Node result = fold(form, operands, current, false);
    return result != null ? result : new Operation(form, operands);
  }

  /** The value of an operator, or null if that must wait. */
  @Nullable
  Node fold(Operation.Form form, Node[] operands, @Nullable RecordNode current, boolean last) {
    try {
      return Folder.fold(this, form, operands, current, last);
    } catch (Rejection rejection) {
      if (doubt == 0 || rejection.reason() != Rejection.Cause.MISTAKE) {
        throw rejection;
      }
      return new Operation(form, operands, true);
    }
  }

  /** The value of {@code record.name}, or the access itself if that must wait. */
  public Node access(Node record, Symbol name, Type type, @Nullable RecordNode current) {
    if (record instanceof RecordNode def) {
      if (def == current) {
        throw new Rejection("'" + def + "' cannot read its own field '" + name + "' through its name");
      }
      int position = def.shape().find(name);
      if (position >= 0 && def.values()[position].isConcrete()) {
        return def.values()[position];
      }
    }
    Slot slot = record.field(name);
    return new FieldAccess(record, name, slot == null ? type : slot.type());
  }

  /** The record for {@code Class<args>}, or the reference itself if an argument is not yet known. */
  public Node instantiate(Instance reference) {
    return ArgumentResolver.isOpen(reference) ? instantiator.remember(reference) : instantiator.instantiate(reference);
  }

  /** Does the work in a value that was put off, if it is now certain to be needed. */
  Node force(Node value, @Nullable RecordNode current) {
    boolean due = (value.mask & Mask.DEFERRED) != 0 && doubt == 0;
    return due ? new Substitution(this, Bindings.NONE, current).resolve(value) : value;
  }

  /** Whether a value mentions a variable. */
  public static boolean mentions(Node value, Symbol name) {
    if ((value.mask & name.mask()) == 0) {
      return false;
    }
    if (value instanceof Composite composite) {
      for (Node part : composite.parts) {
        if (mentions(part, name)) {
          return true;
        }
      }
    }
    return value instanceof BitOf bit ? mentions(bit.source, name)
        : value instanceof Variable variable && variable.name == name;
  }

  /** Looks up the records that a value outside any record names, for the last time. */
  public Node settle(Node value) {
    return new Substitution(this, Bindings.NONE, null, true).resolve(value);
  }
}
