package dev.dxilkit.optimizer.flow;

import dev.dxilkit.ir.BasicBlock;
import dev.dxilkit.ir.Constant;
import dev.dxilkit.ir.Constants;
import dev.dxilkit.ir.Instruction;
import dev.dxilkit.ir.IrBuilder;
import dev.dxilkit.ir.Opcode;
import dev.dxilkit.ir.Type;
import dev.dxilkit.ir.Types;
import dev.dxilkit.ir.Use;
import dev.dxilkit.ir.Value;
import dev.dxilkit.ir.analysis.ControlFlow;
import dev.dxilkit.ir.analysis.Dominators;
import dev.dxilkit.optimizer.code.Body;
import dev.dxilkit.optimizer.code.Edges;
import dev.dxilkit.optimizer.ssa.Promotion;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/**
 * DXIL allows no loop with several entries. Each such loop gets one header, through which every edge to an entry goes,
 * and which switches on a number that the edge has set.
 */
public final class IrreducibleLoops {
  private final Body body;
  private final ControlFlow flow;
  private final Dominators dominators;
  private final IrBuilder builder;
  private final List<Instruction> locals = new ArrayList<>();

  private IrreducibleLoops(Body body) {
    this.body = body;
    this.flow = body.flow();
    this.dominators = body.dominators();
    this.builder = body.builder();
  }

  /** Tells whether there was any such loop. */
  public static boolean mend(Body body) {
    boolean changed = false;
    while (body.branches() && new IrreducibleLoops(body).mendOne()) {
      changed = true;
    }
    return changed;
  }

  private boolean mendOne() {
    for (BasicBlock block : flow.reversePostOrder()) {
      for (BasicBlock from : flow.predecessors(block)) {
        if (flow.position(from) > flow.position(block) && !dominators.dominates(block, from)) {
          join(entries(block));
          return true;
        }
      }
    }
    return false;
  }

  /** The entries of the largest cycle that has {@code first} but not its dominator. */
  private List<BasicBlock> entries(BasicBlock first) {
    Set<BasicBlock> cycle = reach(first, true);
    cycle.retainAll(reach(first, false));
    List<BasicBlock> entries = new ArrayList<>(cycle);
    entries.removeIf(block -> cycle.containsAll(flow.predecessors(block)));
    return entries;
  }

  private Set<BasicBlock> reach(BasicBlock start, boolean forwards) {
    BasicBlock above = Objects.requireNonNull(dominators.parent(start));
    Set<BasicBlock> reached = new LinkedHashSet<>();
    List<BasicBlock> pending = new ArrayList<>(List.of(start));
    while (!pending.isEmpty()) {
      BasicBlock block = pending.removeLast();
      if (!block.equals(above) && dominators.dominates(above, block) && reached.add(block)) {
        pending.addAll(forwards ? flow.successors(block) : flow.predecessors(block));
      }
    }
    return reached;
  }

  private void join(List<BasicBlock> entries) {
    Instruction selector = local(Types.I32);
    BasicBlock header = body.function().insertBlockAfter(new BasicBlock(""), entries.getFirst().previous());
    List<Value> cases = new ArrayList<>(List.of(builder.atEnd(header).load(Types.I32, selector, 0)));
    for (BasicBlock entry : entries) {
      Constant number = Constants.i32(cases.size() / 2);
      List<Use> edges = entry.uses();
      Map<BasicBlock, BasicBlock> detours = new LinkedHashMap<>();
      for (Use edge : edges) {
        edge.set(detours.computeIfAbsent(edge.user().block(),
            from -> body.function().insertBlockAfter(new BasicBlock(""), from)));
      }
      while (Edges.firstPhi(entry) instanceof Instruction phi) {
        Instruction local = local(phi.type());
        detours.forEach((from, detour) -> builder.atEnd(detour).store(Edges.incoming(phi, from), local, 0));
        phi.replaceWith(builder.after(phi).load(phi.type(), local, 0));
      }
      for (BasicBlock detour : detours.values()) {
        builder.atEnd(detour).store(number, selector, 0);
        builder.branch(header);
      }
      cases.addAll(cases.size() == 1 ? List.of(entry) : List.of(number, entry));
    }
    builder.atEnd(header).insert(new Instruction(Opcode.SWITCH, Types.VOID, cases.toArray(new Value[0])));
    Promotion.run(body.function(), locals);
    body.edgesChanged();
  }

  private Instruction local(Type type) {
    locals.add(builder.before(Objects.requireNonNull(body.function().entry().first())).alloca(type, 0));
    return locals.getLast();
  }
}
