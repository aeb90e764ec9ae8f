package dev.dxilkit.llvm.simplify;

import dev.dxilkit.dxil.op.Intrinsic;
import dev.dxilkit.dxil.op.OpFunctions;
import dev.dxilkit.ir.Argument;
import dev.dxilkit.ir.Attribute;
import dev.dxilkit.ir.BasicBlock;
import dev.dxilkit.ir.ByteStrings;
import dev.dxilkit.ir.Constant;
import dev.dxilkit.ir.Constants;
import dev.dxilkit.ir.Function;
import dev.dxilkit.ir.Instruction;
import dev.dxilkit.ir.IrBuilder;
import dev.dxilkit.ir.Opcode;
import dev.dxilkit.ir.TrackedValue;
import dev.dxilkit.ir.Types;
import dev.dxilkit.ir.Use;
import dev.dxilkit.ir.Value;
import dev.dxilkit.llvm.unit.Intrinsics;
import dev.dxilkit.llvm.unit.Inventory;
import dev.dxilkit.llvm.unit.Unit;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Inlines every call of a defined function, even one marked {@code noinline}: DXIL cannot pass pointers, handles or
 * structs. Afterwards only the given functions are defined, and their allocas are in their entry blocks.
 */
public final class Inliner {
  private final IrBuilder builder;
  private final Function caller;
  /** Taken from the end, so that splitting a block at a call moves each instruction once. */
  private final List<Instruction> pending = new ArrayList<>();
  /** The terminators that a split has moved, with the blocks by which phis still name them. */
  private final Map<Instruction, BasicBlock> moved = new HashMap<>();

  private Inliner(Unit unit, Function caller) {
    this.builder = unit.builder();
    this.caller = caller;
  }

  public static void inlineInto(Unit unit, List<Function> roots) {
    boolean hasCalls = false;
    for (Function function : unit.definitions()) {
      hasCalls |= function.hasUses();
    }
    for (Function function : hasCalls ? CallGraph.reachedFrom(unit, roots) : roots) {
      UnreachableCode.remove(unit, function);
    }
    for (int i = 0; hasCalls && i < roots.size(); i++) {
      new Inliner(unit, roots.get(i)).run();
    }
    Set<Function> kept = new HashSet<>(roots);
    for (Function function : unit.definitions()) {
      if (!kept.contains(function)) {
        unit.module().remove(function);
      }
    }
    hoistLocals(unit);
    refuseOtherCalls(unit);
  }

  private static void hoistLocals(Unit unit) {
    for (Instruction local : unit.inventory().all(Inventory.Kind.LOCAL).reversed()) {
      BasicBlock entry = local.function().entry();
      if (local.operand(0) instanceof Constant && !local.equals(entry.first())) {
        entry.insertBefore(local, entry.first());
      }
    }
  }

  /** What is left must call an intrinsic or an op or, in a library, an imported function. */
  private static void refuseOtherCalls(Unit unit) {
    for (Instruction call : unit.inventory().all(Inventory.Kind.INDIRECT_CALL)) {
      if (!(call.calledFunction() instanceof Function callee && callee.isDeclaration())) {
        throw unit.error(call, "DXIL has no indirect calls");
      }
    }
    for (Function function : unit.module().functions()) {
      Use use = function.firstUse();
      if (use != null && function.isDeclaration() && !unit.target().isLibrary() && !function.isIntrinsic()
          && !OpFunctions.isOpFunction(function)) {
        throw unit.error(use.user(), "'" + ByteStrings.decode(function.name()) + "' is called but not defined");
      }
    }
  }

  private void run() {
    for (Instruction instruction : caller.instructions()) {
      noteCall(instruction);
    }
    while (!pending.isEmpty()) {
      inline(pending.removeLast());
    }
    updatePhis();
  }

  /** Leaves the phis for later, since one of them may have an input for each of thousands of calls. */
  private BasicBlock splitBefore(Instruction call) {
    BasicBlock head = call.block();
    moved.putIfAbsent(head.terminator(), head);
    BasicBlock tail = caller.insertBlockAfter(new BasicBlock(""), head);
    for (Instruction instruction = call; instruction != null;) {
      Instruction following = instruction.next();
      tail.append(instruction);
      instruction = following;
    }
    return tail;
  }

  private void updatePhis() {
    Map<BasicBlock, Map<BasicBlock, BasicBlock>> renamings = new HashMap<>();
    moved.forEach((terminator, origin) -> {
      for (BasicBlock successor : terminator.block().successors()) {
        renamings.computeIfAbsent(successor, block -> new HashMap<>()).put(origin, terminator.block());
      }
    });
    renamings.forEach((block, renaming) -> {
      for (Instruction phi = block.first(); phi != null && phi.opcode() == Opcode.PHI; phi = phi.next()) {
        for (int i = 0; i < phi.operandCount(); i++) {
          phi.setIncomingBlock(i, renaming.getOrDefault(phi.incomingBlock(i), phi.incomingBlock(i)));
        }
      }
    });
  }

  private void noteCall(Instruction instruction) {
    if (instruction.calledFunction() instanceof Function callee && !callee.isDeclaration()) {
      pending.add(instruction);
    }
  }

  private void inline(Instruction call) {
    Function callee = (Function) call.callee();
    Value[] values = new Value[callee.valueIdLimit()];
    for (Argument parameter : callee.arguments()) {
      values[parameter.id()] = argument(call, parameter);
    }
    BasicBlock[] blocks = new BasicBlock[callee.blockIdLimit()];
    BasicBlock head = call.block();
    boolean straight = callee.entry().next() == null;
    BasicBlock tail = straight ? head : splitBefore(call);
    List<Instruction> copies = new ArrayList<>(values.length);
    BasicBlock current = head;
    for (BasicBlock block = callee.firstBlock(); block != null; block = block.next()) {
      if (block.previous() != null) {
        current = caller.insertBlockAfter(new BasicBlock(block.name()), current);
      }
      blocks[block.id()] = current;
      for (Instruction original = block.first(); original != null; original = original.next()) {
        Instruction copy = original.copyWith(original.type(), original.operands());
        copy.setName(original.name());
        values[original.id()] = (straight ? builder.before(call) : builder.atEnd(current)).insert(copy);
        copies.add(copy);
      }
    }
    List<Instruction> returns = new ArrayList<>();
    for (Instruction copy : copies) {
      // A call through a parameter stays indirect, and is refused: it was not checked for recursion.
      noteCall(copy);
      remap(copy, values, blocks);
      if (copy.opcode() == Opcode.RET) {
        returns.add(copy);
      }
    }
    call.replaceAllUsesWith(result(call, returns));
    call.erase();
    for (Instruction exit : returns) {
      if (!straight) {
        builder.before(exit).branch(tail);
      }
      exit.erase();
    }
  }

  /** What the callee sees: for a {@code byval} parameter, a copy of the caller's object. */
  private Value argument(Instruction call, Argument parameter) {
    Value argument = call.operand(parameter.index());
    Attribute byValue = parameter.function().attributes().parameter(parameter.index()).get("byval");
    if (byValue == null || byValue.type() == null) {
      return argument;
    }
    Instruction copy = builder.before(call).alloca(byValue.type(), 0);
    Value size = Constants.i64(builder.module().dataLayout().sizeOf(byValue.type()));
    Intrinsics.call(builder, Intrinsic.MEMCPY, List.of(copy.type(), argument.type(), Types.I64), Types.VOID, copy,
        argument, size, Constants.FALSE);
    return copy;
  }

  private static void remap(Instruction copy, Value[] values, BasicBlock[] blocks) {
    for (int i = 0; i < copy.operandCount(); i++) {
      Value operand = copy.operand(i);
      if (operand instanceof BasicBlock block) {
        copy.setOperand(i, blocks[block.id()]);
      } else if (operand instanceof Instruction || operand instanceof Argument) {
        copy.setOperand(i, values[((TrackedValue) operand).id()]);
      }
      if (copy.opcode() == Opcode.PHI) {
        copy.setIncomingBlock(i, blocks[copy.incomingBlock(i).id()]);
      }
    }
  }

  private Value result(Instruction call, List<Instruction> returns) {
    if (!call.hasUses() || returns.isEmpty()) {
      return Constants.poison(call.type());
    }
    if (returns.size() == 1) {
      return returns.getFirst().operand(0);
    }
    Instruction merge = builder.before(call).phi(call.type());
    for (Instruction exit : returns) {
      merge.addIncoming(exit.operand(0), exit.block());
    }
    return merge;
  }
}
