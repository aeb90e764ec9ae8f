package dev.dxilkit.llvm.values.generator;

import static java.util.stream.Collectors.joining;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The program that is being written: the entry point's blocks, and the rest of the module. */
final class Code {
  final Dice dice;
  final Target target;
  /** Types, globals and declarations. */
  final Set<String> definitions = new LinkedHashSet<>();
  /** The thread's index in the dispatch. */
  final Value id;

  private final Block prologue = new Block("prologue", List.of());
  private final Block start = new Block("start", List.of());
  private final List<Block> blocks = new ArrayList<>(List.of(prologue));
  private final Map<String, String> overloads = new HashMap<>();
  private Block current = prologue;
  private int names;

  Code(Dice dice) {
    this.dice = dice;
    target = Target.choose(dice);
    id = define(Type.I32, call(Type.I32, "dx.thread.id", Value.of(0)),
        thread -> List.of(BigInteger.valueOf(thread.id)));
    prologue.successor = thread -> start;
    open(start);
  }

  String name(String prefix) {
    return prefix + names++;
  }

  Value define(Type type, String instruction, Function<Evaluation, List<BigInteger>> meaning) {
    String name = name("%v");
    perform(name + " = " + instruction, thread -> thread.values.put(name, meaning.apply(thread)));
    return new Value(type, name, thread -> thread.values.get(name));
  }

  /** Writes an instruction whose lanes are independent. Its result wraps round. */
  Value map(Type type, String instruction, Function<Lane, BigInteger> meaning, Value... operands) {
    return define(type, instruction, thread -> IntStream.range(0, type.count())
        .mapToObj(lane -> type.wrap(meaning.apply(new Lane(thread, List.of(operands), lane)))).toList());
  }

  Value binary(String keyword, Value a, Value b, Function<Lane, BigInteger> meaning) {
    return map(a.type(), keyword + " " + a + ", " + b.name(), meaning, a, b);
  }

  Value add(Value a, Value b) {
    return binary("add", a, b, lane -> lane.unsigned(0).add(lane.unsigned(1)));
  }

  /** Scales an index, which never overflows. */
  Value multiply(Value index, int factor) {
    return binary("mul nuw nsw", index, Value.of(factor), lane -> lane.unsigned(0).multiply(lane.unsigned(1)));
  }

  Value isNotZero(Value number) {
    return map(Type.I1, "icmp ne " + number + ", 0", lane -> Lane.truth(lane.unsigned(0).signum() != 0), number);
  }

  Value cast(String keyword, Value value, Type to, Function<Lane, BigInteger> meaning) {
    return map(to, keyword + " " + value + " to " + to, meaning, value);
  }

  Value intrinsic(String name, Function<Lane, BigInteger> meaning, Value... operands) {
    Type type = operands[0].type();
    return map(type, call(type, name + type.suffix(), operands), meaning, operands);
  }

  Value select(Value condition, Value a, Value b) {
    return map(a.type(), "select " + condition + ", " + a + ", " + b,
        lane -> lane.unsigned(lane.unsigned(0).testBit(0) ? 1 : 2), condition, a, b);
  }

  Value bitcast(Value value, Type to) {
    return value.type().equals(to)
        ? value
        : define(to, "bitcast " + value + " to " + to, thread -> to.split(value.type().join(value.lanes(thread))));
  }

  /** Writes an instruction whose result is a struct or an array, and returns it as an operand. */
  String aggregate(String type, String instruction) {
    String name = name("%a");
    write(name + " = " + instruction);
    return type + " " + name;
  }

  void perform(String instruction, Consumer<Evaluation> effect) {
    write(instruction);
    current.actions.add(effect);
  }

  void write(String instruction) {
    current.lines.add(instruction);
  }

  /** Declares an intrinsic, and returns the text of a call. */
  String call(Object result, String name, Value... operands) {
    definitions.add("declare " + result + " @llvm." + name + parameters(operands));
    return "call " + result + " @llvm." + name
        + Stream.of(operands).map(Value::toString).collect(joining(", ", "(", ")"));
  }

  /** The same for an intrinsic on pointers or handles, whose overloads are numbered instead of mangled. */
  String callOverload(Object result, String name, Value... operands) {
    return call(result, overloads.computeIfAbsent(result + name + parameters(operands), key -> name(name + ".s_")),
        operands);
  }

  private static String parameters(Value... operands) {
    return Stream.of(operands).map(operand -> operand.type().toString()).collect(joining(", ", "(", ")"));
  }

  Block block(List<Type> phiTypes) {
    return new Block(name("b"), phiTypes);
  }

  Block current() {
    return current;
  }

  void open(Block block) {
    blocks.add(block);
    current = block;
  }

  void terminate(String instruction, Function<Evaluation, Block> successor) {
    write(instruction);
    current.successor = successor;
  }

  void jump(Block to, List<Value> values) {
    terminate("br " + to.enter(current, values), thread -> to);
  }

  void branch(Value condition, Block yes, List<Value> yesValues, Block no, List<Value> noValues) {
    terminate("br " + condition + ", " + yes.enter(current, yesValues) + ", " + no.enter(current, noValues),
        thread -> condition.number(thread) != 0 ? yes : no);
  }

  /** Writes code that runs before all other, so that its values can be used anywhere. */
  <T> T inPrologue(Supplier<T> writer) {
    Block interrupted = current;
    current = prologue;
    T result = writer.get();
    current = interrupted;
    return result;
  }

  void evaluate(Evaluation thread) {
    Block previous = null;
    Block block = prologue;
    while (block != null) {
      Block next = block.run(thread, previous);
      previous = block;
      block = next;
    }
  }

  String module() {
    String body = prologue + "  br label %start\n" + blocks.stream().skip(1).map(Block::toString).collect(joining());
    return target.module(String.join("\n", definitions), body);
  }
}
