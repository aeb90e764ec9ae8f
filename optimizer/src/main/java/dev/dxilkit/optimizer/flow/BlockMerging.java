package dev.dxilkit.optimizer.flow;

import dev.dxilkit.ir.BasicBlock;
import dev.dxilkit.ir.Instruction;
import dev.dxilkit.ir.MdNode;
import dev.dxilkit.ir.Use;
import dev.dxilkit.ir.Value;
import dev.dxilkit.ir.analysis.ControlFlow;
import dev.dxilkit.optimizer.code.Body;
import dev.dxilkit.optimizer.code.Edges;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Joins blocks that always run together, leads edges past empty blocks, and turns small diamonds into selects. */
public final class BlockMerging {
  /** A longer block than this can be no arm of a diamond. */
  private static final int SHORT = 8;
  /** Each change of an entry searches its phi, so the widest ones are left alone. */
  private static final int MOST_ENTRIES = 512;
  private static final int MOST_WIDENED = 48;

  /** A walk over this many instructions is a fair price for what one flattened diamond may still save. */
  private static final int WORTH_A_WALK = 300;

  private final Body body;
  private final ControlFlow flow;
  private final boolean[] headers;
  private final @Nullable Diamonds diamonds;
  private boolean changed;
  private int flattened;

  private BlockMerging(Body body, boolean selects) {
    this.body = body;
    this.flow = body.flow();
    this.headers = new boolean[flow.idLimit()];
    this.diamonds = selects ? new Diamonds(body) : null;
    for (BasicBlock block : flow.blocks()) {
      headers[block.id()] = Body.isCycleEntry(flow, block);
    }
  }

  /** Merges, with {@code selects} diamonds too, and tells whether the new values are worth simplifying. */
  public static boolean run(Body body, boolean selects) {
    return body.branches() && new BlockMerging(body, selects).run();
  }

  private boolean run() {
    List<BasicBlock> order = flow.reversePostOrder();
    absorbAll(order);
    // Backwards, an inner diamond goes before the one around it.
    for (int i = order.size() - 1; diamonds != null && i >= 0; i--) {
      BasicBlock block = order.get(i);
      while (block.isLinked() && diamonds.flatten(block)) {
        changed = true;
        flattened++;
        absorbSuccessors(block, SHORT);
      }
    }
    if (flattened > 0) {
      absorbAll(order);
    }
    for (int i = order.size() - 1; i > 0; i--) {
      if (order.get(i).isLinked()) {
        bypass(order.get(i));
      }
    }
    if (changed) {
      body.edgesChanged();
    }
    return (long) flattened * WORTH_A_WALK > body.function().valueIdLimit();
  }

  /** Forwards, each instruction of a chain moves once. */
  private void absorbAll(List<BasicBlock> order) {
    for (int i = 0; i < order.size(); i++) {
      absorbSuccessors(order.get(i), Integer.MAX_VALUE);
    }
  }

  private static boolean isLonger(BasicBlock block, int length) {
    Instruction rest = length == Integer.MAX_VALUE ? null : block.firstNonPhi();
    for (int i = 0; i < length && rest != null; i++) {
      rest = rest.next();
    }
    return rest != null;
  }

  private void absorbSuccessors(BasicBlock block, int longest) {
    while (block.isLinked() && Edges.onlySuccessor(block) instanceof BasicBlock next && next.hasOneUse()
        && !isLonger(next, longest)) {
      while (Edges.firstPhi(next) instanceof Instruction phi) {
        phi.replaceWith(phi.operand(0));
      }
      block.terminator().erase();
      while (next.first() instanceof Instruction moved) {
        block.append(moved);
      }
      Instruction end = block.terminator();
      for (int i = 0; i < end.operandCount(); i++) {
        if (end.operand(i) instanceof BasicBlock successor) {
          successor.replaceIncomingBlock(next, block);
        }
      }
      next.erase();
      changed = true;
    }
  }

  /** Removes a block that has only phis and a jump. */
  private void bypass(BasicBlock block) {
    BasicBlock target = Edges.onlySuccessor(block);
    Instruction end = block.terminator();
    if (target == null || headers[block.id()] || !block.firstNonPhi().equals(end) || !phisFit(block, target)) {
      return;
    }
    // Lanes meet again where a loop has one way in and one way back. A second back edge may read as an inner loop.
    if (headers[target.id()] && !(Edges.onlyPredecessor(block) instanceof BasicBlock from && !endsLoop(from))) {
      return;
    }
    MdNode hint = end.attachments().get(Edges.LOOP_HINT);
    for (Instruction phi = Edges.firstPhi(target); phi != null; phi = Edges.nextPhi(phi)) {
      Value value = Edges.incoming(phi, block);
      phi.removeIncoming(phi.incomingIndex(block));
      for (Use edge = block.firstUse(); edge != null; edge = edge.next()) {
        phi.addIncoming(along(value, block, edge.user().block()), edge.user().block());
      }
    }
    while (block.firstUse() instanceof Use edge) {
      if (hint != null && headers[target.id()]) {
        edge.user().setAttachments(edge.user().attachments().with(Edges.LOOP_HINT, hint));
      }
      edge.set(target);
    }
    block.erase();
    changed = true;
  }

  private boolean endsLoop(BasicBlock block) {
    for (BasicBlock successor : block.successors()) {
      if (flow.position(successor) <= flow.position(block)) {
        return true;
      }
    }
    return false;
  }

  private static Value along(Value value, BasicBlock block, BasicBlock from) {
    return value instanceof Instruction phi && phi.block().equals(block) ? Edges.incoming(phi, from) : value;
  }

  private static int phiCount(BasicBlock block) {
    int count = 0;
    for (Instruction phi = Edges.firstPhi(block); phi != null; phi = Edges.nextPhi(phi)) {
      count++;
    }
    return count;
  }

  /** Whether only the target's phis need the block's, and no edge would have to bring them a second value. */
  private static boolean phisFit(BasicBlock block, BasicBlock target) {
    if (Edges.firstPhi(target) instanceof Instruction first && first.operandCount() > MOST_ENTRIES) {
      return false;
    }
    // Each of the target's phis would get an entry for each edge, even where the block has no phi for it.
    if (!block.hasOneUse() && phiCount(target) - phiCount(block) > MOST_WIDENED) {
      return false;
    }
    for (Instruction phi = Edges.firstPhi(block); phi != null; phi = Edges.nextPhi(phi)) {
      for (Use use = phi.firstUse(); use != null; use = use.next()) {
        if (!use.user().block().equals(target) || !Edges.blockOf(use).equals(block)) {
          return false;
        }
      }
    }
    for (Use edge = block.firstUse(); edge != null; edge = edge.next()) {
      BasicBlock from = edge.user().block();
      for (Instruction phi = Edges.firstPhi(target); phi != null; phi = Edges.nextPhi(phi)) {
        int direct = phi.incomingIndex(from);
        if (direct < 0) {
          break;
        }
        if (!phi.operand(direct).equals(along(Edges.incoming(phi, block), block, from))) {
          return false;
        }
      }
    }
    return true;
  }
}
