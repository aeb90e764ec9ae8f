package dev.dxilkit.optimizer.loops;

import dev.dxilkit.ir.BasicBlock;
import dev.dxilkit.ir.Instruction;
import dev.dxilkit.ir.Opcode;
import dev.dxilkit.ir.SideTable;
import dev.dxilkit.ir.Use;
import dev.dxilkit.ir.Value;
import dev.dxilkit.optimizer.code.Body;
import dev.dxilkit.optimizer.code.Edges;
import dev.dxilkit.optimizer.code.Effect;
import dev.dxilkit.optimizer.code.Loop;
import dev.dxilkit.optimizer.ssa.Demotion;
import java.util.List;
import java.util.Objects;

/** Puts copies of a loop's first iterations before it. That is right for any count; folding then removes the rest. */
final class Peeling {
  private final Body body;
  private final Loop loop;
  private final BasicBlock header;
  private final SideTable<Instruction> values;
  private final SideTable<BasicBlock> blocks;

  /** The tables are for the copies, and may serve one loop after another. */
  Peeling(Body body, Loop loop, SideTable<Instruction> values, SideTable<BasicBlock> blocks) {
    this.values = values;
    this.blocks = blocks;
    this.body = body;
    this.loop = loop;
    this.header = loop.header();
  }

  /** Leads the loop's results through locals, and tells whether all could be. */
  boolean isolate(Demotion demotion) {
    for (BasicBlock block : loop.blocks().reversed()) {
      for (Instruction each = block.last(); each != null; each = each.previous()) {
        if (each.type().bits() == 0 && each.hasUses() && !keepInside(each)) {
          return false;
        }
      }
    }
    Demotion.Region region = loop::contains;
    for (BasicBlock block : loop.blocks()) {
      for (Instruction each = block.first(); each != null; each = each.next()) {
        demotion.demote(each, region);
      }
    }
    return true;
  }

  /** DXIL has no phi of handles, pointers or structs. Such a value is taken apart in the loop, or made again after. */
  private boolean keepInside(Instruction value) {
    for (Use use : value.uses()) {
      Instruction user = use.user();
      if (loop.contains(Edges.blockOf(use))) {
        continue;
      }
      if (user.opcode() == Opcode.EXTRACTVALUE) {
        body.builder().after(value).insert(user);
      } else if (user.opcode() != Opcode.PHI && value.opcode() != Opcode.PHI
          && body.effects().of(value).compareTo(Effect.LOOKUP) <= 0) {
        use.set(user.block().insertBefore(value.copyWith(value.type(), value.operands()), user));
      } else {
        return false;
      }
    }
    return true;
  }

  /** Peels off one iteration. */
  void peel() {
    List<Use> entries = header.uses();
    for (BasicBlock block : loop.blocks()) {
      BasicBlock copy = body.function().insertBlockAfter(new BasicBlock(""), header.previous());
      blocks.set(block, copy);
      for (Instruction each = block.first(); each != null; each = each.next()) {
        values.set(each, copy.append(each.opcode() == Opcode.PHI ? each.copyWith(each.type()) : copy(each)));
      }
    }
    for (BasicBlock block : loop.blocks()) {
      for (Instruction phi = Edges.firstPhi(block); phi != null; phi = Edges.nextPhi(phi)) {
        fill(phi);
      }
      connect(block);
    }
    for (Use edge : entries) {
      if (!loop.contains(edge.user().block())) {
        edge.set(copyOf(header));
      }
    }
  }

  /** In reverse post-order, what an instruction other than a phi uses has been copied before it. */
  private Instruction copy(Instruction instruction) {
    Value[] operands = instruction.operands();
    for (int i = 0; i < operands.length; i++) {
      operands[i] = mapped(operands[i]);
    }
    return instruction.copyWith(instruction.type(), operands);
  }

  private Value mapped(Value value) {
    return loop.defines(value) ? Objects.requireNonNull(values.get((Instruction) value)) : value;
  }

  private BasicBlock copyOf(BasicBlock block) {
    return Objects.requireNonNull(blocks.get(block));
  }

  private void fill(Instruction phi) {
    Instruction copy = (Instruction) mapped(phi);
    for (int i = phi.operandCount() - 1; i >= 0; i--) {
      BasicBlock from = phi.incomingBlock(i);
      if (!phi.block().equals(header)) {
        copy.addIncoming(mapped(phi.operand(i)), copyOf(from));
      } else if (!loop.contains(from)) {
        copy.addIncoming(phi.operand(i), from);
        phi.removeIncoming(i);
      }
    }
  }

  /** Leads a copy's edges to the other copies. Those to the header and out of the loop stay, and get phi entries. */
  private void connect(BasicBlock block) {
    Instruction end = copyOf(block).terminator();
    for (int i = 0; i < end.operandCount(); i++) {
      if (!(end.operand(i) instanceof BasicBlock target)) {
        continue;
      }
      if (target.equals(header)) {
        end.setAttachments(end.attachments().without(Edges.LOOP_HINT));
      } else if (loop.contains(target)) {
        end.setOperand(i, copyOf(target));
        continue;
      }
      for (Instruction phi = Edges.firstPhi(target); phi != null; phi = Edges.nextPhi(phi)) {
        phi.addIncoming(mapped(Edges.incoming(phi, block)), end.block());
      }
    }
  }
}
