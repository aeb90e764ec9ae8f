package dev.dxilkit.dxil.validation.signature;

import dev.dxilkit.dxil.metadata.signature.InterpolationMode;
import dev.dxilkit.dxil.metadata.signature.SignatureElement;
import dev.dxilkit.dxil.validation.context.Entry;
import dev.dxilkit.dxil.validation.context.Phrases;
import dev.dxilkit.dxil.validation.rules.Rule;
import dev.dxilkit.ir.ByteStrings;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The 32 registers of one signature and stream, as its elements fill them. */
final class Registers {
  private static final int ROWS = 32;
  private static final int COLUMNS = 4;
  private static final int CONTINUES_UP = 1;
  private static final int CONTINUES_DOWN = 2;

  private final boolean minimumPrecision;
  private final @Nullable ElementRules[] cells = new ElementRules[ROWS * COLUMNS];

  Registers(boolean minimumPrecision) {
    this.minimumPrecision = minimumPrecision;
  }

  /** Puts an element in its place, or reports why it cannot be there. */
  void place(ElementRules rules) {
    SignatureElement element = rules.element();
    if (element.startColumn() < 0 || element.startColumn() + element.columns() > COLUMNS) {
      return;
    }
    if (element.startRow() < 0 || element.rows() < 0 || (long) element.startRow() + element.rows() > ROWS) {
      rules.report(Rule.META_SIGNATURE_OUT_OF_RANGE, "runs past the last row, " + (ROWS - 1));
      return;
    }
    int end = element.startRow() + element.rows();
    for (int row = element.startRow(); row < end; row++) {
      for (int column = 0; column < COLUMNS; column++) {
        if (cells[row * COLUMNS + column] instanceof ElementRules neighbour && !fitsBeside(rules, neighbour, row)) {
          return;
        }
      }
    }
    for (int row = element.startRow(); row < end; row++) {
      int first = row * COLUMNS + element.startColumn();
      Arrays.fill(cells, first, first + element.columns(), rules);
    }
  }

  private boolean fitsBeside(ElementRules rules, ElementRules neighbour, int row) {
    SignatureElement element = rules.element();
    SignatureElement other = neighbour.element();
    boolean isLeft = element.startColumn() < other.startColumn();
    if (conflictsWithArray(rules, neighbour, row) || conflictsWithArray(neighbour, rules, row)) {
      return clash(rules, other, Rule.META_SIGNATURE_INDEX_CONFLICT, "a system value cannot be in another's array");
    } else if (other.interpolation() != InterpolationMode.UNDEFINED
        && other.interpolation() != element.interpolation()) {
      return clash(rules, other, Rule.META_INTERP_MODE_IN_ONE_ROW, "a row has one interpolation mode");
    } else if (isNarrow(other) != isNarrow(element)) {
      return clash(rules, other, Rule.META_SIGNATURE_DATA_WIDTH, "a row has components of one width");
    } else if ((element.mask() & other.mask()) != 0) {
      return clash(rules, other, Rule.META_SIGNATURE_OVERLAP,
          "both take " + Phrases.components(element.mask() & other.mask()));
    } else if (isLeft ? rank(rules) > rank(neighbour) : rank(rules) < rank(neighbour)) {
      return clash(rules, other, Rule.META_SIGNATURE_ILLEGAL_COMPONENT_ORDER,
          "user values come first, then system values, then generated ones");
    }
    return true;
  }

  private static boolean clash(ElementRules rules, SignatureElement other, Rule rule, String reason) {
    rules.report(rule, "cannot share a row with " + ByteStrings.decode(other.name()) + ": " + reason);
    return false;
  }

  /** Whether a system value's row would be indexed further than the value itself is. */
  private static boolean conflictsWithArray(ElementRules value, ElementRules array, int row) {
    return switch (value.interpretation()) {
      case SYSTEM_VALUE, SYSTEM_GENERATED -> reach(array.element(), row) != 0;
      case TESS_FACTOR -> (reach(array.element(), row) & ~reach(value.element(), row)) != 0;
      default -> false;
    };
  }

  private static int reach(SignatureElement element, int row) {
    return (row > element.startRow() ? CONTINUES_UP : 0)
        | (row < element.startRow() + element.rows() - 1 ? CONTINUES_DOWN : 0);
  }

  private boolean isNarrow(SignatureElement element) {
    return !minimumPrecision && element.type().bits() == 16;
  }

  private static int rank(ElementRules rules) {
    return switch (rules.interpretation()) {
      case ARBITRARY -> 0;
      case SYSTEM_GENERATED -> 2;
      default -> 1;
    };
  }

  /** Whether one more flat, generated value would fit: in the last column of a row that is flat and no array. */
  boolean hasRoomForGeneratedValue() {
    for (int row = 0; row < ROWS; row++) {
      boolean suits = cells[row * COLUMNS + COLUMNS - 1] == null;
      for (int column = 0; column < COLUMNS; column++) {
        if (cells[row * COLUMNS + column] instanceof ElementRules rules) {
          suits &= !Entry.isLinear(rules.element().interpolation()) && reach(rules.element(), row) == 0;
        }
      }
      if (suits) {
        return true;
      }
    }
    return false;
  }
}
