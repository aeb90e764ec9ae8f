package dev.dxilkit.executor.machine;

/**
 * The registers of one scalar. A value of at most 32 bits is zero-extended, and has {@link #ZERO_REGISTER} as its high
 * half. A pointer is a byte offset and a variable's number; a handle is an index and a range's number.
 */
public record Cell(int low, int high) {
  /** The register that holds 0 in every lane. */
  public static final int ZERO_REGISTER = 0;
  /** Zero, of any type. It also stands for undefined values. */
  public static final Cell ZERO = new Cell(ZERO_REGISTER, ZERO_REGISTER);

  /** Tells whether the high half is a register of its own. */
  public boolean isWide() {
    return high != ZERO_REGISTER;
  }

  /** Returns the low half, as a 32-bit value. */
  public Cell lowHalf() {
    return new Cell(low, ZERO_REGISTER);
  }

  /** Returns the high half, as a 32-bit value. */
  public Cell highHalf() {
    return new Cell(high, ZERO_REGISTER);
  }
}
