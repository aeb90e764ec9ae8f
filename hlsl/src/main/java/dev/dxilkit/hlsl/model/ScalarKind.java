package dev.dxilkit.hlsl.model;

/** What one component of a number is. */
public enum ScalarKind {
  BOOL("bool", Family.BOOL, 0),
  /** An integer literal that waits for its use to give it a type. Constants of it have 64 bits. */
  LITERAL_INT("literal int", Family.SIGNED, 0),
  MIN12INT("min12int", Family.SIGNED, 12),
  MIN16INT("min16int", Family.SIGNED, 16),
  MIN16UINT("min16uint", Family.UNSIGNED, 16),
  INT16("int16_t", Family.SIGNED, 16),
  UINT16("uint16_t", Family.UNSIGNED, 16),
  INT("int", Family.SIGNED, 32),
  UINT("uint", Family.UNSIGNED, 32),
  INT64("int64_t", Family.SIGNED, 64),
  UINT64("uint64_t", Family.UNSIGNED, 64),
  PACKED_INT8("int8_t4_packed", Family.UNSIGNED, 32),
  PACKED_UINT8("uint8_t4_packed", Family.UNSIGNED, 32),
  /** As {@link #LITERAL_INT}, for floats. */
  LITERAL_FLOAT("literal float", Family.FLOAT, 0),
  MIN10FLOAT("min10float", Family.FLOAT, 10),
  MIN16FLOAT("min16float", Family.FLOAT, 16),
  FLOAT16("half", Family.FLOAT, 16),
  /** {@code half} without 16-bit types: a float that overloads tell from {@link #FLOAT}. */
  HALF("half", Family.FLOAT, 32),
  FLOAT("float", Family.FLOAT, 32),
  DOUBLE("double", Family.FLOAT, 64);

  private enum Family {
    BOOL, SIGNED, UNSIGNED, FLOAT
  }

  private final String spelling;
  private final Family family;
  private final int precision;

  ScalarKind(String spelling, Family family, int precision) {
    this.spelling = spelling;
    this.family = family;
    this.precision = precision;
  }

  public boolean isFloat() {
    return family == Family.FLOAT;
  }

  /** Whether this is an integer; {@code bool} is none. */
  public boolean isInteger() {
    return family == Family.SIGNED || family == Family.UNSIGNED;
  }

  public boolean isSigned() {
    return family == Family.SIGNED;
  }

  public boolean isUnsigned() {
    return family == Family.UNSIGNED;
  }

  public boolean isLiteral() {
    return this == LITERAL_INT || this == LITERAL_FLOAT;
  }

  /** Whether a driver may compute with more bits, and memory holds 32. */
  public boolean isMinPrecision() {
    return this == MIN12INT || this == MIN16INT || this == MIN16UINT || this == MIN10FLOAT || this == MIN16FLOAT;
  }

  /** The bits that the language promises; 0 for {@code bool} and literals, which yield to any other operand. */
  public int precision() {
    return precision;
  }

  /** The size in a buffer. */
  public int bytes() {
    return precision == 0 || isMinPrecision() ? 4 : precision / 8;
  }

  /** The kind that a literal has where nothing asks for another; any other kind itself. */
  public ScalarKind concrete() {
    return this == LITERAL_INT ? INT : this == LITERAL_FLOAT ? FLOAT : this;
  }

  /** The kind in which an operator computes on operands of these two. */
  public ScalarKind common(ScalarKind other) {
    if (this == other) {
      return this;
    }
    if (isLiteral() && other.isLiteral()) {
      return LITERAL_FLOAT;
    }
    if (isFloat() != other.isFloat()) {
      ScalarKind floating = isFloat() ? this : other;
      return floating == HALF && (isFloat() ? other : this).precision > 0 ? FLOAT : floating.concrete();
    }
    if (precision == 0 || other.precision == 0) {
      ScalarKind sized = precision == 0 ? other : this;
      return sized.precision == 0 ? INT : sized == PACKED_INT8 || sized == PACKED_UINT8 ? UINT : sized;
    }
    boolean minimal = isMinPrecision() && other.isMinPrecision();
    int bits = Math.max(precision, other.precision);
    if (isFloat()) {
      return bits == 64 ? DOUBLE : bits == 32 ? FLOAT : minimal ? MIN16FLOAT : FLOAT16;
    }
    if (isUnsigned() || other.isUnsigned()) {
      return bits == 64 ? UINT64 : bits == 32 ? UINT : minimal ? MIN16UINT : UINT16;
    }
    return bits == 64 ? INT64 : bits == 32 ? INT : minimal ? MIN16INT : INT16;
  }

  @Override
  public String toString() {
    return spelling;
  }
}
