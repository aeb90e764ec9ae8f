package dev.dxilkit.executor.math;

/**
 * Another way to run a shader that is just as right: undefined values are something else, and perhaps the floats are
 * rounded differently. Whatever changes with it is no property of the shader.
 *
 * @param seed picks the values
 * @param rounds whether inexact results move in their last bits
 */
public record Variation(long seed, boolean rounds) {
  /** A double cannot be computed more exactly here, so one with any of these bits set counts as rounded. */
  private static final long DOUBLE_TAIL = 0xFFFF;

  /** Returns an undefined value. Each salt has its own. */
  public long garbage(Scalar type, long salt) {
    long hash = Noise.mix(seed, salt);
    long more = Noise.mix(hash, 1);
    int style = Noise.below(hash, 4);
    if (type.isFloat()) {
      return type.encode(style == 0 ? Noise.unit(more) : Math.scalb(Noise.unit(more) - 0.5, 3 * style));
    }
    long bits = style < 2 ? Noise.below(more, 4 << (4 * style)) : style == 2 ? more : garbage(Scalar.F32, more);
    return bits & type.mask();
  }

  /**
   * Varies the result of an operation. Equal operands give equal results, as on any one GPU.
   *
   * @param fast whether the compiler was free to assume that no NaN, infinity or signed zero matters
   */
  public long vary(Operation operation, Scalar type, long a, long b, long c, long result, boolean fast) {
    if (!type.isFloat()) {
      // LLVM leaves division by zero undefined, and DXC rewrites remainders accordingly.
      return b == 0 && operation instanceof IntegerOp op && op.divides() ? garbage(type, a) : result;
    }
    Scalar target = operation.resultType(type);
    Operation plain = operation instanceof Flushing flushing ? flushing.operation() : operation;
    if (plain instanceof Conversion conversion && conversion.kind() == Conversion.Kind.FLOAT_TO_HALF_BITS) {
      // Compilers fold f32tof16 to the nearest half, and hardware rounds toward zero.
      return rounds && (Noise.mix(seed, a) & 1) == 0 ? Scalar.F16.encode(type.decode(a)) : result;
    }
    if (!target.isFloat()) {
      return result;
    }
    double rounded = target.decode(result);
    long salt = Noise.mix(Noise.mix(a, b), c);
    if (!Double.isFinite(rounded)) {
      return fast ? garbage(target, salt) : result;
    }
    if (!rounds) {
      return result;
    }
    long hash = Noise.mix(seed, salt);
    if (rounded == 0) {
      return fast && (hash & 1) == 0 ? target.encode(-rounded) : result;
    }
    boolean exact = target == Scalar.F64
        ? (result & DOUBLE_TAIL) == 0
        : rounded == (plain instanceof Conversion ? type.decode(a) : inDoubles(plain, type, a, b, c));
    long moved = result + Noise.below(hash, 5) - 2;
    return exact || !(target.decode(moved) * rounded > 0 && Double.isFinite(target.decode(moved))) ? result : moved;
  }

  private static double inDoubles(Operation operation, Scalar type, long a, long b, long c) {
    Scalar wide = Scalar.F64;
    return wide.decode(operation.apply(wide, wide.encode(type.decode(a)), wide.encode(type.decode(b)),
        wide.encode(type.decode(c)), 0));
  }
}
