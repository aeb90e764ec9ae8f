package dev.dxilkit.optimizer.loops;

import dev.dxilkit.ir.BasicBlock;
import dev.dxilkit.ir.Instruction;
import dev.dxilkit.ir.IrBuilder;
import dev.dxilkit.ir.Opcode;
import dev.dxilkit.ir.Value;
import dev.dxilkit.optimizer.code.Body;
import dev.dxilkit.optimizer.code.Edges;
import dev.dxilkit.optimizer.code.Loop;
import dev.dxilkit.optimizer.ssa.Demotion;

/** Moves a loop's test from its top to its bottom where the first one is known to pass, which saves a jump. */
public final class Rotation {
  private Rotation() {}

  /** Tells whether any loop was rotated. */
  public static boolean run(Body body) {
    Demotion demotion = new Demotion(body.function());
    boolean changed = false;
    for (Loop loop : body.loops()) {
      changed |= rotate(body, loop, demotion);
    }
    if (changed) {
      demotion.finish();
      body.edgesChanged();
    }
    return changed;
  }

  private static boolean rotate(Body body, Loop loop, Demotion demotion) {
    BasicBlock header = loop.header();
    BasicBlock latch = loop.latch();
    Instruction branch = header.terminator();
    Instruction test = header.firstNonPhi();
    if (latch == null || Edges.onlySuccessor(latch) == null || !Edges.isTwoWay(branch) || !branch.equals(test.next())
        || !test.equals(branch.operand(0)) || !test.hasOneUse()
        || !(new TripCount(body.effects(), loop).target(branch) instanceof BasicBlock inside
            && loop.contains(inside))) {
      return false;
    }
    int staying = branch.operand(1).equals(inside) ? 1 : 2;
    BasicBlock exit = (BasicBlock) branch.operand(3 - staying);
    if (loop.contains(exit)) {
      return false;
    }
    Instruction back = latch.terminator();
    IrBuilder builder = body.builder().before(back);
    for (Instruction phi = Edges.firstPhi(header); phi != null; phi = Edges.nextPhi(phi)) {
      if (demotion.demote(phi, loop::contains) instanceof Instruction local) {
        builder.store(Edges.incoming(phi, latch), local, 0);
      }
    }
    for (Instruction phi = Edges.firstPhi(exit); phi != null; phi = Edges.nextPhi(phi)) {
      phi.addIncoming(next(Edges.incoming(phi, header), header, latch), latch);
    }
    for (int i = 0; i < test.operandCount(); i++) {
      test.setOperand(i, next(test.operand(i), header, latch));
    }
    builder.insert(test);
    builder.branch(test, staying == 1 ? header : exit, staying == 1 ? exit : header).setAttachments(back.attachments());
    back.erase();
    Edges.jump(header, inside);
    return true;
  }

  /** What a value of the header will be in the next iteration. */
  private static Value next(Value value, BasicBlock header, BasicBlock latch) {
    return value instanceof Instruction phi && phi.opcode() == Opcode.PHI && phi.block().equals(header)
        ? Edges.incoming(phi, latch) : value;
  }
}
