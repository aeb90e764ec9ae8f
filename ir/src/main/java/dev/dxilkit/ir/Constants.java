package dev.dxilkit.ir;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Makes constants, each in the one form that LLVM would give it. */
public final class Constants {
  public static final ConstantInt FALSE = new ConstantInt(Types.I1, 0);
  public static final ConstantInt TRUE = new ConstantInt(Types.I1, 1);

  /** Indices, opcodes, masks and offsets are made all the time, so each from -16 to 495 exists once. */
  private static final int LEAST_SHARED = -16;
  private static final int SHARED = 512;
  private static final ConstantInt[] SMALL_I8 = small(Types.I8);
  private static final ConstantInt[] SMALL_I16 = small(Types.I16);
  private static final ConstantInt[] SMALL_I32 = small(Types.I32);
  private static final ConstantInt[] SMALL_I64 = small(Types.I64);
  private static final ConstantFloat FLOAT_ZERO = new ConstantFloat(FloatType.FLOAT, 0);
  private static final ConstantUndef FLOAT_UNDEF = new ConstantUndef(FloatType.FLOAT, false);
  private static final ConstantUndef I32_UNDEF = new ConstantUndef(Types.I32, false);

  private Constants() {}

  private static ConstantInt[] small(IntType type) {
    ConstantInt[] small = new ConstantInt[SHARED];
    for (int i = 0; i < SHARED; i++) {
      small[i] = new ConstantInt(type, i + LEAST_SHARED);
    }
    return small;
  }

  /** The constant with the low bits of {@code value}. */
  public static ConstantInt of(IntType type, long value) {
    if (value < LEAST_SHARED || value >= SHARED + LEAST_SHARED) {
      return new ConstantInt(type, value);
    }
    int index = (int) value - LEAST_SHARED;
    return switch (type.bits()) {
      case 1 -> i1((value & 1) != 0);
      case Byte.SIZE -> SMALL_I8[index];
      case Short.SIZE -> SMALL_I16[index];
      case Integer.SIZE -> SMALL_I32[index];
      case Long.SIZE -> SMALL_I64[index];
      default -> new ConstantInt(type, value);
    };
  }

  public static ConstantInt i1(boolean value) {
    return value ? TRUE : FALSE;
  }

  public static ConstantInt i8(int value) {
    return of(Types.I8, value);
  }

  public static ConstantInt i32(int value) {
    return of(Types.I32, value);
  }

  public static ConstantInt i64(long value) {
    return of(Types.I64, value);
  }

  public static ConstantFloat f32(float value) {
    return new ConstantFloat(FloatType.FLOAT, Float.floatToRawIntBits(value));
  }

  /** An integer of the given type, or a vector with it in every lane. */
  public static Constant integer(Type type, long value) {
    return splat(type, of((IntType) type.scalar(), value));
  }

  /** The nearest float of the given type, or a vector with it in every lane. */
  public static Constant floating(Type type, double value) {
    return splat(type, ConstantFloat.of((FloatType) type.scalar(), value));
  }

  /** A vector with {@code scalar} in every lane, or the scalar itself if {@code type} is no vector. */
  public static Constant splat(Type type, Constant scalar) {
    if (!(type instanceof VectorType)) {
      return scalar;
    }
    List<Constant> lanes = Collections.nCopies(type.lanes(), scalar);
    return scalar.isZero() || scalar instanceof ConstantUndef ? aggregate(type, lanes)
        : new ConstantAggregate(type, lanes);
  }

  /** The zero of any type. */
  public static Constant zero(Type type) {
    if (type instanceof IntType integer) {
      return of(integer, 0);
    }
    if (type == FloatType.FLOAT) {
      return FLOAT_ZERO;
    }
    return type instanceof FloatType floating ? new ConstantFloat(floating, 0) : new ConstantZero(type);
  }

  public static ConstantUndef undef(Type type) {
    return type == FloatType.FLOAT ? FLOAT_UNDEF
        : type.isInt(Integer.SIZE) ? I32_UNDEF : new ConstantUndef(type, false);
  }

  public static ConstantUndef poison(Type type) {
    return new ConstantUndef(type, true);
  }

  /** A vector, array or struct; a zero or undefined constant where all elements are that. */
  public static Constant aggregate(Type type, List<? extends Constant> elements) {
    boolean zero = true;
    boolean undef = true;
    boolean poison = true;
    for (int i = 0; i < elements.size() && (zero || undef || poison); i++) {
      Constant element = elements.get(i);
      zero &= element.isZero();
      undef &= element instanceof ConstantUndef undefined && !undefined.poison();
      poison &= element instanceof ConstantUndef undefined && undefined.poison();
    }
    if (zero) {
      return new ConstantZero(type);
    }
    return undef || poison ? new ConstantUndef(type, poison) : new ConstantAggregate(type, List.copyOf(elements));
  }

  /** An array of {@code i8} with exactly these bytes. */
  public static Constant string(String bytes) {
    List<Constant> elements = new ArrayList<>(bytes.length());
    for (int i = 0; i < bytes.length(); i++) {
      elements.add(i8(bytes.charAt(i) & 0xFF));
    }
    return aggregate(new ArrayType(Types.I8, bytes.length()), elements);
  }

  /** The constants that an aggregate or expression is directly made of; empty for the other kinds. */
  public static List<Constant> parts(Constant constant) {
    if (constant instanceof ConstantAggregate aggregate) {
      return aggregate.elements();
    }
    return constant instanceof ConstantExpr expression ? expression.operands() : List.of();
  }
}
