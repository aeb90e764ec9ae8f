package dev.dxilkit.spec.table;

import java.util.Locale;

/**
 * The types that an intrinsic allows for a parameter or a result.
 *
 * @param width the bits of the element, or 0 for any
 * @param leastLanes 0 where a scalar will do, or {@link #OVERLOAD_SHAPE}
 * @param constant whether the argument must be a constant integer
 */
public record TypePattern(Element element, int width, int leastLanes, int mostLanes, boolean constant) {
  /** In place of both numbers of lanes: a scalar where the overload is one, and else a vector as long as it. */
  public static final int OVERLOAD_SHAPE = -1;

  /** What a scalar, or each lane of a vector, is. */
  public enum Element {
    INTEGER, FLOAT, NUMBER, POINTER, HANDLE, ANY, OVERLOAD
  }

  /** Whether this is the overload itself. */
  public boolean isOverload() {
    return element == Element.OVERLOAD && leastLanes == OVERLOAD_SHAPE;
  }

  @Override
  public String toString() {
    String bits = width == 0 ? "" : Integer.toString(width);
    String scalar = switch (element) {
      case INTEGER -> width == 0 ? "integer" : "i" + bits;
      case FLOAT -> width == 0 ? "float" : "f" + bits;
      case OVERLOAD -> "element-of-T";
      default -> element.name().toLowerCase(Locale.ROOT) + bits;
    };
    if (leastLanes == OVERLOAD_SHAPE) {
      return isOverload() ? "T" : scalar + "-per-lane";
    }
    if (mostLanes == 0 || element == Element.ANY) {
      return constant ? "constant " + scalar : scalar;
    }
    String lanes = mostLanes == Integer.MAX_VALUE ? "N" : (leastLanes == mostLanes ? "" : "up to ") + mostLanes;
    return (leastLanes == 0 ? scalar + " or " : "") + "<" + lanes + " x " + scalar + ">";
  }
}
