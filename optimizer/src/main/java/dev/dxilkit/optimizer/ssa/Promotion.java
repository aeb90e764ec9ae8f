package dev.dxilkit.optimizer.ssa;

import dev.dxilkit.ir.BasicBlock;
import dev.dxilkit.ir.Constants;
import dev.dxilkit.ir.Function;
import dev.dxilkit.ir.Instruction;
import dev.dxilkit.ir.IrBuilder;
import dev.dxilkit.ir.Opcode;
import dev.dxilkit.ir.Type;
import dev.dxilkit.ir.Use;
import dev.dxilkit.ir.Value;
import dev.dxilkit.ir.analysis.ControlFlow;
import dev.dxilkit.ir.analysis.Dominators;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Turns each local that is only loaded and stored whole into SSA values, with phis at the dominance frontiers of its
 * stores. Some of the phis may be dead.
 */
public final class Promotion {
  private final Map<Value, Variable> variables;
  private final IrBuilder builder;
  private final ControlFlow flow;
  private final Dominators dominators;
  /** Whether a block loads or stores any of the variables, by block id. */
  private final boolean[] accessing;
  /** The new phis of each block, by block id. */
  private final List<List<Merge>> merges = new ArrayList<>();

  private static final class Variable {
    final Instruction alloca;
    Value current;

    Variable(Instruction alloca) {
      this.alloca = alloca;
      this.current = Constants.undef(alloca.sourceType());
    }
  }

  private record Merge(Variable variable, Instruction phi) {}

  private record Assignment(Variable variable, Value before) {}

  /** A block to enter or, without one, the number of assignments to keep on leaving a block. */
  private record Step(@Nullable BasicBlock block, int assignments) {}

  private Promotion(IrBuilder builder, Function function, Map<Value, Variable> variables) {
    this.builder = builder;
    this.variables = variables;
    this.flow = new ControlFlow(function);
    this.dominators = new Dominators(flow);
    this.accessing = new boolean[flow.idLimit()];
  }

  /** Promotes those of the allocas that are in the entry block, and tells whether any went. No block may be dead. */
  public static boolean run(Function function, List<Instruction> locals) {
    return run(new IrBuilder(function.module()), function, locals);
  }

  /** The same, for a caller whose builder must see each new phi. */
  public static boolean run(IrBuilder builder, Function function, List<Instruction> locals) {
    Map<Value, Variable> variables = new LinkedHashMap<>();
    boolean needsPhis = false;
    for (Instruction local : locals) {
      if (local.block().equals(function.entry()) && isOnlyAccessedAs(local.sourceType(), local)) {
        variables.put(local, new Variable(local));
        for (Use use = local.firstUse(); use != null; use = use.next()) {
          needsPhis |= use.user().opcode() == Opcode.STORE && !use.user().block().equals(local.block());
        }
      }
    }
    if (needsPhis) {
      Promotion promotion = new Promotion(builder, function, variables);
      promotion.placePhis();
      promotion.rename(function.entry());
    } else if (!variables.isEmpty()) {
      replaceAccesses(function.entry(), variables, new ArrayList<>());
    }
    for (Variable variable : variables.values()) {
      // Loads are left only where all stores were in the entry block.
      for (Instruction load : variable.alloca.users()) {
        load.replaceAllUsesWith(variable.current);
        load.erase();
      }
      variable.alloca.erase();
    }
    return !variables.isEmpty();
  }

  /** Whether a pointer is only used to load and store values of one type. */
  public static boolean isOnlyAccessedAs(Type type, Instruction pointer) {
    for (Use use = pointer.firstUse(); use != null; use = use.next()) {
      Instruction user = use.user();
      boolean load = user.opcode() == Opcode.LOAD && user.type().equals(type);
      boolean store = user.opcode() == Opcode.STORE && use.index() == 1 && user.operand(0).type().equals(type);
      if (!load && !store) {
        return false;
      }
    }
    return true;
  }

  private static @Nullable Variable accessedBy(Instruction instruction, Map<Value, Variable> variables) {
    boolean access = instruction.opcode() == Opcode.LOAD || instruction.opcode() == Opcode.STORE;
    return access && instruction.pointer() instanceof Instruction pointer ? variables.get(pointer) : null;
  }

  private Map<Variable, PhiPlaces.Accesses> findAccesses(PhiPlaces places) {
    Map<Variable, PhiPlaces.Accesses> accesses = new LinkedHashMap<>();
    for (Variable variable : variables.values()) {
      accesses.put(variable, places.new Accesses());
      for (Use use = variable.alloca.firstUse(); use != null; use = use.next()) {
        accessing[use.user().block().id()] = true;
      }
    }
    for (BasicBlock block : flow.reversePostOrder()) {
      for (Instruction instruction : instructionsToSee(block)) {
        if (accessedBy(instruction, variables) instanceof Variable variable) {
          Objects.requireNonNull(accesses.get(variable)).note(instruction);
        }
      }
    }
    return accesses;
  }

  private Iterable<Instruction> instructionsToSee(BasicBlock block) {
    return accessing[block.id()] ? block : List.of();
  }

  private void placePhis() {
    for (int i = 0; i < accessing.length; i++) {
      merges.add(new ArrayList<>(0));
    }
    PhiPlaces places = new PhiPlaces(flow, dominators);
    for (Map.Entry<Variable, PhiPlaces.Accesses> entry : findAccesses(places).entrySet()) {
      Instruction local = entry.getKey().alloca;
      for (BasicBlock block : places.of(entry.getValue())) {
        Instruction phi = builder.before(Objects.requireNonNull(block.first())).phi(local.sourceType());
        phi.setOffset(local.offset());
        merges.get(block.id()).add(new Merge(entry.getKey(), phi));
      }
    }
  }

  private void rename(BasicBlock entry) {
    List<Assignment> assignments = new ArrayList<>();
    Deque<Step> steps = new ArrayDeque<>();
    steps.push(new Step(entry, 0));
    while (!steps.isEmpty()) {
      Step step = steps.pop();
      BasicBlock block = step.block();
      if (block == null) {
        while (assignments.size() > step.assignments()) {
          Assignment undone = assignments.removeLast();
          undone.variable().current = undone.before();
        }
        continue;
      }
      steps.push(new Step(null, assignments.size()));
      renameIn(block, assignments);
      for (BasicBlock child : dominators.children(block)) {
        steps.push(new Step(child, 0));
      }
    }
  }

  private void renameIn(BasicBlock block, List<Assignment> assignments) {
    for (Merge merge : merges.get(block.id())) {
      assign(merge.variable(), merge.phi(), assignments);
    }
    replaceAccesses(instructionsToSee(block), variables, assignments);
    for (BasicBlock successor : flow.successors(block)) {
      for (Merge merge : merges.get(successor.id())) {
        merge.phi().addIncoming(merge.variable().current, block);
      }
    }
  }

  private static void replaceAccesses(Iterable<Instruction> instructions, Map<Value, Variable> variables,
      List<Assignment> assignments) {
    for (Instruction instruction : instructions) {
      Variable variable = accessedBy(instruction, variables);
      if (variable == null) {
        continue;
      }
      if (instruction.opcode() == Opcode.STORE) {
        assign(variable, instruction.operand(0), assignments);
      } else {
        instruction.replaceAllUsesWith(variable.current);
      }
      instruction.erase();
    }
  }

  private static void assign(Variable variable, Value value, List<Assignment> assignments) {
    assignments.add(new Assignment(variable, variable.current));
    variable.current = value;
  }
}
