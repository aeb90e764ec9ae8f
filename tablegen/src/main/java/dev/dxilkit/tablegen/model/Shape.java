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

  /** Slots, and an open-addressed index that holds each position plus one. */
  private static final class Table {
    Slot[] slots;
    int[] index;
    int size;

    Table(Slot[] source, int count) {
      slots = source;
      size = count;
      grow();
    }

    void grow() {
      slots = Arrays.copyOf(slots, Integer.highestOneBit(size + 2) * 2);
      index = new int[slots.length * 2];
      for (int i = 0; i < size; i++) {
        index[probe(slots[i].name())] = i + 1;
      }
    }

    int probe(Symbol name) {
      int last = index.length - 1;
      int at = (name.id * 0x9E3779B1 >>> 8) & last;
      while (index[at] != 0 && slots[index[at] - 1].name() != name) {
        at = (at + 1) & last;
      }
      return at;
    }

    void add(Slot slot) {
      if (size == slots.length) {
        grow();
      }
      slots[size++] = slot;
      index[probe(slot.name())] = size;
    }
  }

  private final Table table;
  private final int size;
  private @Nullable Map<Shape, Merge> merges;

  /** A shape with no fields. */
  Shape() {
    this(new Table(new Slot[0], 0), 0);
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
    int position = table.index[table.probe(name)] - 1;
    return position < size ? position : -1;
  }

  /** This shape and one more field. */
  Shape with(Slot slot) {
    Table target = size > 0 && table.size == size ? table : new Table(table.slots, size);
    target.add(slot);
    return new Shape(target, size + 1);
  }

  /** The same fields at the places of the given {@code let}s. */
  Shape relocated(Place[] places) {
    Table copy = new Table(table.slots, size);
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
