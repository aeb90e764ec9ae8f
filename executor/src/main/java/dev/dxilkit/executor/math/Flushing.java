package dev.dxilkit.executor.math;

/** An operation whose 32-bit denormal operands and result count as zeros of the same sign. */
public record Flushing(Operation operation) implements Operation {
  private static final long EXPONENT = 0x7F80_0000L;
  private static final long SIGN = 0x8000_0000L;

  @Override
  public Scalar resultType(Scalar type) {
    return operation.resultType(type);
  }

  @Override
  public long apply(Scalar type, long a, long b, long c, long d) {
    return flush(resultType(type), operation.apply(type, flush(type, a), flush(type, b), flush(type, c), d));
  }

  private static long flush(Scalar type, long value) {
    return type == Scalar.F32 && (value & EXPONENT) == 0 ? value & SIGN : value;
  }
}
