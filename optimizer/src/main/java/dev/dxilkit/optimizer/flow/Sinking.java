package dev.dxilkit.optimizer.flow;

import dev.dxilkit.ir.BasicBlock;
import dev.dxilkit.ir.Instruction;
import dev.dxilkit.ir.Opcode;
import dev.dxilkit.ir.Use;
import dev.dxilkit.ir.analysis.Dominators;
import dev.dxilkit.optimizer.code.Body;
import dev.dxilkit.optimizer.code.Edges;
import dev.dxilkit.optimizer.code.Effect;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Moves arithmetic and loads of what cannot change down to the branch that needs them, but into no loop. */
public final class Sinking {
  /** How far the dominator tree is climbed for one instruction. */
  private static final int MOST_STEPS = 64;

  private final Body body;
  private final Dominators dominators;
  /** What feeds a derivative or a wave op must be computed by the lanes that skip its branch too. */
  private final boolean[] pinned;

  private Sinking(Body body) {
    this.body = body;
    this.dominators = body.dominators();
    this.pinned = new boolean[body.function().valueIdLimit()];
  }

  public static void run(Body body) {
    if (body.branches()) {
      new Sinking(body).run();
    }
  }

  private void run() {
    for (BasicBlock block : body.flow().reversePostOrder().reversed()) {
      for (Instruction each = block.last(); each != null;) {
        Instruction previous = each.previous();
        if (body.effects().involvesLanes(each)) {
          pin(each);
        } else if (!pinned[each.id()] && each.opcode() != Opcode.PHI && place(each) instanceof BasicBlock place
            && body.effects().of(each).compareTo(Effect.LOOKUP) <= 0) {
          place.insertBefore(each, place.firstNonPhi());
        }
        each = previous;
      }
    }
  }

  private void pin(Instruction user) {
    List<Instruction> pending = new ArrayList<>();
    pending.add(user);
    while (!pending.isEmpty()) {
      Instruction instruction = pending.removeLast();
      for (int i = 0; i < instruction.operandCount(); i++) {
        if (instruction.operand(i) instanceof Instruction operand && !pinned[operand.id()]) {
          pinned[operand.id()] = true;
          pending.add(operand);
        }
      }
    }
  }

  /** The last block of the instruction's loop that comes before all its uses; null if that is its own. */
  private @Nullable BasicBlock place(Instruction instruction) {
    BasicBlock home = instruction.block();
    BasicBlock place = null;
    int steps = 0;
    for (Use use = instruction.firstUse(); use != null; use = use.next()) {
      BasicBlock needing = Edges.blockOf(use);
      place = place == null ? needing : place;
      while (!place.equals(home) && !(dominators.dominates(place, needing)
          && Objects.equals(body.loopOf(place), body.loopOf(home)))) {
        place = ++steps > MOST_STEPS ? home : Objects.requireNonNull(dominators.parent(place));
      }
      if (place.equals(home)) {
        return null;
      }
    }
    return place;
  }
}
