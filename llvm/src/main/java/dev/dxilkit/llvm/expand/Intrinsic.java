package dev.dxilkit.llvm.expand;

import dev.dxilkit.ir.ConstantInt;
import dev.dxilkit.ir.FloatType;
import dev.dxilkit.ir.Instruction;
import dev.dxilkit.ir.IntType;
import dev.dxilkit.ir.Type;
import dev.dxilkit.ir.Types;
import dev.dxilkit.ir.Value;
import dev.dxilkit.ir.VectorType;
import java.util.Collections;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The intrinsics that may need more than a row of the op table. A constant's name is the intrinsic's, and its string is
 * the signature: a letter for the result, a colon, and a letter for each parameter.
 *
 * <p>The overloaded type T, a scalar or vector, is {@code f} (floats), {@code i} (integers) or {@code n} (either); in
 * capitals it must be a vector. The other letters go by T: {@code e} is its element, {@code b} is i1 in its shape,
 * {@code x} any integer and {@code s} float in its shape, {@code o} is {T, b}, {@code p} is {T, T}, and {@code v} is
 * any vector of its element. Besides, {@code 1} is i1, {@code k} is any scalar integer, and {@code c} a constant one.
 */
enum Intrinsic {
  ABS("i:ic"), BSWAP("i:i"), CTLZ("i:ic"), CTTZ("i:ic"), CTPOP("i:i"), FSHL("i:iii"), FSHR("i:iii"), SCMP("x:ii"),
  UCMP("x:ii"),

  SADD_WITH_OVERFLOW("o:ii"), UADD_WITH_OVERFLOW("o:ii"), SSUB_WITH_OVERFLOW("o:ii"), USUB_WITH_OVERFLOW("o:ii"),
  SMUL_WITH_OVERFLOW("o:ii"), UMUL_WITH_OVERFLOW("o:ii"),
  SADD_SAT("i:ii"), UADD_SAT("i:ii"), SSUB_SAT("i:ii"), USUB_SAT("i:ii"), SSHL_SAT("i:ii"), USHL_SAT("i:ii"),
  FPTOSI_SAT("x:f"), FPTOUI_SAT("x:f"),

  ATAN2("f:ff"), EXP("f:f"), EXP10("f:f"), LOG("f:f"), LOG10("f:f"), POW("f:ff"), POWI("f:fk"), LDEXP("f:fx"),
  SINCOS("p:f"), FMA("f:fff"), CANONICALIZE("f:f"), COPYSIGN("f:ff"), IS_FPCLASS("b:fc"),
  MINIMUM("f:ff"), MAXIMUM("f:ff"), MINIMUMNUM("f:ff"), MAXIMUMNUM("f:ff"),
  RINT("f:f"), NEARBYINT("f:f"), ROUND("f:f"), LRINT("x:f"), LLRINT("x:f"), LROUND("x:f"), LLROUND("x:f"),

  DX_DEGREES("f:f"), DX_RADIANS("f:f"), DX_LERP("f:fff"), DX_STEP("f:ff"), DX_SIGN("x:n"), DX_NCLAMP("f:fff"),
  DX_SCLAMP("i:iii"), DX_UCLAMP("i:iii"), DX_ISINF("b:f"), DX_ISNAN("b:f"), DX_LEGACYF16TOF32("s:i"),

  // From here on, lanes affect each other.
  DX_ALL("1:n"), DX_ANY("1:n"), DX_CROSS("F:FF"), DX_NORMALIZE("f:f"), DX_FDOT("e:ff"), DX_SDOT("e:ii"),
  DX_UDOT("e:ii"),

  VECTOR_REDUCE_ADD("e:I"), VECTOR_REDUCE_MUL("e:I"), VECTOR_REDUCE_AND("e:I"), VECTOR_REDUCE_OR("e:I"),
  VECTOR_REDUCE_XOR("e:I"), VECTOR_REDUCE_SMAX("e:I"), VECTOR_REDUCE_SMIN("e:I"), VECTOR_REDUCE_UMAX("e:I"),
  VECTOR_REDUCE_UMIN("e:I"), VECTOR_REDUCE_FADD("e:eF"), VECTOR_REDUCE_FMUL("e:eF"), VECTOR_REDUCE_FMAX("e:F"),
  VECTOR_REDUCE_FMIN("e:F"), VECTOR_REDUCE_FMAXIMUM("e:F"), VECTOR_REDUCE_FMINIMUM("e:F"),
  MATRIX_TRANSPOSE("N:Ncc"), MATRIX_MULTIPLY("v:Nvccc");

  private static final Map<String, Intrinsic> BY_NAME = byName();

  private final String signature;

  Intrinsic(String signature) {
    this.signature = signature;
  }

  private static Map<String, Intrinsic> byName() {
    Map<String, Intrinsic> map = new HashMap<>();
    for (Intrinsic intrinsic : values()) {
      map.put(intrinsic.toString(), intrinsic);
    }
    return Collections.unmodifiableMap(map);
  }

  /** The intrinsic with this name, which has no type suffixes, or null. */
  static @Nullable Intrinsic named(@Nullable String base) {
    return BY_NAME.get(base);
  }

  boolean isLanewise() {
    return compareTo(DX_ALL) < 0;
  }

  /** Whether a call has the types that this intrinsic's signature asks for. */
  boolean accepts(Instruction call) {
    if (call.argumentCount() != signature.length() - 2) {
      return false;
    }
    Type overload = call.operand(signature.charAt(2) == 'e' ? 1 : 0).type();
    for (int i = 0; i < call.argumentCount(); i++) {
      if (!fits(signature.charAt(i + 2), call.operand(i), overload)) {
        return false;
      }
    }
    return fits(signature.charAt(0), call, overload);
  }

  private static boolean fits(char letter, Value value, Type overload) {
    Type type = value.type();
    Type scalar = type.scalar();
    return switch (letter) {
      case 'f' -> type.equals(overload) && scalar instanceof FloatType;
      case 'i' -> type.equals(overload) && scalar instanceof IntType;
      case 'n' -> type.equals(overload) && scalar.bits() > 0;
      case 'e' -> type.equals(overload.scalar());
      case 'b' -> type.equals(overload.withScalar(Types.I1));
      case 'x' -> type.equals(overload.withScalar(scalar)) && scalar instanceof IntType;
      case 's' -> type.equals(overload.withScalar(Types.FLOAT));
      case 'o' -> type.equals(Types.struct(overload, overload.withScalar(Types.I1)));
      case 'p' -> type.equals(Types.struct(overload, overload));
      case 'v' -> type instanceof VectorType && scalar.equals(overload.scalar());
      case '1' -> type.isInt(1);
      case 'k' -> type instanceof IntType;
      case 'c' -> value instanceof ConstantInt;
      default -> type instanceof VectorType && fits(Character.toLowerCase(letter), value, overload);
    };
  }

  @Override
  public String toString() {
    return "llvm." + name().toLowerCase(Locale.ROOT).replace('_', '.');
  }
}
