package dev.dxilkit.llvm.values.generator;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.LongPredicate;
import java.util.stream.Stream;

/** Writes statements, with the branches, switches and loops around them. Every result is put out. */
final class Statements {
  private static final int MAX_DEPTH = 3;

  private final Code code;
  private final Dice dice;
  private final Bindings bindings;
  private final Operands operands;
  private final IntegerOps integers;
  private final FloatOps floats;
  private final VectorOps vectors;
  private final MemoryOps memory;
  private final LongPredicate keeps;
  /** The blocks that a break or a continue may go to from here. */
  private final List<Block> exits = new ArrayList<>();
  private int depth;
  /** A program has either barriers or early returns, since every thread must reach a barrier. */
  private final boolean waits;

  /** A statement is written only if {@code keeps} accepts its seed. */
  Statements(Code code, Bindings bindings, LongPredicate keeps) {
    this.code = code;
    this.dice = code.dice;
    this.bindings = bindings;
    this.keeps = keeps;
    waits = dice.percent(30);
    operands = new Operands(code, bindings);
    integers = new IntegerOps(code, operands);
    floats = new FloatOps(code, operands);
    vectors = new VectorOps(code, operands);
    memory = new MemoryOps(code, operands, bindings, this::putOut);
  }

  void write(int count) {
    for (int i = 0; i < count; i++) {
      dice.apart(seed -> {
        if (keeps.test(seed)) {
          statement();
        }
      });
    }
  }

  private void statement() {
    switch (dice.below(depth < MAX_DEPTH ? 19 : 16)) {
      case 0, 1, 2, 3 -> keep(integers.any());
      case 4, 5 -> keep(floats.any());
      case 6, 7 -> keep(vectors.any());
      case 15 -> {
        if (!waits || !exits.isEmpty()) {
          leave();
        } else if (depth == 0) {
          barrier();
        }
      }
      case 16 -> conditional();
      case 17 -> multiway();
      case 18 -> loop();
      default -> memory.any();
    }
  }

  private void keep(Value value) {
    operands.offer(value);
    putOut(value);
  }

  private void putOut(Value value) {
    Type type = value.type();
    Value bits = code.bitcast(operands.withoutNan(value), type.with(Type.integer(type.bits())));
    for (int bit = 0; bit < type.bits(); bit += Integer.SIZE) {
      Value shifted = bit == 0
          ? bits
          : code.binary("lshr", bits, Value.splat(bits.type(), bit),
              lane -> lane.unsigned(0).shiftRight(lane.unsigned(1).intValue()));
      Value words = operands.resize(shifted, Integer.SIZE, dice.percent(50));
      for (int lane = 0; lane < type.count(); lane++) {
        bindings.output(type.lanes() == 0 ? words : operands.extract(words, Value.of(lane)));
      }
    }
  }

  private Block join() {
    return code.block(Stream.generate(operands::anyType).limit(dice.below(3)).toList());
  }

  private List<Value> valuesFor(Block block) {
    return block.phis().stream().map(phi -> operands.any(phi.type())).toList();
  }

  private void resume(Block block) {
    code.open(block);
    block.phis().forEach(this::keep);
  }

  private void arm(Block start, Block end) {
    arm(start, end, () -> write(1 + dice.below(3)));
  }

  private void arm(Block start, Block end, Runnable body) {
    depth++;
    operands.inScope(() -> {
      code.open(start);
      body.run();
      code.jump(end, valuesFor(end));
    });
    depth--;
  }

  private Value condition() {
    return dice.percent(5) ? operands.constant(Type.I1) : operands.variable(Type.I1);
  }

  /** Breaks, continues or returns, if a condition holds. */
  private void leave() {
    Value condition = condition();
    Block exit = exits.isEmpty() ? code.block(List.of()) : dice.pick(exits);
    Block rest = code.block(List.of());
    code.branch(condition, exit, valuesFor(exit), rest, List.of());
    if (exits.isEmpty()) {
      code.open(exit);
      code.write("ret void");
    }
    code.open(rest);
  }

  /** clang 21 does not mark a barrier as convergent, so its optimizer copies one into both arms of a branch. */
  private void barrier() {
    String call = code.call("void", "dx.group.memory.barrier.with.group.sync");
    if (code.target.clang() != 21) {
      code.write(call);
      return;
    }
    List<Block> arms = List.of(code.block(List.of()), code.block(List.of()));
    Block end = join();
    code.branch(operands.variable(Type.I1), arms.getFirst(), List.of(), arms.getLast(), List.of());
    for (Block start : arms) {
      arm(start, end, () -> {
        write(dice.below(3));
        code.write(call);
        write(dice.below(3));
      });
    }
    resume(end);
  }

  private void conditional() {
    Block yes = code.block(List.of());
    Block end = join();
    Block no = dice.percent(50) ? end : code.block(List.of());
    code.branch(condition(), yes, List.of(), no, valuesFor(no));
    arm(yes, end);
    if (!no.equals(end)) {
      arm(no, end);
    }
    resume(end);
  }

  /** Cases may share an arm, or go straight to the end. */
  private void multiway() {
    Type type = Type.integer(dice.oneOf(2, 3, 8, 16, 32, 32, 33, 64));
    Value low = operands.variable(Type.integer(dice.oneOf(2, 3)));
    Value selector = operands.resize(low, type.bits(), true);
    Block end = join();
    List<Value> direct = valuesFor(end);
    List<Block> targets = List.of(end, code.block(List.of()), code.block(List.of()));
    Block from = code.current();
    Block otherwise = dice.pick(targets);
    StringBuilder text = new StringBuilder("switch " + selector + ", " + otherwise.enter(from, direct) + " [");
    Map<BigInteger, Block> cases = new HashMap<>();
    for (int i = dice.below(6); i > 0; i--) {
      BigInteger number = type.wrap(BigInteger.valueOf(dice.below(8) - 4));
      Block target = dice.pick(targets);
      if (cases.putIfAbsent(number, target) == null) {
        text.append(" ").append(Value.splat(type, number)).append(", ").append(target.enter(from, direct));
      }
    }
    code.terminate(text + " ]", thread -> cases.getOrDefault(selector.lanes(thread).getFirst(), otherwise));
    // An arm that no case names stays, as unreachable code.
    arm(targets.get(1), end);
    arm(targets.get(2), end);
    resume(end);
  }

  /** The header's first phi counts down. The others carry values round, which may trade places. */
  private void loop() {
    Type counter = Type.integer(dice.oneOf(3, 8, 32, 32, 64));
    Type carried = operands.anyType();
    Block header = code.block(List.of(counter, carried, dice.percent(50) ? carried : operands.anyType()));
    Block latch = join();
    Block end = join();
    List<Value> values = new ArrayList<>(valuesFor(header));
    values.set(0, operands.resize(operands.index(4), counter.bits(), false));
    code.jump(header, List.copyOf(values));
    operands.inScope(() -> {
      resume(header);
      Block body = code.block(List.of());
      code.jump(body, List.of());
      exits.addAll(List.of(latch, end));
      arm(body, latch);
      exits.removeAll(List.of(latch, end));
      resume(latch);
      Value count = header.phis().getFirst();
      List<Value> next = new ArrayList<>(valuesFor(header));
      next.set(0, code.add(count, Value.splat(counter, -1)));
      Value again = code.isNotZero(count);
      code.branch(again, header, next, end, valuesFor(end));
    });
    resume(end);
  }
}
