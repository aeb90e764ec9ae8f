package dev.dxilkit.llvm.values.generator;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;

/** Writes the floating-point instructions and intrinsics whose results are fixed to the last bit. */
final class FloatOps {
  private final Code code;
  private final Dice dice;
  private final Operands operands;

  FloatOps(Code code, Operands operands) {
    this.code = code;
    this.dice = code.dice;
    this.operands = operands;
  }

  Value any() {
    Value a = operands.variable(operands.floatType());
    Type type = a.type();
    return switch (dice.below(10)) {
      case 0, 1 -> arithmetic(a, operands.any(type));
      case 2 -> compare(a, operands.any(type));
      case 3 -> changeSign(a);
      case 4 -> extreme(a, operands.any(type));
      // DXIL cannot round a double.
      case 5 -> type.bits() == 64 ? fused(a) : round(a);
      case 6 -> resize(a, type.with(operands.floatType()));
      case 7 -> fromInteger(type, dice.percent(50));
      case 8 -> toInteger(a, dice.percent(50));
      default -> classify(a);
    };
  }

  static double apply(String operation, double a, double b) {
    boolean skipsNan = operation.endsWith("num");
    if (operation.matches("m..num") && a == b && Double.compare(a, b) != 0) {
      throw new Evaluation.Ambiguous();
    }
    if (skipsNan && (Double.isNaN(a) || Double.isNaN(b))) {
      return Double.isNaN(a) ? b : a;
    }
    return switch (operation) {
      case "fadd" -> a + b;
      case "fsub" -> a - b;
      case "fmul" -> a * b;
      case "fdiv" -> a / b;
      default -> operation.startsWith("min") ? Math.min(a, b) : Math.max(a, b);
    };
  }

  private static Function<Lane, BigInteger> rounded(Type type, ToDoubleFunction<Lane> exact) {
    return lane -> Lane.normal(type, type.round(exact.applyAsDouble(lane)));
  }

  private Value arithmetic(Value a, Value b) {
    String operation = dice.oneOf("fadd", "fsub", "fmul", "fdiv");
    return code.binary(operation, a, b, rounded(a.type(), lane -> apply(operation, lane.real(0), lane.real(1))));
  }

  private Value extreme(Value a, Value b) {
    String operation = dice.oneOf("min", "max") + dice.oneOf("num", "imum", "imumnum");
    return code.intrinsic(operation, rounded(a.type(), lane -> apply(operation, lane.real(0), lane.real(1))), a, b);
  }

  private Value compare(Value a, Value b) {
    String relation = dice.oneOf("eq", "ne", "lt", "le", "gt", "ge");
    boolean unordered = dice.percent(50);
    return code.map(a.type().with(Type.I1), "fcmp " + (unordered ? "u" : "o") + relation + " " + a + ", " + b.name(),
        lane -> {
          double x = lane.real(0);
          double y = lane.real(1);
          return Lane.truth((Double.isNaN(x) || Double.isNaN(y))
              ? unordered
              : IntegerOps.holds(relation, x == y ? 0 : Double.compare(x, y)));
        }, a, b);
  }

  private Value changeSign(Value a) {
    Type type = a.type();
    return switch (dice.below(3)) {
      case 0 -> code.map(type, "fneg " + a, rounded(type, lane -> -lane.real(0)), a);
      case 1 -> code.intrinsic("fabs", rounded(type, lane -> Math.abs(lane.real(0))), a);
      default -> code.intrinsic("copysign", rounded(type, lane -> Math.copySign(lane.real(0), lane.real(1))), a,
          operands.withoutNan(operands.any(type)));
    };
  }

  private Value fused(Value a) {
    return code.intrinsic("fma", rounded(a.type(), lane -> Math.fma(lane.real(0), lane.real(1), lane.real(2))), a,
        operands.any(a.type()), operands.any(a.type()));
  }

  private Value round(Value a) {
    String name = dice.oneOf("floor", "ceil", "trunc", "round", "roundeven", "rint", "nearbyint", "sqrt");
    return code.intrinsic(name, rounded(a.type(), lane -> {
      double x = lane.real(0);
      return switch (name) {
        case "floor" -> Math.floor(x);
        case "ceil" -> Math.ceil(x);
        case "trunc" -> Math.copySign(Math.floor(Math.abs(x)), x);
        case "round" -> Math.copySign(Math.floor(Math.abs(x) + 0.5), x);
        case "sqrt" -> Math.sqrt(x);
        default -> Math.rint(x);
      };
    }), a);
  }

  private Value resize(Value a, Type to) {
    return a.type().equals(to)
        ? code.define(to, "freeze " + a, a.meaning())
        : code.cast(to.bits() < a.type().bits() ? "fptrunc" : "fpext", a, to, rounded(to, lane -> lane.real(0)));
  }

  private Type integerFor(Type type) {
    return type.with(Type.integer(operands.integerType().bits()));
  }

  private Value fromInteger(Type to, boolean signed) {
    return code.cast(IntegerOps.sign(signed) + "itofp", operands.variable(integerFor(to)), to, rounded(to,
        lane -> to.bits() == 32 ? lane.integer(0, signed).floatValue() : lane.integer(0, signed).doubleValue()));
  }

  private Value toInteger(Value a, boolean signed) {
    Type from = a.type();
    Type to = integerFor(from);
    String name = "fpto" + IntegerOps.sign(signed) + "i";
    Function<Lane, BigInteger> saturated = lane -> Double.isNaN(lane.real(0))
        ? BigInteger.ZERO
        : to.clamp(new BigDecimal(Math.clamp(lane.real(0), -0x1p70, 0x1p70)).toBigInteger(), signed);
    if (dice.percent(50)) {
      return code.map(to, code.call(to, name + ".sat" + to.suffix() + from.suffix(), a), saturated, a);
    }
    Value magnitude = code.intrinsic("fabs", rounded(from, lane -> Math.abs(lane.real(0))), a);
    Value limit = Value.splat(from, from.round(Math.scalb(1.0, to.bits() - (signed ? 1 : 0))));
    Value fits = code.map(from.with(Type.I1), "fcmp olt " + magnitude + ", " + limit.name(),
        lane -> Lane.truth(lane.real(0) < lane.real(1)), magnitude, limit);
    return code.cast(name, code.select(fits, signed ? a : magnitude, Value.splat(from, 0)), to, saturated);
  }

  /** The test never tells the two kinds of NaN apart. Bits 2 to 9 stand for the classes from -inf to +inf. */
  private Value classify(Value a) {
    Type type = a.type();
    int classes = dice.oneOf(0, 3) | ((dice.percent(50) ? dice.below(256) : 1 << dice.below(8)) << 2);
    double smallest = type.bits() == 16 ? 0x1p-14 : type.bits() == 32 ? Float.MIN_NORMAL : Double.MIN_NORMAL;
    Type result = type.with(Type.I1);
    return code.map(result, code.call(result, "is.fpclass" + type.suffix(), a, Value.of(classes)), lane -> {
      double size = Math.abs(lane.real(0));
      int rank = size == 0 ? 0 : size < smallest ? 1 : Double.isFinite(size) ? 2 : 3;
      int bit = Double.isNaN(size) ? 0 : lane.signed(0).signum() < 0 ? 5 - rank : 6 + rank;
      return BigInteger.valueOf(classes >> bit);
    }, a);
  }
}
