package dev.dxilkit.tablegen.model;

import dev.dxilkit.diagnostics.Place;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The fields of a record, in order, without their values. Records of the same ancestry share a shape. A shape never
 * changes, but one that extends another shares its table, so that declaring a field takes constant time.
 */
public final class Shape {
  /** The result of inheriting: the joint shape, and where each of the parent's fields lies in it. */
  public static final class Merge {
    public final Shape shape;
    public final int[] positions;

    private Merge(Shape shape, int[] positions) {
      this.shape = shape;
      this.positions = positions;
    }
  }

  /** Slots, and an open-addressed index from their names to their positions. */
  private static final class Table {
    Slot[] slots;
    @Nullable Symbol[] names;
    int[] positions;
    int size;

    Table() {
      slots = new Slot[0];
      grow();
    }

    /** A copy of the first slots of another table. */
    Table(Table source, int count) {
      slots = Arrays.copyOf(source.slots, source.slots.length);
      names = Arrays.copyOf(source.names, source.names.length);
      positions = source.positions.clone();
      // Entries were added in order, so taking out the later ones breaks no earlier one's chain of probes.
      for (size = source.size; size > count; size--) {
        names[source.probe(slots[size - 1].name())] = null;
      }
    }

    /** Where a name is, or else where it would go. */
    int probe(Symbol name) {
      int at = name.hash & (names.length - 1);
      while (names[at] != name && names[at] != null) {
        at = (at + 1) & (names.length - 1);
      }
      return at;
    }

    void grow() {
      slots = Arrays.copyOf(slots, Integer.highestOneBit(size + 2) * 2);
      names = new Symbol[slots.length * 2];
      positions = new int[names.length];
      for (int i = 0; i < size; i++) {
        index(i);
      }
    }

    void add(Slot slot) {
      if (size == slots.length) {
        grow();
      }
      slots[size] = slot;
      index(size++);
    }

    private void index(int position) {
      Symbol name = slots[position].name();
      int at = probe(name);
      names[at] = name;
      positions[at] = position;
    }
  }

  private final Table table;
  private final int size;
  private @Nullable Map<Shape, Merge> merges;

  /** A shape with no fields. */
  Shape() {
    this(new Table(), 0);
  }

  private Shape(Table table, int size) {
    this.table = table;
    this.size = size;
  }

  public int size() {
    return size;
  }

  public Slot slot(int position) {
    return table.slots[position];
  }

  /** The position of a field, or -1. */
  public int find(Symbol name) {
    int at = table.probe(name);
    return table.names[at] != null && table.positions[at] < size ? table.positions[at] : -1;
  }

  /** This shape and one more field. */
  Shape with(Slot slot) {
    Table target = size > 0 && table.size == size ? table : new Table(table, size);
    target.add(slot);
    return new Shape(target, size + 1);
  }

  /** The same fields at the places of the given {@code let}s. */
  Shape relocated(Place[] places) {
    Table copy = new Table(table, size);
    for (int i = 0; i < size; i++) {
      Slot slot = slot(i);
      if (places[i] != slot.place()) {
        copy.slots[i] = new Slot(slot.name(), slot.type(), slot.loose(), places[i]);
      }
    }
    return new Shape(copy, size);
  }

  /** Adds the fields of a parent that this shape lacks. */
  public Merge merge(Shape parent) {
    if (merges == null) {
      merges = new HashMap<>();
    }
    Merge merge = merges.get(parent);
    if (merge == null) {
      Shape joint = this;
      int[] positions = new int[parent.size];
      for (int i = 0; i < positions.length; i++) {
        positions[i] = find(parent.slot(i).name());
        if (positions[i] < 0) {
          positions[i] = joint.size;
          joint = joint.with(parent.slot(i));
        }
      }
      merge = new Merge(joint, positions);
      merges.put(parent, merge);
    }
    return merge;
  }
}
