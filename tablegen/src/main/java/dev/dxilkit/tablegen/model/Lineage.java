package dev.dxilkit.tablegen.model;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The direct superclasses of a record, in order. Records with the same ones share a lineage. */
public final class Lineage {
  /** The defs of this lineage, in the order in which they were finished. */
  final List<RecordNode> defs = new ArrayList<>(0);
  private final List<Template> parents;
  private final Type type;
  private final Map<Template, Lineage> extensions = new HashMap<>();

  /** A lineage with no classes. */
  Lineage() {
    this(List.of());
  }

  private Lineage(List<Template> parents) {
    this.parents = parents;
    this.type = Type.record(parents);
  }

  public List<Template> parents() {
    return parents;
  }

  Type type() {
    return type;
  }

  /** This lineage and one more class. */
  Lineage with(Template parent) {
    Lineage extended = extensions.get(parent);
    if (extended == null) {
      List<Template> longer = new ArrayList<>(parents);
      longer.add(parent);
      extended = new Lineage(longer);
      extended.checkSize();
      extensions.put(parent, extended);
    }
    return extended;
  }

  private void checkSize() {
    long count = 0;
    for (Template parent : parents) {
      count += parent.ancestorCount() + 1;
    }
    Limits.check(count, Limits.SUPERCLASSES, "superclasses");
  }

  /** Every superclass, each after its own superclasses. A shared base is listed each time that it is reached. */
  public List<Template> superclasses() {
    List<Template> all = new ArrayList<>();
    List<Template> pending = new ArrayList<>(parents);
    while (!pending.isEmpty()) {
      Template last = pending.removeLast();
      all.add(last);
      Limits.check(all.size(), Limits.SUPERCLASSES, "superclasses");
      pending.addAll(last.body.lineage().parents);
    }
    Collections.reverse(all);
    return all;
  }
}
