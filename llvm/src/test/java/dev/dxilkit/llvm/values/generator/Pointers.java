package dev.dxilkit.llvm.values.generator;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;

/** Goes from an object to its parts, in each of the ways that clang and the optimizer spell that. */
final class Pointers {
  private final Code code;
  private final Dice dice;
  private final Operands operands;

  Pointers(Code code, Operands operands) {
    this.code = code;
    this.dice = code.dice;
    this.operands = operands;
  }

  /** Any member of an object that has some. */
  Place member(Place place) {
    Shape shape = place.shape();
    if (shape.isIndexed()) {
      return element(place, operands.index(shape.members().size()));
    }
    Shape.Member field = dice.pick(shape.members());
    Value pointer = dice.percent(50)
        ? advance(place.pointer(), field.offset())
        : address(shape.text(), place.pointer(), thread -> field.offset(), Value.of(0), Value.of(field.index()));
    return place.part(pointer, field.shape());
  }

  Place element(Place place, Value index) {
    Shape shape = place.shape();
    int stride = shape.stride();
    Value base = place.pointer();
    ToIntFunction<Evaluation> offset = thread -> index.number(thread) * stride;
    Value wide = dice.percent(10) ? operands.resize(index, Long.SIZE, true) : index;
    Value pointer = switch (dice.below(shape.text() == null ? 3 : 5)) {
      case 0 -> index.isConstant()
          ? advance(base, Integer.parseInt(index.name()) * stride)
          : address("i8", base, offset, code.multiply(index, stride));
      case 1, 2 -> address(shape.step(), base, offset, wide);
      default -> address(shape.text(), base, offset, Value.of(0), wide);
    };
    return place.part(pointer, shape.members().getFirst().shape());
  }

  Value advance(Value pointer, int bytes) {
    return bytes == 0 ? pointer : address("i8", pointer, thread -> bytes, Value.of(bytes));
  }

  Value address(String type, Value base, ToIntFunction<Evaluation> offset, Value... indices) {
    String list = type + ", " + base + Stream.of(indices).map(index -> ", " + index).collect(joining());
    Value folded = Value.address(base.type(), "getelementptr (" + list + ")",
        thread -> base.number(thread) + offset.applyAsInt(thread));
    return base.isConstant() && Stream.of(indices).allMatch(Value::isConstant) && dice.percent(70)
        ? folded
        : code.define(base.type(), "getelementptr " + list, folded.meaning());
  }

  /** One of two pointers or handles, by a select, a phi or a function. */
  Value either(Value a, Value b) {
    Value condition = operands.variable(Type.I1);
    if (dice.percent(40)) {
      return code.select(condition, a, b);
    }
    if (dice.percent(25)) {
      String function = a.type() + " " + code.name("@choose");
      code.definitions.add("""
          define internal %s(i1 %%first, %s %%a, %2$s %%b) {
            br i1 %%first, label %%yes, label %%no
          yes:
            ret %2$s %%a
          no:
            ret %2$s %%b
          }""".formatted(function, a.type()));
      return code.define(a.type(), "call " + function + "(" + condition + ", " + a + ", " + b + ")",
          thread -> (condition.number(thread) != 0 ? a : b).lanes(thread));
    }
    Block side = code.block(List.of());
    Block end = code.block(List.of(a.type()));
    code.branch(condition, side, List.of(), end, List.of(b));
    code.open(side);
    code.jump(end, List.of(a));
    code.open(end);
    return end.phis().getFirst();
  }

  void fill(Place place, Value value, Value length) {
    code.perform(code.callOverload("void", "memset", place.pointer(), value, length, Value.splat(Type.I1, 0)),
        thread -> thread.fill(place.pointer().number(thread), length.number(thread), value.number(thread)));
  }
}
