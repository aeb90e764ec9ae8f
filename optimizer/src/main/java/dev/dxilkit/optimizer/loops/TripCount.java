package dev.dxilkit.optimizer.loops;

import dev.dxilkit.dxil.op.DxilOp;
import dev.dxilkit.ir.BasicBlock;
import dev.dxilkit.ir.Constant;
import dev.dxilkit.ir.ConstantInt;
import dev.dxilkit.ir.Instruction;
import dev.dxilkit.ir.Opcode;
import dev.dxilkit.ir.Use;
import dev.dxilkit.ir.Value;
import dev.dxilkit.ir.analysis.Dominators;
import dev.dxilkit.optimizer.code.Edges;
import dev.dxilkit.optimizer.code.Effect;
import dev.dxilkit.optimizer.code.Effects;
import dev.dxilkit.optimizer.code.Loop;
import dev.dxilkit.optimizer.fold.Identities;
import dev.dxilkit.optimizer.fold.OpFolder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Runs a loop's conditions on constants, to see whether and when they end it. */
final class TripCount {
  /** How far a condition's operands are followed. */
  private static final int DEPTH = 8;

  private final Effects effects;
  private final Loop loop;
  /** The values of the iteration in hand. One that is not known stands for itself. */
  private IdentityHashMap<Value, Value> values = new IdentityHashMap<>();

  TripCount(Effects effects, Loop loop) {
    this.effects = effects;
    this.loop = loop;
    for (Instruction phi = Edges.firstPhi(loop.header()); phi != null; phi = Edges.nextPhi(phi)) {
      if (loop.incoming(phi, false) instanceof Constant start) {
        values.put(phi, start);
      }
    }
  }

  /** The most times that the header runs; 0 if that is not known to be at most {@code limit}. */
  int count(Dominators dominators, int limit) {
    List<Instruction> tests = new ArrayList<>();
    for (BasicBlock block : loop.blocks()) {
      if (Edges.isTwoWay(block.terminator()) && runsEveryTime(block, dominators)) {
        tests.add(block.terminator());
      }
    }
    for (int count = 1; count <= limit; count++) {
      boolean anyKnown = false;
      for (Instruction test : tests) {
        if (target(test) instanceof BasicBlock target) {
          if (!loop.contains(target)) {
            return count;
          }
          anyKnown = true;
        }
      }
      if (!anyKnown) {
        break;
      }
      advance();
    }
    return 0;
  }

  private boolean runsEveryTime(BasicBlock block, Dominators dominators) {
    for (Use edge = loop.header().firstUse(); edge != null; edge = edge.next()) {
      if (loop.contains(edge.user().block()) && !dominators.dominates(block, edge.user().block())) {
        return false;
      }
    }
    return true;
  }

  /** Where a branch goes in the iteration in hand, which at first is the first; null if that is not known. */
  @Nullable
  BasicBlock target(Instruction branch) {
    return evaluate(branch.operand(0), DEPTH) instanceof ConstantInt condition ? Edges.taken(branch, condition) : null;
  }

  private void advance() {
    IdentityHashMap<Value, Value> next = new IdentityHashMap<>(4);
    for (Instruction phi = Edges.firstPhi(loop.header()); phi != null; phi = Edges.nextPhi(phi)) {
      if (loop.incoming(phi, true) instanceof Value value && evaluate(value, DEPTH) instanceof Constant constant) {
        next.put(phi, constant);
      }
    }
    values = next;
  }

  private Value evaluate(Value value, int depth) {
    Value known = values.get(value);
    if (known != null || depth == 0 || !loop.defines(value)) {
      return known != null ? known : value;
    }
    Instruction instruction = (Instruction) value;
    if (instruction.opcode() == Opcode.PHI || effects.of(instruction) != Effect.NONE) {
      return value;
    }
    Value[] operands = instruction.operands();
    for (int i = 0; i < operands.length; i++) {
      operands[i] = evaluate(operands[i], depth - 1);
    }
    Value result = effects.op(instruction) instanceof DxilOp op
        ? OpFolder.fold(op, Arrays.copyOfRange(operands, 1, operands.length - 1))
        : instruction.opcode() == Opcode.SELECT ? Identities.select(operands[0], operands[1], operands[2])
            : Identities.of(instruction, operands[0], operands[operands.length - 1]);
    known = result instanceof Constant ? result : value;
    values.put(value, known);
    return known;
  }
}
