package dev.dxilkit.llvm.clang;

import dev.dxilkit.ir.BasicBlock;
import dev.dxilkit.ir.Function;
import dev.dxilkit.ir.Instruction;
import dev.dxilkit.ir.analysis.ControlFlow;
import dev.dxilkit.ir.analysis.Dominators;
import dev.dxilkit.ir.analysis.Loops;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Finds the barriers, and the loops with barriers, of which a thread meets only one: those that lie in the same loop,
 * or in alternative loops, and have equally many barriers and such loops on the longest path to them.
 */
final class Alternatives {
  private final Map<Long, List<Instruction>> barriers = new LinkedHashMap<>();
  private final Map<Long, List<BasicBlock>> headers = new LinkedHashMap<>();
  /** For each loop with a barrier, the first of its alternatives. */
  private final Map<Integer, Integer> leaders = new HashMap<>();

  /** {@code holders} are the blocks of {@code function} that call {@code barrier}. */
  Alternatives(Function function, Function barrier, Set<BasicBlock> holders) {
    ControlFlow flow = new ControlFlow(function);
    Loops loops = new Loops(flow, new Dominators(flow));
    boolean[] waits = new boolean[flow.idLimit()];
    for (BasicBlock holder : holders) {
      for (int loop = loops.innermost(holder); loop != Loops.NONE && !waits[loop]; loop = loops.parent(loop)) {
        waits[loop] = true;
      }
    }
    int[] passed = new int[waits.length];
    for (BasicBlock block : flow.reversePostOrder()) {
      int count = 0;
      // A block that branches back here has not been counted yet, and adds nothing.
      for (BasicBlock predecessor : flow.predecessors(block)) {
        count = Math.max(count, passed[predecessor.id()]);
      }
      if (waits[block.id()]) {
        leaders.put(block.id(), add(headers, loops.parent(block.id()), count++, block).id());
      }
      for (Instruction call = holders.contains(block) ? block.first() : null; call != null; call = call.next()) {
        if (barrier.equals(call.calledFunction())) {
          add(barriers, loops.innermost(block), count++, call);
        }
      }
      passed[block.id()] = count;
    }
  }

  /** Adds to a group, and gives its first member. */
  private <T> T add(Map<Long, List<T>> groups, int loop, int count, T member) {
    long key = (long) leaders.getOrDefault(loop, Loops.NONE) << Integer.SIZE | count;
    List<T> group = groups.computeIfAbsent(key, absent -> new ArrayList<>());
    group.add(member);
    return group.getFirst();
  }

  /** The groups of two or more barriers, from first to last. */
  List<List<Instruction>> barriers() {
    return severalOnly(barriers);
  }

  /** The groups of two or more loops, by their headers. */
  List<List<BasicBlock>> loops() {
    return severalOnly(headers);
  }

  private static <T> List<List<T>> severalOnly(Map<Long, List<T>> groups) {
    List<List<T>> several = new ArrayList<>(groups.values());
    several.removeIf(group -> group.size() == 1);
    return several;
  }
}
