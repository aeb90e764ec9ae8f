package dev.dxilkit.dxil.builder;

import dev.dxilkit.ir.BasicBlock;
import dev.dxilkit.ir.Instruction;
import dev.dxilkit.ir.IrBuilder;
import dev.dxilkit.ir.Opcode;
import dev.dxilkit.ir.Predicate;
import dev.dxilkit.ir.Value;
import java.util.function.BinaryOperator;
import java.util.function.Supplier;

/**
 * Structured branches and loops. Each body is run once, to build its instructions, and may nest further ones.
 * Afterwards the insertion point is where the paths meet, and only the returned value may be used there.
 */
public final class Flow {
  private final IrBuilder ir;

  /** Control flow at the insertion point of a builder, which must be the end of a block. */
  public Flow(IrBuilder ir) {
    this.ir = ir;
  }

  /** Does something only where an {@code i1} is true. */
  public void ifThen(Value condition, Runnable body) {
    BasicBlock then = new BasicBlock("then");
    BasicBlock after = new BasicBlock("endif");
    ir.branch(condition, then, after);
    enter(then);
    body.run();
    ir.branch(after);
    enter(after);
  }

  /** Computes one of two values of the same type, depending on an {@code i1}. */
  public Value ifElse(Value condition, Supplier<Value> ifTrue, Supplier<Value> ifFalse) {
    BasicBlock then = new BasicBlock("then");
    BasicBlock otherwise = new BasicBlock("else");
    BasicBlock after = new BasicBlock("endif");
    ir.branch(condition, then, otherwise);
    enter(then);
    Value first = ifTrue.get();
    BasicBlock firstEnd = ir.branch(after).block();
    enter(otherwise);
    Value second = ifFalse.get();
    BasicBlock secondEnd = ir.branch(after).block();
    enter(after);
    Instruction merged = ir.phi(first.type());
    merged.addIncoming(first, firstEnd);
    merged.addIncoming(sameType(second, first), secondEnd);
    return merged;
  }

  /**
   * Counts from {@code first} up to, but not including, {@code end}, as unsigned integers, and carries a value along.
   *
   * @param body given the counter and the value so far, returns the next value
   * @return the last value, which is {@code initial} if the body never runs
   */
  public Value forRange(Value first, Value end, Value initial, BinaryOperator<Value> body) {
    BasicBlock header = new BasicBlock("loop");
    BasicBlock inside = new BasicBlock("body");
    BasicBlock after = new BasicBlock("endloop");
    BasicBlock before = ir.branch(header).block();
    enter(header);
    Instruction counter = ir.phi(first.type());
    Instruction carried = ir.phi(initial.type());
    counter.addIncoming(first, before);
    carried.addIncoming(initial, before);
    ir.branch(ir.compare(Predicate.ULT, counter, end), inside, after);
    enter(inside);
    Value next = body.apply(counter, carried);
    carried.addIncoming(sameType(next, initial), ir.block());
    counter.addIncoming(ir.binary(Opcode.ADD, counter, 1), ir.block());
    ir.branch(header);
    enter(after);
    return carried;
  }

  private static Value sameType(Value value, Value other) {
    if (!value.type().equals(other.type())) {
      throw new IllegalArgumentException("one path gives " + other.type() + " and another " + value.type());
    }
    return value;
  }

  private void enter(BasicBlock block) {
    ir.atEnd(ir.block().function().appendBlock(block));
  }
}
