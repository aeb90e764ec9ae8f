package dev.dxilkit.optimizer.ssa;

import dev.dxilkit.ir.BasicBlock;
import dev.dxilkit.ir.Instruction;
import dev.dxilkit.ir.Opcode;
import dev.dxilkit.ir.analysis.ControlFlow;
import dev.dxilkit.ir.analysis.Dominators;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds where a local needs phis: in the iterated dominance frontier of its stores, unless it is dead there. */
final class PhiPlaces {
  /** The most entries in a function's dominance frontiers. Only loops that nest over a thousand deep reach it. */
  private static final int FRONTIER_LIMIT = 2_000_000;

  private final ControlFlow flow;
  private final Dominators dominators;
  private final List<List<BasicBlock>> frontiers = new ArrayList<>();
  /** By position in reverse post-order: a position that no path from there goes below. */
  private final int[] lowestReach;
  /** By block id: the last {@link Accesses} that was given a phi there. */
  private final Accesses[] placed;

  /** Where one local is loaded and stored. Accesses must be noted in reverse post-order. */
  final class Accesses {
    private final List<BasicBlock> storingBlocks = new ArrayList<>();
    /** The last position of a block that loads the local before storing it, or -1. */
    private int lastLoad = -1;
    /** The block of a store that comes before every other access, if there is one. */
    private @Nullable BasicBlock home;

    void note(Instruction access) {
      BasicBlock block = access.block();
      if (!storingBlocks.isEmpty() && storingBlocks.getLast().equals(block)) {
        return;
      }
      boolean first = storingBlocks.isEmpty() && lastLoad < 0;
      if (access.opcode() == Opcode.STORE) {
        storingBlocks.add(block);
        home = first ? block : home;
      } else {
        lastLoad = flow.position(block);
      }
      home = home != null && dominators.dominates(home, block) ? home : null;
    }

    private boolean mayBeLiveAt(BasicBlock block) {
      return lowestReach[flow.position(block)] <= lastLoad
          && (home == null || (!home.equals(block) && dominators.dominates(home, block)));
    }
  }

  PhiPlaces(ControlFlow flow, Dominators dominators) {
    this.flow = flow;
    this.dominators = dominators;
    this.lowestReach = new int[flow.idLimit()];
    this.placed = new Accesses[lowestReach.length];
    findFrontiers();
    findReach();
  }

  private void findFrontiers() {
    for (int i = 0; i < placed.length; i++) {
      frontiers.add(new ArrayList<>(0));
    }
    int entries = 0;
    for (BasicBlock block : flow.blocks()) {
      BasicBlock parent = dominators.parent(block);
      for (BasicBlock predecessor : flow.predecessors(block)) {
        for (BasicBlock above = predecessor; above != null && !above.equals(parent); above = dominators.parent(above)) {
          List<BasicBlock> frontier = frontiers.get(above.id());
          if (!frontier.isEmpty() && frontier.getLast().equals(block)) {
            break;
          }
          frontier.add(block);
          entries++;
        }
      }
      if (entries > FRONTIER_LIMIT) {
        throw block.function().module().error(block.terminator(),
            "the loops of this function nest too deeply: the limit is a thousand");
      }
    }
  }

  private void findReach() {
    List<BasicBlock> order = flow.reversePostOrder();
    int lowest = order.size();
    for (int position = order.size() - 1; position >= 0; position--) {
      lowest = Math.min(lowest, position);
      for (BasicBlock successor : flow.successors(order.get(position))) {
        lowest = Math.min(lowest, flow.position(successor));
      }
      lowestReach[position] = lowest;
    }
    // From there, paths can go back further.
    for (int position = 0; position < order.size(); position++) {
      lowestReach[position] = lowestReach[lowestReach[position]];
    }
  }

  /** The blocks that need a phi. Some of the phis may still be dead. */
  List<BasicBlock> of(Accesses accesses) {
    List<BasicBlock> blocks = new ArrayList<>();
    List<BasicBlock> pending = new ArrayList<>(accesses.lastLoad < 0 ? List.of() : accesses.storingBlocks);
    while (!pending.isEmpty()) {
      for (BasicBlock block : frontiers.get(pending.removeLast().id())) {
        if (!accesses.equals(placed[block.id()]) && accesses.mayBeLiveAt(block)) {
          placed[block.id()] = accesses;
          blocks.add(block);
          pending.add(block);
        }
      }
    }
    return blocks;
  }
}
