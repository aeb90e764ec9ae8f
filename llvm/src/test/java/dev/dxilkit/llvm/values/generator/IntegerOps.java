package dev.dxilkit.llvm.values.generator;

import java.math.BigInteger;
import java.util.function.Function;

/** Writes integer instructions and intrinsics. */
final class IntegerOps {
  private final Code code;
  private final Dice dice;
  private final Operands operands;

  IntegerOps(Code code, Operands operands) {
    this.code = code;
    this.dice = code.dice;
    this.operands = operands;
  }

  Value any() {
    Value a = operands.variable(operands.integerType());
    Value b = operands.any(a.type());
    boolean signed = dice.percent(50);
    return switch (dice.below(14)) {
      case 0, 1 -> dice.percent(80) ? wrapping(a, b) : wrapping(b, a);
      case 2 -> divide(a, b, signed);
      case 3 -> dice.percent(80) ? shift(a, b, signed) : shift(b, a, signed);
      case 4 -> compare(a, b, signed);
      case 5, 6 -> operands.resize(a, operands.integerType().bits(), signed);
      case 7 -> countOrSwap(a);
      case 8 -> funnelShift(a, b);
      case 9 -> order(a, b, signed);
      case 10 -> saturating(a, b, signed);
      case 11 -> overflowing(a, b, signed);
      case 12 -> a.type().lanes() == 0 ? wide(a, b, signed) : wrapping(a, b);
      default -> shader(a, b, signed);
    };
  }

  static BigInteger apply(String operation, BigInteger a, BigInteger b) {
    return switch (operation) {
      case "add" -> a.add(b);
      case "sub" -> a.subtract(b);
      case "mul" -> a.multiply(b);
      case "div" -> a.divide(b);
      case "rem" -> a.remainder(b);
      case "and" -> a.and(b);
      case "or" -> a.or(b);
      case "xor" -> a.xor(b);
      case "shl" -> a.shiftLeft(b.intValue());
      case "min" -> a.min(b);
      case "max" -> a.max(b);
      default -> throw new IllegalArgumentException(operation);
    };
  }

  /** The result with no limit on its size. */
  private static Function<Lane, BigInteger> exact(String operation, boolean signed) {
    return lane -> apply(operation, lane.integer(0, signed), lane.integer(1, signed));
  }

  static String sign(boolean signed) {
    return signed ? "s" : "u";
  }

  private Value wrapping(Value a, Value b) {
    String operation = dice.oneOf("add", "sub", "mul", "and", "or", "xor");
    return code.binary(operation, a, b, exact(operation, false));
  }

  /** What the optimizer does beyond 64 bits, for the sum of a loop or the high half of a product. */
  private Value wide(Value a, Value b, boolean signed) {
    int bits = dice.oneOf(65, 96, 128);
    Value left = operands.resize(a, bits, signed);
    Value result = wrapping(left, operands.resize(b, bits, dice.percent(50)));
    return dice.percent(30) ? compare(result, left, signed) : shift(result, Value.splat(result.type(), 0), signed);
  }

  private Value divide(Value a, Value b, boolean signed) {
    Type type = a.type();
    if (type.bits() == 1) {
      return wrapping(a, b);
    }
    Value one = Value.splat(type, 1);
    Value divisor = code.select(equal(b, Value.splat(type, 0)), one, b);
    if (signed) {
      Value overflows = code.binary("and", equal(a, Value.splat(type, type.signBit())), equal(b, Value.splat(type, -1)),
          exact("and", false));
      divisor = code.select(overflows, one, divisor);
    }
    String operation = dice.oneOf("div", "rem");
    return code.binary(sign(signed) + operation, a, divisor, exact(operation, signed));
  }

  private Value equal(Value a, Value b) {
    return code.map(a.type().with(Type.I1), "icmp eq " + a + ", " + b.name(),
        lane -> Lane.truth(lane.unsigned(0).equals(lane.unsigned(1))), a, b);
  }

  private Value shiftCount(Value value) {
    Type type = value.type();
    return value.isConstant() ? Value.splat(type, dice.below(type.bits())) : operands.below(value, type.bits());
  }

  private Value shift(Value a, Value b, boolean signed) {
    return dice.percent(35)
        ? code.binary("shl", a, shiftCount(b), exact("shl", false))
        : code.binary(signed ? "ashr" : "lshr", a, shiftCount(b),
            lane -> lane.integer(0, signed).shiftRight(lane.unsigned(1).intValue()));
  }

  private Value compare(Value a, Value b, boolean signed) {
    String relation = dice.oneOf("eq", "ne", "lt", "le", "gt", "ge");
    String predicate = relation.equals("eq") || relation.equals("ne") ? relation : sign(signed) + relation;
    return code.map(a.type().with(Type.I1), "icmp " + predicate + " " + a + ", " + b.name(),
        lane -> Lane.truth(holds(relation, exact("sub", signed).apply(lane).signum())), a, b);
  }

  static boolean holds(String relation, int order) {
    return switch (relation) {
      case "eq" -> order == 0;
      case "ne" -> order != 0;
      case "lt" -> order < 0;
      case "le" -> order <= 0;
      case "gt" -> order > 0;
      default -> order >= 0;
    };
  }

  private Value countOrSwap(Value a) {
    int bits = a.type().bits();
    Value defined = Value.splat(Type.I1, 0);
    return switch (dice.below(bits % 16 == 0 ? 7 : 5)) {
      case 0 -> code.intrinsic("abs", lane -> lane.signed(0).abs(), a, defined);
      case 1 -> code.intrinsic("ctlz", lane -> BigInteger.valueOf(bits - lane.unsigned(0).bitLength()), a, defined);
      case 2 -> code.intrinsic("cttz", lane -> BigInteger.valueOf(lane.unsigned(0).setBit(bits).getLowestSetBit()), a,
          defined);
      case 3 -> code.intrinsic("ctpop", lane -> BigInteger.valueOf(lane.unsigned(0).bitCount()), a);
      case 4 -> code.intrinsic("bitreverse", reversed(Type.I1.vector(bits)), a);
      default -> code.intrinsic("bswap", reversed(Type.I8.vector(bits / 8)), a);
    };
  }

  private static Function<Lane, BigInteger> reversed(Type pieces) {
    return lane -> pieces.join(pieces.split(lane.unsigned(0)).reversed());
  }

  private Value funnelShift(Value high, Value count) {
    int bits = high.type().bits();
    boolean left = dice.percent(50);
    return code.intrinsic(left ? "fshl" : "fshr", lane -> {
      int distance = lane.unsigned(2).mod(BigInteger.valueOf(bits)).intValue();
      return lane.unsigned(0).shiftLeft(bits).or(lane.unsigned(1)).shiftRight(left ? bits - distance : distance);
    }, high, dice.percent(40) ? high : operands.any(high.type()), count);
  }

  private Value order(Value a, Value b, boolean signed) {
    if (dice.percent(70)) {
      String operation = dice.oneOf("min", "max");
      return code.intrinsic(sign(signed) + operation, exact(operation, signed), a, b);
    }
    Type result = a.type().with(Type.integer(dice.oneOf(2, 8, 32, 64)));
    return code.map(result, code.call(result, sign(signed) + "cmp" + result.suffix() + a.type().suffix(), a, b),
        exact("sub", signed).andThen(difference -> BigInteger.valueOf(difference.signum())), a, b);
  }

  private Value saturating(Value a, Value b, boolean signed) {
    String operation = dice.oneOf("add", "sub", "shl");
    return code.intrinsic(sign(signed) + operation + ".sat",
        exact(operation, signed).andThen(result -> a.type().clamp(result, signed)), a,
        operation.equals("shl") ? shiftCount(b) : b);
  }

  private Value overflowing(Value a, Value b, boolean signed) {
    Type type = a.type();
    String operation = dice.oneOf("add", "sub", "mul");
    String pairType = "{ " + type + ", " + type.with(Type.I1) + " }";
    String pair = code.aggregate(pairType,
        code.call(pairType, sign(signed) + operation + ".with.overflow" + type.suffix(), a, b));
    Function<Lane, BigInteger> exact = exact(operation, signed);
    return dice.percent(25)
        ? code.map(type, "extractvalue " + pair + ", 0", exact, a, b)
        : code.map(type.with(Type.I1), "extractvalue " + pair + ", 1",
            exact.andThen(result -> Lane.truth(!result.equals(type.clamp(result, signed)))), a, b);
  }

  /** The intrinsics behind HLSL's own functions, which exist for HLSL's types alone. */
  private Value shader(Value a, Value b, boolean signed) {
    Type type = a.type();
    if (type.bits() != 32 && type.bits() != 64 && !(type.bits() == 16 && code.target.native16Bit())) {
      return code.define(type, "freeze " + a, a.meaning());
    }
    Value c = operands.any(type);
    Type words = type.with(Type.I32);
    return switch (dice.below(4)) {
      case 0 -> code.intrinsic(signed ? "dx.imad" : "dx.umad",
          lane -> exact("mul", false).apply(lane).add(lane.unsigned(2)), a, b, c);
      case 1 -> code.intrinsic("dx." + sign(signed) + "clamp",
          lane -> exact("max", signed).apply(lane).min(lane.integer(2, signed)), a, b, c);
      case 2 -> code.map(words, code.call(words, "dx.sign" + type.suffix(), a),
          lane -> BigInteger.valueOf(lane.signed(0).signum()), a);
      default -> code.map(words, code.call(words, "dx.firstbitlow" + type.suffix(), a),
          lane -> BigInteger.valueOf(lane.unsigned(0).getLowestSetBit()), a);
    };
  }
}
