package dev.dxilkit.dxil.finish.signature;

import dev.dxilkit.dxil.metadata.signature.InterpolationMode;
import dev.dxilkit.dxil.metadata.signature.Interpretation;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The registers of one stream, with Direct3D's rules for which elements may share one. */
final class RegisterFile {
  static final int COLUMNS = 4;
  // Which neighbours of a register belong to the same array.
  private static final int ABOVE = 1;
  private static final int BELOW = 2;

  private final @Nullable Slot[] cells;
  private final int[] links;

  RegisterFile(int rows) {
    cells = new Slot[rows * COLUMNS];
    links = new int[rows];
  }

  int rows() {
    return links.length;
  }

  /** A copy of some rows, to try placements in. */
  RegisterFile excerpt(int first, int count) {
    RegisterFile copy = new RegisterFile(count);
    System.arraycopy(cells, first * COLUMNS, copy.cells, 0, count * COLUMNS);
    System.arraycopy(links, first, copy.links, 0, count);
    return copy;
  }

  /** Puts a slot in the first free place, if there is one. */
  boolean place(Slot slot) {
    return place(slot, 0, rows(), 0);
  }

  /** The same within some rows, and no further left than a column. */
  boolean place(Slot slot, int firstRow, int endRow, int firstColumn) {
    for (int row = firstRow; row <= Math.min(endRow, rows()) - slot.rows; row++) {
      for (int column = firstColumn; column + slot.columns <= COLUMNS; column++) {
        if (fits(slot, row, column)) {
          put(slot, row, column);
          return true;
        }
      }
    }
    return false;
  }

  void put(Slot slot, int row, int column) {
    slot.row = row;
    slot.column = column;
    for (int i = 0; i < slot.rows; i++) {
      int start = (row + i) * COLUMNS + column;
      Arrays.fill(cells, start, start + slot.columns, slot);
      links[row + i] |= linksOf(slot, i);
    }
  }

  private boolean fits(Slot slot, int row, int column) {
    for (int i = 0; i < slot.rows; i++) {
      if (!fitsRow(slot, linksOf(slot, i), row + i, column)) {
        return false;
      }
    }
    return true;
  }

  private boolean fitsRow(Slot slot, int ownLinks, int row, int column) {
    if (slot.excludesArrays()
        ? links[row] != 0
        : slot.use == Interpretation.TESS_FACTOR && (links[row] & ~ownLinks) != 0) {
      return false;
    }
    boolean addsLinks = (ownLinks & ~links[row]) != 0;
    for (int at = 0; at < COLUMNS; at++) {
      Slot other = cells[row * COLUMNS + at];
      if (other == null) {
        continue;
      }
      boolean inOrder =
          at < column ? other.rank() <= slot.rank() : at >= column + slot.columns && other.rank() >= slot.rank();
      boolean alike = other.narrow == slot.narrow
          && (other.interpolation == slot.interpolation || other.interpolation == InterpolationMode.UNDEFINED);
      if (!inOrder || !alike || (addsLinks && (other.excludesArrays() || other.use == Interpretation.TESS_FACTOR))) {
        return false;
      }
    }
    return true;
  }

  private static int linksOf(Slot slot, int row) {
    return (row > 0 ? ABOVE : 0) | (row < slot.rows - 1 ? BELOW : 0);
  }
}
