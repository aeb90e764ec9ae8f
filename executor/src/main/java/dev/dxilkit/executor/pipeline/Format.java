package dev.dxilkit.executor.pipeline;

import java.util.Locale;

/** How the bytes of a {@link Buffer} are read as values. */
public enum Format {
  HEX8("Hex8", 1),
  HEX16("Hex16", 2),
  HEX32("Hex32", 4),
  HEX64("Hex64", 8),
  UINT16("UInt16", 2),
  UINT32("UInt32", 4),
  UINT64("UInt64", 8),
  INT16("Int16", 2),
  INT32("Int32", 4),
  INT64("Int64", 8),
  FLOAT16("Float16", 2),
  FLOAT32("Float32", 4),
  FLOAT64("Float64", 8),
  DEPTH32("Depth32", 4),
  BOOL("Bool", 4),
  UINT8("UInt8", 1),
  INT8("Int8", 1),
  /** From 0 to 1. A value is its stored integer, here and in the next four, and only a shader sees a float. */
  UNORM8("UNorm8", 1),
  UNORM16("UNorm16", 2),
  /** From -1 to 1. */
  SNORM8("SNorm8", 1),
  SNORM16("SNorm16", 2),
  /** As {@link #UNORM8}, with the curve of sRGB on all channels but the fourth. */
  SRGB8("SRGB8", 1),
  /** Four normalized channels in one value, the first lowest. */
  RGB10A2_UNORM("RGB10A2UNorm", 4),
  /** Three floats with no sign in one value, the first lowest. */
  RG11B10_FLOAT("RG11B10Float", 4);

  private final String spelling;
  private final int size;

  Format(String spelling, int size) {
    this.spelling = spelling;
    this.size = size;
  }

  /** Returns the size of one value in bytes. */
  public int size() {
    return size;
  }

  /** Tells whether values are floating-point numbers. */
  public boolean isFloat() {
    return this == FLOAT16 || this == FLOAT32 || this == FLOAT64 || this == DEPTH32;
  }

  /** Tells whether values are signed integers. */
  public boolean isSigned() {
    return this == INT8 || this == INT16 || this == INT32 || this == INT64 || this == SNORM8 || this == SNORM16;
  }

  /** Tells whether one value holds all the channels of a texel. */
  public boolean isPacked() {
    return this == RGB10A2_UNORM || this == RG11B10_FLOAT;
  }

  /** Returns the integer that a value's bits stand for: with their sign if the format has one. */
  public long toLong(long bits) {
    int unused = Long.SIZE - size * Byte.SIZE;
    return isSigned() ? bits << unused >> unused : bits;
  }

  /** Returns the number that a value's bits stand for. */
  public double toDouble(long bits) {
    return switch (this) {
      case FLOAT16 -> Float.float16ToFloat((short) bits);
      case FLOAT32, DEPTH32 -> Float.intBitsToFloat((int) bits);
      case FLOAT64 -> Double.longBitsToDouble(bits);
      case UINT64, HEX64 -> (double) (bits >>> 1) * 2 + (double) (bits & 1);
      default -> (double) toLong(bits);
    };
  }

  /** Spells a value's bits as a pipeline file does. Halves are written as their bits. */
  public String spell(long bits) {
    return switch (this) {
      case HEX8, HEX16, HEX32, HEX64, FLOAT16, RGB10A2_UNORM, RG11B10_FLOAT ->
          "0x" + Long.toHexString(bits).toUpperCase(Locale.ROOT);
      case UINT16, UINT32, UINT64, BOOL, UINT8, UNORM8, UNORM16, SRGB8 -> Long.toUnsignedString(bits);
      case INT8, INT16, INT32, INT64, SNORM8, SNORM16 -> Long.toString(toLong(bits));
      case FLOAT32, DEPTH32 -> shorten(Float.toString(Float.intBitsToFloat((int) bits)));
      case FLOAT64 -> shorten(Double.toString(Double.longBitsToDouble(bits)));
    };
  }

  private static String shorten(String number) {
    if (number.endsWith(".0")) {
      return number.substring(0, number.length() - 2);
    }
    return number.replace("Infinity", "inf").replace("NaN", "nan").replace('E', 'e');
  }

  /** Returns the format's name in a pipeline file. */
  @Override
  public String toString() {
    return spelling;
  }
}
