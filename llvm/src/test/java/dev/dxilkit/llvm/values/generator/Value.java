package dev.dxilkit.llvm.values.generator;

import static java.util.stream.Collectors.joining;

import java.math.BigInteger;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToIntFunction;

/** An operand: its text in the IR, and its lanes in a thread. */
record Value(Type type, String name, Function<Evaluation, List<BigInteger>> meaning) {
  static Value constant(Type type, List<BigInteger> lanes) {
    String name = type.lanes() == 0
        ? type.spell(lanes.getFirst())
        : lanes.stream().map(lane -> type.scalar() + " " + type.spell(lane)).collect(joining(", ", "<", ">"));
    return new Value(type, name, thread -> lanes);
  }

  static Value splat(Type type, BigInteger lane) {
    return constant(type, Collections.nCopies(type.count(), type.wrap(lane)));
  }

  static Value splat(Type type, long lane) {
    return splat(type, BigInteger.valueOf(lane));
  }

  static Value of(int number) {
    return splat(Type.I32, number);
  }

  /** A global, or a constant expression on one. */
  static Value address(Type type, String name, ToIntFunction<Evaluation> address) {
    return new Value(type, name, thread -> List.of(BigInteger.valueOf(address.applyAsInt(thread))));
  }

  boolean isConstant() {
    return !name.startsWith("%");
  }

  List<BigInteger> lanes(Evaluation thread) {
    return meaning.apply(thread);
  }

  int number(Evaluation thread) {
    return lanes(thread).getFirst().intValue();
  }

  @Override
  public String toString() {
    return type + " " + name;
  }
}
