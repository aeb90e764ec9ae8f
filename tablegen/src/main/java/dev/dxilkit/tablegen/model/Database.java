package dev.dxilkit.tablegen.model;

import dev.dxilkit.diagnostics.Place;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Everything that one parse has defined so far. */
public final class Database {
  private static final Comparator<RecordNode> BY_NAME = new Comparator<>() {
    @Override
    public int compare(RecordNode left, RecordNode right) {
      return left.name().unquoted().compareTo(right.name().unquoted());
    }
  };

  public final Symbols symbols = new Symbols();
  public final Map<String, Template> classes = new HashMap<>();
  public final Map<String, Template> multiclasses = new HashMap<>();
  /** The top-level {@code defvar}s and the {@code defset}s. */
  public final Map<String, Node> globals = new HashMap<>();

  private final Map<String, RecordNode> defsByName = new HashMap<>();
  private final List<RecordNode> defs = new ArrayList<>();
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
    return defsByName.get(name);
  }

  /** The def or global variable with this name, or null. */
  public @Nullable Node global(String name) {
    RecordNode def = defsByName.get(name);
    return def != null ? def : globals.get(name);
  }

  public Set<String> defNames() {
    return defsByName.keySet();
  }

  /** The defs in the order in which they were finished. */
  public List<RecordNode> defs() {
    return defs;
  }

  /** Defines a finished record. */
  public void add(RecordNode def) {
    Limits.check(defs.size() + 1, Limits.RECORDS, "records");
    RecordNode previous = defsByName.putIfAbsent(def.name().unquoted(), def);
    if (previous != null) {
      throw redefinition(def, previous);
    }
    defs.add(def);
  }

  /** The error for a second def of one name. */
  public static Rejection redefinition(RecordNode def, RecordNode previous) {
    return new Rejection("a def named '" + def + "' already exists").in(def)
        .note(previous.place(), "the first def of that name is here");
  }

  /** Forgets all but the first defs and anonymous names. */
  public void truncate(int defCount, int anonymousNameCount) {
    while (defs.size() > defCount) {
      defsByName.remove(defs.removeLast().name().unquoted());
    }
    anonymousNames = anonymousNameCount;
  }

  /** The defs in the order of the bytes of their names. */
  public List<RecordNode> sortedDefs() {
    List<RecordNode> sorted = new ArrayList<>(defs);
    sorted.sort(BY_NAME);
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
    List<RecordNode> found = new ArrayList<>();
    for (RecordNode def : defs) {
      if (def.type.derivesFrom(ancestor)) {
        found.add(def);
      }
    }
    found.sort((left, right) -> Text.compareNumerically(left.name().unquoted(), right.name().unquoted()));
    return found;
  }
}
