package dev.dxilkit.executor.math;

/** A pure function of up to four scalars. It ignores the operands that it does not have. */
public interface Operation {
  /** Applies the function to operands of the given type. */
  long apply(Scalar type, long a, long b, long c, long d);

  /** Returns the type of the result for operands of the given type. */
  Scalar resultType(Scalar type);
}
