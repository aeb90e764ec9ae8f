package dev.dxilkit.executor.diff;

import dev.dxilkit.executor.generated.Outputs;
import dev.dxilkit.executor.generated.Spot;
import dev.dxilkit.executor.math.Scalar;
import dev.dxilkit.executor.pipeline.Format;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** An output that two runs left with different values, and how far varied runs have moved each. */
final class Mismatch {
  /** So many units in the last place are rounding for sure, and need no varied run to show it. */
  private static final int PLAIN_ULPS = 8;
  /** A few varied runs show only part of the spread. */
  private static final int SAFETY = 3;
  /** An output whose tolerance is more than this part of its value has not really been compared. */
  private static final double COARSE = 0.01;

  private final Spot spot;
  private final Outputs.Output output;
  private final @Nullable Long first;
  private final @Nullable Long second;
  private double spread;

  private Mismatch(Spot spot, Outputs.Output output, @Nullable Long first, @Nullable Long second) {
    this.spot = spot;
    this.output = output;
    this.first = first;
    this.second = second;
  }

  /** Compares an output of either run, and returns null if it is the same, or as good as. */
  static @Nullable Mismatch of(Spot spot, Outputs.Output output, Outputs first, Outputs second) {
    Long one = first.value(spot, output);
    Long other = second.value(spot, output);
    if (Objects.equals(one, other)) {
      return null;
    }
    Scalar type = output.type();
    boolean close = type.isFloat() && one != null && other != null && (distance(type, one, other) == 0
        || (Math.abs(one - other) <= (type == Scalar.F16 ? 1 : PLAIN_ULPS)
            && Double.isFinite(distance(type, one, other))));
    return close ? null : new Mismatch(spot, output, one, other);
  }

  private static double distance(Scalar type, @Nullable Long one, @Nullable Long other) {
    if (one == null || other == null) {
      return Objects.equals(one, other) ? 0 : Double.POSITIVE_INFINITY;
    }
    if (!type.isFloat()) {
      return Math.abs((double) type.signed(one - other));
    }
    double a = type.decode(one);
    double b = type.decode(other);
    if (a == b || (Double.isNaN(a) && Double.isNaN(b))) {
      return 0;
    }
    return Double.isNaN(a - b) ? Double.POSITIVE_INFINITY : Math.abs(a - b);
  }

  Spot spot() {
    return spot;
  }

  /** Tells whether the reference leaves this output unwritten, and so undefined. */
  boolean isUnwrittenInFirst() {
    return first == null;
  }

  /** Returns how far a varied run of one shader is from its plain run. */
  double movement(Outputs varied, boolean ofFirst) {
    if (varied.failure() != null) {
      return Double.POSITIVE_INFINITY;
    }
    return distance(output.type(), ofFirst ? first : second, varied.value(spot, output));
  }

  /** Takes in a movement that rounding caused, and tells whether rounding now explains the mismatch. */
  boolean widen(double movement) {
    spread = Math.max(spread, movement);
    return distance(output.type(), first, second) <= SAFETY * spread;
  }

  /** Tells whether the spread is so wide that a mistake could hide in it. */
  boolean isCoarse() {
    return spread > COARSE * size();
  }

  /** Returns the gap as a part of the larger value, or of 1. */
  double relativeGap() {
    double gap = distance(output.type(), first, second);
    return Double.isInfinite(gap) ? gap : gap / Math.max(size(), 1);
  }

  private double size() {
    return Math.max(size(first), size(second));
  }

  private double size(@Nullable Long bits) {
    Scalar type = output.type();
    double size = bits == null ? 0 : Math.abs(type.isFloat() ? type.decode(bits) : (double) type.signed(bits));
    return Double.isFinite(size) ? size : 0;
  }

  String spell(boolean ofFirst) {
    Long bits = ofFirst ? first : second;
    Scalar type = output.type();
    if (bits == null) {
      return "unwritten";
    }
    if (type == Scalar.F64) {
      return Format.FLOAT64.spell(bits);
    }
    if (type.isFloat()) {
      return Format.FLOAT32.spell(Scalar.F32.encode(type.decode(bits)));
    }
    long value = type == Scalar.I1 ? bits : type.signed(bits);
    return Math.abs(value) < 1 << Short.SIZE ? Long.toString(value) : Format.HEX64.spell(bits);
  }
}
