package dev.dxilkit.compiler.simplify;

import dev.dxilkit.compiler.unit.Intrinsics;
import dev.dxilkit.compiler.unit.Unit;
import dev.dxilkit.ir.Argument;
import dev.dxilkit.ir.Attribute;
import dev.dxilkit.ir.BasicBlock;
import dev.dxilkit.ir.Constant;
import dev.dxilkit.ir.Constants;
import dev.dxilkit.ir.Function;
import dev.dxilkit.ir.Instruction;
import dev.dxilkit.ir.IrBuilder;
import dev.dxilkit.ir.Opcode;
import dev.dxilkit.ir.TrackedValue;
import dev.dxilkit.ir.Types;
import dev.dxilkit.ir.Value;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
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

  private Inliner(Unit unit, Function caller) {
    this.builder = unit.builder();
    this.caller = caller;
  }

  public static void inlineInto(Unit unit, List<Function> roots) {
    for (Function function : CallGraph.reachedFrom(unit, roots)) {
      UnreachableCode.remove(unit, function);
    }
    for (Function root : roots) {
      new Inliner(unit, root).run();
    }
    Set<Function> kept = new HashSet<>(roots);
    for (Function function : unit.module().functions()) {
      if (!function.isDeclaration() && !kept.contains(function)) {
        unit.module().remove(function);
      }
    }
  }

  private void run() {
    for (Instruction instruction : caller.instructions()) {
      adopt(instruction);
    }
    while (!pending.isEmpty()) {
      inline(pending.removeLast());
    }
  }

  private void adopt(Instruction instruction) {
    Function callee = instruction.calledFunction();
    if (callee != null && !callee.isDeclaration()) {
      pending.add(instruction);
    } else if (instruction.opcode() == Opcode.ALLOCA && instruction.operand(0) instanceof Constant) {
      hoist(instruction);
    }
  }

  private void hoist(Instruction alloca) {
    if (!alloca.equals(caller.entry().first())) {
      caller.entry().insertBefore(alloca, caller.entry().first());
    }
  }

  private void inline(Instruction call) {
    Function callee = (Function) call.callee();
    Value[] values = new Value[callee.numberValues()];
    for (Argument parameter : callee.arguments()) {
      values[parameter.id()] = argument(call, parameter);
    }
    BasicBlock[] blocks = new BasicBlock[callee.numberBlocks()];
    BasicBlock head = call.block();
    boolean straight = blocks.length == 1;
    BasicBlock tail = straight ? head : head.splitBefore(call, "");
    List<Instruction> copies = new ArrayList<>(values.length);
    BasicBlock current = head;
    for (BasicBlock block = callee.firstBlock(); block != null; block = block.next()) {
      if (block.id() != 0) {
        current = caller.insertBlockAfter(new BasicBlock(block.name()), current);
      }
      blocks[block.id()] = current;
      for (Instruction original = block.first(); original != null; original = original.next()) {
        Instruction copy = original.copyWith(original.type(), original.operands());
        copy.setName(original.name());
        values[original.id()] = current.insertBefore(copy, straight ? call : null);
        copies.add(copy);
      }
    }
    List<Instruction> returns = new ArrayList<>();
    for (Instruction copy : copies) {
      remap(copy, values, blocks);
      adopt(copy);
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
    hoist(copy);
    Value size = Constants.i64(builder.module().dataLayout().sizeOf(byValue.type()));
    Intrinsics.call(builder, "llvm.memcpy", List.of(copy.type(), argument.type(), Types.I64), Types.VOID, copy,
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
