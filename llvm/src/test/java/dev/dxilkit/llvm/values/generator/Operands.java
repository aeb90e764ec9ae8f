package dev.dxilkit.llvm.values.generator;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Chooses types, and finds values of them: constants, earlier results and the dispatch's inputs. */
final class Operands {
  private static final List<Integer> WIDTHS = List.of(1, 1, 8, 8, 8, 16, 16, 32, 32, 32, 32, 32, 64, 64, 64, 2, 3, 4, 7,
      12, 17, 24, 31, 33, 48, 63);
  private static final List<Double> REALS = List.of(0.0, -0.0, 1.0, -1.0, 0.5, -0.5, 1.5, 2.5, -2.5, 0.49999997, 255.5,
      -128.75, 65504.0, 8388609.0, 0x1p31, -0x1p31, 0x1p32, 0x1p63, 0x1p64, -1e30, Double.POSITIVE_INFINITY,
      Double.NEGATIVE_INFINITY, Double.NaN);

  private final Code code;
  private final Dice dice;
  private final Bindings bindings;
  /** The results that dominate the current block. */
  private final List<Value> visible = new ArrayList<>();

  Operands(Code code, Bindings bindings) {
    this.code = code;
    this.dice = code.dice;
    this.bindings = bindings;
  }

  /** Makes a result available, unless it is wider than any of HLSL's, since few instructions then take it. */
  void offer(Value value) {
    if (value.type().bits() <= Long.SIZE) {
      visible.add(value);
    }
  }

  /** Writes code whose results do not dominate what follows. */
  void inScope(Runnable writer) {
    int count = visible.size();
    writer.run();
    visible.subList(count, visible.size()).clear();
  }

  Type integerType() {
    return reused(false).orElseGet(() -> Type.integer(dice.pick(WIDTHS)).vector(lanes()));
  }

  Type floatType() {
    Type shortest = code.target.native16Bit() ? Type.HALF : Type.FLOAT;
    return reused(true).orElseGet(() -> dice.oneOf(shortest, Type.FLOAT, Type.DOUBLE).vector(lanes()));
  }

  Type anyType() {
    return dice.percent(70) ? integerType() : floatType();
  }

  int vectorLength() {
    return dice.oneOf(1, 2, 2, 3, 3, 4, 4, 6, 9);
  }

  private int lanes() {
    return dice.percent(65) ? 0 : vectorLength();
  }

  /** Often the type of an earlier result, so that results feed each other. */
  private Optional<Type> reused(boolean real) {
    return earlier(type -> type.isFloat() == real, 50).map(Value::type);
  }

  private Optional<Value> earlier(Predicate<Type> wanted, int chance) {
    List<Value> found = visible.stream().filter(value -> wanted.test(value.type())).toList();
    // The same dice are thrown whatever there is, which keeps a shrunk program close to the original.
    int choice = dice.below(1 << 20);
    return dice.percent(chance) && !found.isEmpty() ? Optional.of(found.get(choice % found.size())) : Optional.empty();
  }

  Value any(Type type) {
    return dice.percent(20) ? constant(type) : variable(type);
  }

  Value constant(Type type) {
    return Value.constant(type, Stream.generate(() -> lane(type)).limit(type.count()).toList());
  }

  Value variable(Type type) {
    return earlier(type::equals, 70).orElseGet(() -> type.lanes() == 0 ? input(type) : gather(type));
  }

  /** A number below the bound, which is often a constant. */
  Value index(int bound) {
    return dice.percent(40) ? Value.of(dice.below(bound)) : below(variable(Type.I32), bound);
  }

  Value below(Value value, int bound) {
    Value limit = Value.splat(value.type(), bound);
    if (Integer.bitCount(bound) == 1) {
      return code.binary("and", value, Value.splat(value.type(), bound - 1),
          lane -> lane.unsigned(0).and(lane.unsigned(1)));
    }
    return code.binary("urem", value, limit, lane -> lane.unsigned(0).mod(lane.unsigned(1)));
  }

  Value insert(Value vector, Value element, Value index) {
    return code.map(vector.type(), "insertelement " + vector + ", " + element + ", " + index,
        lane -> lane.unsigned(lane.index() == index.number(lane.thread()) ? 1 : 0), vector, element);
  }

  Value extract(Value vector, Value index) {
    return code.define(vector.type().scalar(), "extractelement " + vector + ", " + index,
        thread -> List.of(vector.lanes(thread).get(index.number(thread))));
  }

  /** A value for lanes that are never used. */
  Value unused(Type type) {
    return new Value(type, dice.oneOf("poison", "undef"), Value.splat(type, 0).meaning());
  }

  Value resize(Value value, int bits, boolean signed) {
    int from = value.type().bits();
    return from == bits
        ? value
        : code.cast(bits < from ? "trunc" : signed ? "sext" : "zext", value, value.type().with(Type.integer(bits)),
            lane -> lane.integer(0, signed));
  }

  /** The value with 1 for each NaN, whose sign and payload are not fixed. */
  Value withoutNan(Value value) {
    Type type = value.type();
    if (!type.isFloat()) {
      return value;
    }
    Value nan = code.map(type.with(Type.I1), "fcmp uno " + value + ", " + value.name(),
        lane -> Lane.truth(Double.isNaN(type.real(lane.unsigned(0)))), value);
    return code.select(nan, Value.splat(type, type.round(1)), value);
  }

  private Value gather(Type type) {
    Value vector = unused(type);
    for (int lane = 0; lane < type.lanes(); lane++) {
      vector = insert(vector, lane == 0 ? variable(type.scalar()) : any(type.scalar()), Value.splat(Type.I64, lane));
    }
    return vector;
  }

  private Value input(Type type) {
    List<BigInteger> numbers = Stream.generate(() -> lane(type)).limit(Evaluation.THREADS).toList();
    Value whole = resize(bindings.input(numbers, 0), type.bits(), false);
    for (int bit = Integer.SIZE; bit < type.bits(); bit += Integer.SIZE) {
      Value word = code.binary("shl", resize(bindings.input(numbers, bit), type.bits(), false),
          Value.splat(whole.type(), bit), lane -> lane.unsigned(0).shiftLeft(lane.unsigned(1).intValue()));
      whole = code.binary("or", whole, word, lane -> lane.unsigned(0).or(lane.unsigned(1)));
    }
    return code.bitcast(whole, type);
  }

  /** Half of all numbers are at the edges, where mistakes show. */
  private BigInteger lane(Type type) {
    if (type.isFloat()) {
      return type.round(dice.percent(40) ? dice.pick(REALS) : (dice.below(2001) - 1000) / dice.oneOf(1.0, 8.0, 37.0));
    }
    BigInteger near = BigInteger.valueOf(dice.below(5) - 2);
    return type.wrap(switch (dice.below(6)) {
      case 0 -> near;
      case 1 -> type.signBit().add(near);
      case 2 -> BigInteger.ONE.shiftLeft(dice.below(type.bits())).add(near);
      case 3 -> dice.bits(dice.below(type.bits()) + 1);
      default -> dice.bits(type.bits());
    });
  }
}
