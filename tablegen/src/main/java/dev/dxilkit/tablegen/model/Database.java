package dev.dxilkit.tablegen.model;

import dev.dxilkit.diagnostics.Place;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Everything that one parse has defined so far. */
public final class Database {
  /** A def beside its name, which sorting reads many times. */
  private record Named(String name, RecordNode def) implements Comparable<Named> {
    @Override
    public int compareTo(Named other) {
      return name.compareTo(other.name);
    }
  }

  public final Symbols symbols = new Symbols();
  public final Map<String, Template> classes = new HashMap<>();
  public final Map<String, Template> multiclasses = new HashMap<>();
  /** The top-level {@code defvar}s and the {@code defset}s. */
  public final Map<String, Node> globals = new HashMap<>();

  private final HashIndex defIndex = new HashIndex();
  private final List<RecordNode> defs = new ArrayList<>();
  /** The lineages that have defs, which are far fewer than the defs. */
  private final List<Lineage> lineages = new ArrayList<>();
  private final Shape noFields = new Shape();
  private final Lineage noParents = new Lineage();
  private int anonymousNames;

  /** An empty record, not yet defined. */
  public RecordNode newRecord(Node name, Place place, boolean anonymous) {
    return new RecordNode(name, place, anonymous, noFields, noParents);
  }

  /** Defines an empty class or multiclass. */
  public Template newTemplate(String name, Place place, boolean multiclass) {
    RecordNode body = newRecord(new StringNode(name), place, false);
    Template template = new Template(body, multiclass, classes.size() + multiclasses.size());
    (multiclass ? multiclasses : classes).put(name, template);
    return template;
  }

  public AnonymousName nextAnonymousName() {
    return new AnonymousName(anonymousNames++);
  }

  /** How many anonymous names have been given out. */
  public int anonymousNames() {
    return anonymousNames;
  }

  public @Nullable RecordNode def(String name) {
    int entry = defIndex.entry(probe(name));
    return entry < 0 ? null : defs.get(entry);
  }

  /** The index keeps the numbers of forgotten defs, which no longer lead to their names. */
  private int probe(String name) {
    int hash = name.hashCode();
    int probe = defIndex.first(hash);
    for (int entry = defIndex.entry(probe); entry >= 0; entry = defIndex.entry(probe)) {
      if (entry < defs.size() && defs.get(entry).name().unquoted().equals(name)) {
        break;
      }
      probe = defIndex.next(probe, hash);
    }
    return probe;
  }

  /** The def or global variable with this name, or null. */
  public @Nullable Node global(Symbol name) {
    if (name.def == null) {
      name.def = def(name.text);
    }
    return name.def != null ? name.def : globals.get(name.text);
  }

  public List<String> defNames() {
    return defs.stream().map(def -> def.name().unquoted()).toList();
  }

  /** The defs in the order in which they were finished. */
  public List<RecordNode> defs() {
    return defs;
  }

  /** Defines a finished record. */
  public void add(RecordNode def) {
    Limits.check(defs.size() + 1, Limits.RECORDS, "records");
    String name = def.name().unquoted();
    int probe = probe(name);
    if (defIndex.entry(probe) >= 0) {
      throw redefinition(def, defs.get(defIndex.entry(probe)));
    }
    defIndex.put(probe, name.hashCode(), defs.size());
    defs.add(def);
    if (def.lineage().defs.isEmpty()) {
      lineages.add(def.lineage());
    }
    def.lineage().defs.add(def);
  }

  /** The error for a second def of one name. */
  public static Rejection redefinition(RecordNode def, RecordNode previous) {
    return new Rejection("a def named '" + def + "' already exists").in(def)
        .note(previous.place(), "the first def of that name is here");
  }

  /** Forgets all but the first defs and anonymous names. */
  public void truncate(int defCount, int anonymousNameCount) {
    while (defs.size() > defCount) {
      List<RecordNode> siblings = defs.removeLast().lineage().defs;
      siblings.removeLast();
      if (siblings.isEmpty()) {
        lineages.removeLast();
      }
    }
    anonymousNames = anonymousNameCount;
  }

  /** The defs in the order of the bytes of their names. */
  public List<RecordNode> sortedDefs() {
    Named[] named = new Named[defs.size()];
    for (int i = 0; i < named.length; i++) {
      named[i] = new Named(defs.get(i).name().unquoted(), defs.get(i));
    }
    Arrays.sort(named);
    List<RecordNode> sorted = new ArrayList<>(named.length);
    for (Named entry : named) {
      sorted.add(entry.def);
    }
    return sorted;
  }

  /** The classes in the order of the bytes of their names. */
  public List<Template> sortedClasses() {
    List<Template> sorted = new ArrayList<>(classes.values());
    sorted.sort(Template.BY_NAME);
    return sorted;
  }

  /** The defs of a class, in the order that LLVM's back ends see them. */
  public List<RecordNode> derivedFrom(Template ancestor) {
    return derivedFrom(ancestor, name -> true);
  }

  /** Those of them whose names pass a test. */
  public List<RecordNode> derivedFrom(Template ancestor, Predicate<String> wanted) {
    List<RecordNode> found = new ArrayList<>();
    for (Lineage lineage : lineages) {
      if (lineage.type().derivesFrom(ancestor)) {
        for (RecordNode def : lineage.defs) {
          if (wanted.test(def.name().unquoted())) {
            found.add(def);
          }
        }
      }
    }
    found.sort((left, right) -> Text.compareNumerically(left.name().unquoted(), right.name().unquoted()));
    return found;
  }
}
