package dev.dxilkit.llvm.values.generator;

import java.math.BigInteger;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Writes the instructions and intrinsics that move or combine lanes. */
final class VectorOps {
  private final Code code;
  private final Dice dice;
  private final Operands operands;

  VectorOps(Code code, Operands operands) {
    this.code = code;
    this.dice = code.dice;
    this.operands = operands;
  }

  Value any() {
    Type chosen = operands.anyType();
    Type type = chosen.lanes() > 0 ? chosen : chosen.vector(operands.vectorLength());
    return switch (dice.below(8)) {
      case 0 -> operands.extract(operands.any(type), index(type));
      case 1 -> operands.insert(operands.any(type), operands.any(type.scalar()), index(type));
      case 2 -> shuffle(operands.variable(type), operands.any(type));
      case 3 -> code.select(operands.variable(dice.percent(50) ? Type.I1 : chosen.with(Type.I1)), operands.any(chosen),
          operands.any(chosen));
      case 4, 5 -> regroup(operands.withoutNan(operands.variable(chosen)));
      case 6 -> type.isFloat() ? reduceFloats(operands.variable(type)) : reduceIntegers(operands.variable(type));
      default -> matrix(type.scalar());
    };
  }

  private Value index(Type vector) {
    return operands.resize(operands.index(vector.lanes()), dice.oneOf(8, 32, 32, 64), false);
  }

  private Value shuffle(Value a, Value b) {
    List<Integer> mask =
        Stream.generate(() -> dice.below(2 * a.type().lanes())).limit(operands.vectorLength()).toList();
    Value spelled = Value.constant(Type.I32.vector(mask.size()), mask.stream().map(BigInteger::valueOf).toList());
    return code.define(a.type().vector(mask.size()), "shufflevector " + a + ", " + b + ", " + spelled, thread -> {
      List<BigInteger> both = Stream.concat(a.lanes(thread).stream(), b.lanes(thread).stream()).toList();
      return mask.stream().map(both::get).toList();
    });
  }

  /** Casts to integers of any width that divides the size. */
  private Value regroup(Value value) {
    int size = value.type().bits() * value.type().count();
    int width = dice.pick(IntStream.rangeClosed(1, 128).filter(bits -> size % bits == 0 && size / bits <= 16).boxed()
        .toList());
    return code.bitcast(value, Type.integer(width).vector(width == size ? dice.below(2) : size / width));
  }

  private Value reduceIntegers(Value vector) {
    Type type = vector.type().scalar();
    String operation = dice.oneOf("add", "mul", "and", "or", "xor", "min", "max");
    boolean signed = dice.percent(50);
    String name = operation.equals("min") || operation.equals("max") ? IntegerOps.sign(signed) + operation : operation;
    return code.map(type, code.call(type, "vector.reduce." + name + vector.type().suffix(), vector),
        lane -> vector.lanes(lane.thread()).stream().map(bits -> signed ? type.signed(bits) : bits)
            .reduce((a, b) -> IntegerOps.apply(operation, a, b)).orElseThrow());
  }

  private Value reduceFloats(Value vector) {
    Type type = vector.type().scalar();
    String name = dice.oneOf("fadd", "fmul", "fmin", "fmax", "fminimum", "fmaximum");
    boolean starts = name.equals("fadd") || name.equals("fmul");
    String operation = starts ? name : name.substring(1) + (name.endsWith("imum") ? "" : "num");
    Value[] arguments = starts ? new Value[] {operands.any(type), vector} : new Value[] {vector};
    return code.map(type, code.call(type, "vector.reduce." + name + vector.type().suffix(), arguments),
        lane -> Stream.of(arguments).flatMap(argument -> argument.lanes(lane.thread()).stream())
            .map(bits -> Lane.normal(type, bits))
            .reduce((a, b) -> Lane.normal(type, type.round(FloatOps.apply(operation, type.real(a), type.real(b)))))
            .orElseThrow());
  }

  /** A matrix is a vector of its columns. A product of floats is left out, since its sums may be in any order. */
  private Value matrix(Type element) {
    int rows = 1 + dice.below(3);
    int columns = 1 + dice.below(3);
    Value a = operands.variable(element.vector(rows * columns));
    if (element.isFloat() || dice.percent(50)) {
      return code.intrinsic("matrix.transpose",
          lane -> a.lanes(lane.thread()).get(lane.index() % columns * rows + lane.index() / columns), a, Value.of(rows),
          Value.of(columns));
    }
    int outer = 1 + dice.below(3);
    Value b = operands.any(element.vector(columns * outer));
    Type type = element.vector(rows * outer);
    String name = "matrix.multiply" + type.suffix() + a.type().suffix() + b.type().suffix();
    return code.map(type, code.call(type, name, a, b, Value.of(rows), Value.of(columns), Value.of(outer)),
        lane -> IntStream.range(0, columns)
            .mapToObj(k -> a.lanes(lane.thread()).get(k * rows + lane.index() % rows)
                .multiply(b.lanes(lane.thread()).get(lane.index() / rows * columns + k)))
            .reduce(BigInteger.ZERO, BigInteger::add));
  }
}
