package dev.dxilkit.dxil.finish.signature;

import dev.dxilkit.dxil.metadata.signature.InterpolationMode;
import dev.dxilkit.dxil.metadata.signature.Interpretation;

/** An element on its way to a register: what packing looks at, and the place that it has found. */
final class Slot {
  static final int NONE = -1;

  final int id;
  final Interpretation use;
  final InterpolationMode interpolation;
  /** Whether its components have 16 bits, so that it shares no register with wider ones. */
  final boolean narrow;
  final int rows;
  final int columns;
  int row = NONE;
  int column = NONE;

  Slot(int id, Interpretation use, InterpolationMode interpolation, boolean narrow, int rows, int columns) {
    this.id = id;
    this.use = use;
    this.interpolation = interpolation;
    this.narrow = narrow;
    this.rows = rows;
    this.columns = columns;
  }

  /** An unplaced slot of this kind and another size, which reserves room. */
  Slot resized(int newRows, int newColumns) {
    return new Slot(id, use, interpolation, narrow, newRows, newColumns);
  }

  /** Within a register, ranks may not fall from left to right. */
  int rank() {
    return use == Interpretation.ARBITRARY ? 1 : use == Interpretation.SYSTEM_GENERATED ? 3 : 2;
  }

  /** Whether no array may pass through its register. */
  boolean excludesArrays() {
    return use == Interpretation.SYSTEM_VALUE || use == Interpretation.SYSTEM_GENERATED;
  }
}
