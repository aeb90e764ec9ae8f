package dev.dxilkit.ir;

/** The IEEE 754 binary types. */
public enum FloatType implements Type {
  HALF(16, "half"), FLOAT(32, "float"), DOUBLE(64, "double");

  private final int bits;
  private final String keyword;

  FloatType(int bits, String keyword) {
    this.bits = bits;
    this.keyword = keyword;
  }

  @Override
  public int bits() {
    return bits;
  }

  @Override
  public String toString() {
    return keyword;
  }
}
