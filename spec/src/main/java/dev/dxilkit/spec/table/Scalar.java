package dev.dxilkit.spec.table;

/** A scalar type of DXIL. */
public enum Scalar implements OpType {
  F16("half", 16, 'h'),
  F32("float", 32, 'f'),
  F64("double", 64, 'd'),
  I1("i1", 1, '1'),
  I8("i8", 8, '8'),
  I16("i16", 16, 'w'),
  I32("i32", 32, 'i'),
  I64("i64", 64, 'l');

  private final String irName;
  private final int bits;
  private final char letter;

  Scalar(String irName, int bits, char letter) {
    this.irName = irName;
    this.bits = bits;
    this.letter = letter;
  }

  /** The width in bits. */
  public int bits() {
    return bits;
  }

  /** Whether this is an integer type. */
  public boolean isInteger() {
    return compareTo(I1) >= 0;
  }

  /** The letter for it in {@link OverloadSet#spelling()}. */
  public char letter() {
    return letter;
  }

  /** How it ends the name of an overloaded function, such as {@code f32}. */
  public String suffix() {
    return isInteger() ? irName : "f" + bits;
  }

  /** The type as IR text has it. */
  @Override
  public String toString() {
    return irName;
  }
}
