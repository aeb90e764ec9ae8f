package dev.dxilkit.llvm.simplify;

import dev.dxilkit.ir.BasicBlock;
import dev.dxilkit.ir.ByteStrings;
import dev.dxilkit.ir.Function;
import dev.dxilkit.ir.Instruction;
import dev.dxilkit.llvm.unit.Unit;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Checks, before anything is copied, that all calls can be inlined. */
final class CallGraph {
  /** The most instructions that inlining may add to a module. */
  static final long GROWTH_LIMIT = 1_000_000;

  private final Unit unit;
  /** The instructions of each finished function once all its calls are inlined. */
  private final Map<Function, Long> sizes = new LinkedHashMap<>();
  private final Set<Function> entered = new HashSet<>();
  private long written;

  private static final class Frame {
    final Function function;
    final List<Instruction> calls = new ArrayList<>();
    int next;
    long size;

    Frame(Function function) {
      this.function = function;
    }
  }

  private CallGraph(Unit unit) {
    this.unit = unit;
  }

  /** The definitions that {@code roots} reach. Refuses recursion and growth past the limit. */
  static Set<Function> reachedFrom(Unit unit, List<Function> roots) {
    CallGraph graph = new CallGraph(unit);
    long total = 0;
    for (Function root : roots) {
      total += graph.sizeOf(root);
      if (total - graph.written > GROWTH_LIMIT) {
        throw unit.error(root, "inlining the calls of '" + ByteStrings.decode(root.name())
            + "' would add more than the limit of " + GROWTH_LIMIT + " instructions");
      }
    }
    return graph.sizes.keySet();
  }

  private long sizeOf(Function root) {
    Deque<Frame> stack = new ArrayDeque<>();
    if (entered.add(root)) {
      stack.push(enter(root));
    }
    while (!stack.isEmpty()) {
      Frame frame = stack.element();
      if (frame.next == frame.calls.size()) {
        sizes.put(stack.pop().function, frame.size);
        continue;
      }
      Instruction call = frame.calls.get(frame.next);
      Function callee = (Function) call.callee();
      Long size = sizes.get(callee);
      if (size != null) {
        frame.size = Math.min(frame.size + size, Integer.MAX_VALUE);
        frame.next++;
      } else if (entered.add(callee)) {
        stack.push(enter(callee));
      } else {
        throw unit.error(call, "'" + ByteStrings.decode(callee.name()) + "' is recursive, which DXIL does not allow");
      }
    }
    return sizes.getOrDefault(root, 0L);
  }

  private Frame enter(Function function) {
    Frame frame = new Frame(function);
    for (BasicBlock block = function.firstBlock(); block != null; block = block.next()) {
      for (Instruction instruction = block.first(); instruction != null; instruction = instruction.next()) {
        frame.size++;
        if (instruction.calledFunction() instanceof Function callee && !callee.isDeclaration()) {
          if (!callee.valueType().equals(instruction.callSite().type())) {
            throw unit.error(instruction,
                "this call does not have the type of '" + ByteStrings.decode(callee.name()) + "'");
          }
          frame.calls.add(instruction);
        }
      }
    }
    written += frame.size;
    return frame;
  }
}
