package dev.dxilkit.optimizer.loops;

import dev.dxilkit.dxil.finish.Draft;
import dev.dxilkit.dxil.flags.OpGroups;
import dev.dxilkit.dxil.op.DxilOp;
import dev.dxilkit.ir.BasicBlock;
import dev.dxilkit.ir.Instruction;
import dev.dxilkit.ir.Opcode;
import dev.dxilkit.ir.SideTable;
import dev.dxilkit.optimizer.code.Body;
import dev.dxilkit.optimizer.code.Effects;
import dev.dxilkit.optimizer.code.Loop;
import dev.dxilkit.optimizer.ssa.Demotion;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;

/**
 * Unrolls loops whose count is known: the small ones, as DXC does; those that ask for it; and those in which an operand
 * that must be a constant is not one yet.
 */
public final class Unrolling {
  /**
   * The size up to which a loop is unrolled unasked, counting a call as one more than its arguments. DXC allows 150, but
   * counts before it has removed repeated work.
   */
  private static final int SMALL = 110;
  /** The most iterations of a loop that must be unrolled. */
  private static final int MOST_ITERATIONS = 1024;
  /** Nothing is unrolled once it would take a function past this many instructions. */
  private static final int MOST_INSTRUCTIONS = 1_000_000;

  private final Body body;
  private final Effects effects;

  private Unrolling(Body body) {
    this.body = body;
    this.effects = body.effects();
  }

  /** Unrolls loops, but none around another that it unrolls, and tells whether there was any. */
  public static boolean run(Body body) {
    return body.branches() && !body.loops().isEmpty() && new Unrolling(body).run();
  }

  private boolean run() {
    Set<Loop> postponed = new HashSet<>();
    Map<Loop, Integer> counts = new LinkedHashMap<>();
    for (Loop loop : body.loops().reversed()) {
      int count = postponed.contains(loop) ? 0 : count(loop);
      if (count > 0) {
        counts.put(loop, count);
      }
      if ((count > 0 || postponed.contains(loop)) && loop.parent() != null) {
        postponed.add(loop.parent());
      }
    }
    Demotion demotion = new Demotion(body.function());
    SideTable<Instruction> values = new SideTable<>(0);
    SideTable<BasicBlock> blocks = new SideTable<>(0);
    boolean changed = false;
    for (Map.Entry<Loop, Integer> chosen : counts.entrySet()) {
      Peeling peeling = new Peeling(body, chosen.getKey(), values, blocks);
      if (peeling.isolate(demotion)) {
        for (int i = 0; i < chosen.getValue() && body.function().valueIdLimit() < MOST_INSTRUCTIONS; i++) {
          peeling.peel();
          changed = true;
        }
      }
    }
    if (!counts.isEmpty()) {
      demotion.finish();
      body.edgesChanged();
    }
    return changed;
  }

  /** How many iterations to peel off: all or none. */
  private int count(Loop loop) {
    String hint = loop.hint();
    boolean disabled = hint.equals("llvm.loop.unroll.disable");
    boolean required = !hint.isEmpty() && !disabled;
    boolean welcome = !disabled && body.optimizes();
    int size = 0;
    for (BasicBlock block : loop.blocks()) {
      for (Instruction each = block.first(); each != null; each = each.next()) {
        size += size(each);
        if (each.opcode() == Opcode.CALL) {
          required |= body.awaitedConstant(each) instanceof Instruction operand && loop.defines(operand);
          welcome &= !(effects.op(each) instanceof DxilOp op && OpGroups.isBarrier(op));
        }
      }
    }
    // The test and its branch go. A test in the header runs once more than the rest of the loop.
    int extra = loop.header().equals(loop.latch()) || !endsAt(loop, loop.header()) ? 0 : 1;
    int limit = required ? MOST_ITERATIONS : welcome ? (SMALL - 2) / Math.max(1, size - 2 - extra) : 0;
    return new TripCount(effects, loop).count(body.dominators(), Math.max(1, limit + extra));
  }

  private static boolean endsAt(Loop loop, BasicBlock block) {
    for (BasicBlock successor : block.successors()) {
      if (!loop.contains(successor)) {
        return true;
      }
    }
    return false;
  }

  private static int size(Instruction instruction) {
    return switch (instruction.opcode()) {
      case PHI, BITCAST -> 0;
      // At that point DXC also loads and annotates each handle.
      case CALL -> instruction.operandCount() + (instruction.type().equals(Draft.HANDLE_TYPE) ? 5 : 0);
      default -> 1;
    };
  }
}
