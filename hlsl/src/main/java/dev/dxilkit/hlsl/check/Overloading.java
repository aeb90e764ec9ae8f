package dev.dxilkit.hlsl.check;

import dev.dxilkit.hlsl.model.EnumType;
import dev.dxilkit.hlsl.model.HlslType;
import dev.dxilkit.hlsl.model.NumericType;
import dev.dxilkit.hlsl.model.ScalarKind;
import dev.dxilkit.hlsl.model.Struct;
import java.util.List;

/** What it costs to pass an argument to a parameter, ranked as DXC ranks it. Costs add up over a call. */
public final class Overloading {
  /** Each sort of change outweighs over a hundred of the sort before it. */
  private enum Change {
    SPELLING, SPLAT, NARROWING, WIDENING, TO_SIGNED, TO_UNSIGNED, TO_LESSER_FAMILY, TO_GREATER_FAMILY, TRUNCATION;

    long cost() {
      return 1L << (7 * ordinal());
    }
  }

  private Overloading() {}

  /** The cost of a conversion that is allowed; 0 for none. */
  public static long cost(HlslType from, HlslType to) {
    if (from.equals(to)) {
      ScalarKind given = NumericType.spelling(from);
      return given == NumericType.spelling(to) ? 0 : Change.SPELLING.cost() * (given == null ? 1 : 2);
    }
    if (from instanceof Struct derived && to instanceof Struct base
        && derived.pathToBase(base) instanceof List<?> path) {
      return Change.TRUNCATION.cost() + Change.SPLAT.cost() * path.size();
    }
    long cost = NumericType.spelling(to) == null ? 0 : Change.SPELLING.cost();
    cost += from.leafCount() < to.leafCount() ? Change.SPLAT.cost()
        : from.leafCount() > to.leafCount() ? Change.TRUNCATION.cost() : 0;
    if (!(from.numeric() instanceof NumericType source && to.numeric() instanceof NumericType target)) {
      return cost + (from instanceof Struct ? 0 : Change.SPLAT.cost());
    }
    // The way from one kind to another leads through their common kind.
    ScalarKind common = source.kind().common(target.kind());
    if (common != target.kind()) {
      cost += (isWider(target.kind(), common) ? Change.NARROWING
          : differsInSignAlone(common, target.kind()) ? Change.TO_SIGNED : Change.TO_LESSER_FAMILY).cost();
    }
    if (from instanceof EnumType) {
      cost += Change.TO_GREATER_FAMILY.cost();
    } else if (common != source.kind() && !adopts(source.kind(), common)) {
      cost += (isWider(common, source.kind()) ? Change.WIDENING
          : differsInSignAlone(common, source.kind()) ? Change.TO_UNSIGNED : Change.TO_GREATER_FAMILY).cost();
    }
    return cost;
  }

  /** Whether a literal takes a kind for free. */
  private static boolean adopts(ScalarKind literal, ScalarKind kind) {
    return literal.isLiteral() && !kind.isMinPrecision() && literal.isFloat() == kind.isFloat();
  }

  private static boolean differsInSignAlone(ScalarKind one, ScalarKind other) {
    return one.isInteger() && other.isInteger() && one.precision() == other.precision() && !one.isMinPrecision()
        && !other.isMinPrecision();
  }

  private static boolean isWider(ScalarKind wide, ScalarKind narrow) {
    if (narrow.precision() == 0 || wide.isFloat() != narrow.isFloat()) {
      return false;
    }
    return wide.isFloat() ? wide.compareTo(narrow) > 0
        : wide.precision() > narrow.precision() && (!narrow.isMinPrecision() || wide.isSigned() == narrow.isSigned());
  }
}
