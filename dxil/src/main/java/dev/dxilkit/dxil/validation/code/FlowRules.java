package dev.dxilkit.dxil.validation.code;

import dev.dxilkit.dxil.validation.context.FunctionFacts;
import dev.dxilkit.dxil.validation.context.Phrases;
import dev.dxilkit.dxil.validation.context.ValidatedModule;
import dev.dxilkit.dxil.validation.rules.Rule;
import dev.dxilkit.ir.BasicBlock;
import dev.dxilkit.ir.Function;
import dev.dxilkit.ir.analysis.ControlFlow;
import dev.dxilkit.ir.analysis.Dominators;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Loops and recursion. */
public final class FlowRules {
  private FlowRules() {}

  /** Checks that each loop of a function has one entry and an exit. */
  public static void checkLoops(ValidatedModule validated, ControlFlow flow, Dominators dominators) {
    boolean hasLoop = false;
    for (BasicBlock block : flow.reversePostOrder()) {
      for (BasicBlock target : flow.successors(block)) {
        if (flow.position(target) <= flow.position(block)) {
          hasLoop = true;
          if (!dominators.dominates(target, block)) {
            validated.report(Rule.FLOW_REDUCIBLE, block.terminator(),
                "this branch closes a loop that can be entered at more than one block; give the loop one header");
          }
        }
      }
    }
    if (!hasLoop) {
      return;
    }
    boolean[] reachesExit = reachingAnExit(flow, null);
    for (BasicBlock block : flow.reversePostOrder().reversed()) {
      if (!reachesExit[block.id()]) {
        validated.report(Rule.FLOW_DEAD_LOOP, block.terminator(), "this loop has no exit");
        return;
      }
    }
  }

  /** By block id, whether some path leaves the function from there without passing through {@code avoided}. */
  public static boolean[] reachingAnExit(ControlFlow flow, @Nullable BasicBlock avoided) {
    boolean[] reaches = new boolean[flow.idLimit()];
    Deque<BasicBlock> pending = new ArrayDeque<>();
    for (BasicBlock block : flow.blocks()) {
      if (flow.successors(block).isEmpty()) {
        pending.add(block);
      }
    }
    while (!pending.isEmpty()) {
      BasicBlock block = pending.remove();
      if (!reaches[block.id()] && !block.equals(avoided)) {
        reaches[block.id()] = true;
        pending.addAll(flow.predecessors(block));
      }
    }
    return reaches;
  }

  /** The functions that the roots reach, the roots too, each after those that it calls. Reports recursion if asked. */
  public static List<FunctionFacts> calleesFirst(ValidatedModule validated, List<FunctionFacts> roots,
      boolean reportRecursion) {
    List<FunctionFacts> order = new ArrayList<>();
    Set<FunctionFacts> started = new HashSet<>();
    Map<FunctionFacts, Iterator<Function>> open = new HashMap<>();
    Deque<FunctionFacts> stack = new ArrayDeque<>();
    for (FunctionFacts root : roots) {
      if (started.add(root)) {
        stack.push(root);
        open.put(root, root.callees().iterator());
      }
      while (!stack.isEmpty()) {
        FunctionFacts caller = stack.element();
        Iterator<Function> callees = Objects.requireNonNull(open.get(caller));
        if (!callees.hasNext()) {
          open.remove(caller);
          order.add(stack.pop());
          continue;
        }
        FunctionFacts callee = validated.facts(callees.next());
        if (started.add(callee)) {
          stack.push(callee);
          open.put(callee, callee.callees().iterator());
        } else if (reportRecursion && open.containsKey(callee)) {
          validated.report(Rule.FLOW_NO_RECURSION, caller.function(),
              "the call of " + Phrases.name(callee.function()) + " is recursive, and DXIL has no stack for that");
        }
      }
    }
    return order;
  }
}
