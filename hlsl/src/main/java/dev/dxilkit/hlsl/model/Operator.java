package dev.dxilkit.hlsl.model;

/** What a unary or binary expression computes, component by component. */
public enum Operator {
  ADD("+"), SUBTRACT("-"), MULTIPLY("*"), DIVIDE("/"), REMAINDER("%"),
  SHIFT_LEFT("<<"), SHIFT_RIGHT(">>"), AND("&"), OR("|"), XOR("^"),
  LESS("<"), GREATER(">"), LESS_EQUAL("<="), GREATER_EQUAL(">="), EQUAL("=="), NOT_EQUAL("!="),
  NEGATE("-"), COMPLEMENT("~");

  private final String spelling;

  Operator(String spelling) {
    this.spelling = spelling;
  }

  public boolean isShift() {
    return this == SHIFT_LEFT || this == SHIFT_RIGHT;
  }

  public boolean isBitwise() {
    return this == AND || this == OR || this == XOR;
  }

  public boolean isComparison() {
    return compareTo(LESS) >= 0 && compareTo(NOT_EQUAL) <= 0;
  }

  @Override
  public String toString() {
    return spelling;
  }
}
