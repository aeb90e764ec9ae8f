package dev.dxilkit.executor.math;

/** Integer arithmetic, which wraps. Shifts use the low bits of their count, and division by zero gives all ones. */
public enum IntegerOp implements Operation {
  ADD, SUB, MUL, UDIV, SDIV, UREM, SREM, AND, OR, XOR, NAND, SHL, LSHR, ASHR, SMAX, SMIN, UMAX, UMIN, REVERSE_BITS,
  COUNT_BITS, FIRST_BIT_LOW, FIRST_BIT_HIGH, FIRST_BIT_SIGNED_HIGH, MASKED_SAD, SIGNED_FIELD, UNSIGNED_FIELD,
  INSERT_FIELD, DOT4_SIGNED, DOT4_UNSIGNED,
  /** The second operand. */
  EXCHANGE,
  /** The second operand if the first equals the third, and else the first. */
  COMPARE_EXCHANGE;

  boolean divides() {
    return this == UDIV || this == SDIV || this == UREM || this == SREM;
  }

  @Override
  public Scalar resultType(Scalar type) {
    return switch (this) {
      case COUNT_BITS, FIRST_BIT_LOW, FIRST_BIT_HIGH, FIRST_BIT_SIGNED_HIGH -> Scalar.I32;
      default -> type;
    };
  }

  @Override
  public long apply(Scalar type, long a, long b, long c, long d) {
    int bits = type.bits();
    long result = switch (this) {
      case ADD -> a + b;
      case SUB -> a - b;
      case MUL -> a * b;
      case UDIV -> b == 0 ? -1 : Long.divideUnsigned(a, b);
      case SDIV -> b == 0 ? -1 : type.signed(a) / type.signed(b);
      case UREM -> b == 0 ? -1 : Long.remainderUnsigned(a, b);
      case SREM -> b == 0 ? -1 : type.signed(a) % type.signed(b);
      case AND -> a & b;
      case OR -> a | b;
      case XOR -> a ^ b;
      case NAND -> ~(a & b);
      case SHL -> a << (b & (bits - 1));
      case LSHR -> a >>> (b & (bits - 1));
      case ASHR -> type.signed(a) >> (b & (bits - 1));
      case SMAX -> Math.max(type.signed(a), type.signed(b));
      case SMIN -> Math.min(type.signed(a), type.signed(b));
      case UMAX -> Long.compareUnsigned(a, b) > 0 ? a : b;
      case UMIN -> Long.compareUnsigned(a, b) < 0 ? a : b;
      case REVERSE_BITS -> Long.reverse(a) >>> (Long.SIZE - bits);
      case COUNT_BITS -> Long.bitCount(a);
      case FIRST_BIT_LOW -> a == 0 ? -1 : Long.numberOfTrailingZeros(a);
      case FIRST_BIT_HIGH -> firstBitFromTop(bits, a);
      case FIRST_BIT_SIGNED_HIGH -> firstBitFromTop(bits, type.signed(a) < 0 ? ~a & type.mask() : a);
      case MASKED_SAD -> Math.min(c + maskedDifferences(a, b), type.mask());
      case SIGNED_FIELD -> field(type.signed(c), (int) a & (bits - 1), (int) b & (bits - 1), true);
      case UNSIGNED_FIELD -> field(c, (int) a & (bits - 1), (int) b & (bits - 1), false);
      case INSERT_FIELD -> insert((int) a & (bits - 1), (int) b & (bits - 1), c, d);
      case DOT4_SIGNED -> a + dotOfBytes(b, c, true);
      case DOT4_UNSIGNED -> a + dotOfBytes(b, c, false);
      case EXCHANGE -> b;
      case COMPARE_EXCHANGE -> a == c ? b : a;
    };
    return result & resultType(type).mask();
  }

  private static long firstBitFromTop(int bits, long value) {
    return value == 0 ? -1 : Long.numberOfLeadingZeros(value) - (Long.SIZE - bits);
  }

  private static long field(long value, int width, int offset, boolean signed) {
    if (width == 0) {
      return 0;
    }
    long top = value >> offset << (Long.SIZE - width);
    return signed ? top >> (Long.SIZE - width) : top >>> (Long.SIZE - width);
  }

  private static long insert(int width, int offset, long value, long into) {
    long field = ((1L << width) - 1) << offset;
    return ((value << offset) & field) | (into & ~field);
  }

  private static long maskedDifferences(long reference, long source) {
    long sum = 0;
    for (int offset = 0; offset < Integer.SIZE; offset += Byte.SIZE) {
      long wanted = field(reference, Byte.SIZE, offset, false);
      sum += wanted == 0 ? 0 : Math.abs(wanted - field(source, Byte.SIZE, offset, false));
    }
    return sum;
  }

  private static long dotOfBytes(long a, long b, boolean signed) {
    long sum = 0;
    for (int offset = 0; offset < Integer.SIZE; offset += Byte.SIZE) {
      sum += field(a, Byte.SIZE, offset, signed) * field(b, Byte.SIZE, offset, signed);
    }
    return sum;
  }
}
