package dev.dxilkit.llvm.memory;

import dev.dxilkit.dxil.op.Intrinsic;
import dev.dxilkit.ir.BasicBlock;
import dev.dxilkit.ir.Constants;
import dev.dxilkit.ir.Function;
import dev.dxilkit.ir.GlobalVariable;
import dev.dxilkit.ir.Instruction;
import dev.dxilkit.ir.IrBuilder;
import dev.dxilkit.ir.Opcode;
import dev.dxilkit.ir.Type;
import dev.dxilkit.ir.Types;
import dev.dxilkit.ir.Value;
import dev.dxilkit.ir.analysis.ControlFlow;
import dev.dxilkit.llvm.layout.Offset;
import dev.dxilkit.llvm.rewrite.Branches;
import dev.dxilkit.llvm.unit.Intrinsics;
import dev.dxilkit.llvm.unit.Inventory;
import dev.dxilkit.llvm.unit.Unit;
import java.util.ArrayList;
import java.util.List;

/**
 * Rewrites every access to memory. Afterwards buffers are reached through the load and store intrinsics, and the only
 * live pointers are to scalar locals and to elements of flat arrays.
 */
public final class MemoryLowering {
  private final Unit unit;
  private final IrBuilder builder;
  private final Roots roots;
  private final Slots slots;
  private final ScalarAccess scalars;

  private MemoryLowering(Unit unit, Roots roots) {
    this.unit = unit;
    this.builder = unit.builder();
    this.roots = roots;
    this.slots = new Slots(unit, builder);
    this.scalars = new ScalarAccess(builder);
  }

  /** Lowers the module's functions, and removes its old variables. */
  public static void run(Unit unit) {
    List<GlobalVariable> originals = unit.module().variables();
    List<Function> functions = unit.definitions();
    replaceBasePointers(unit);
    MemoryLowering pass = new MemoryLowering(unit, new Roots(unit, new ConstantBuffers(unit)));
    unit.inventory().byFunction(Inventory.Kind.POINTER_CHOICE)
        .forEach((function, choices) -> MergedPointers.split(unit, function, choices));
    BlockCopies.expand(unit, pass.roots);
    List<Instruction> accesses = new ArrayList<>();
    for (Function function : functions) {
      pass.findAccesses(function, accesses);
    }
    // In this order an index is rewritten before any address that has it is looked at.
    Addresses addresses = new Addresses(unit);
    for (Instruction access : accesses) {
      pass.lower(access, addresses.of(access.pointer()));
    }
    pass.guardStores(functions);
    for (GlobalVariable variable : originals) {
      unit.module().remove(variable);
    }
  }

  /** The start of a buffer is its element 0. */
  private static void replaceBasePointers(Unit unit) {
    IrBuilder builder = unit.builder();
    for (Instruction call : Intrinsics.callsOf(unit.module(), Intrinsic.DX_RESOURCE_GETBASEPOINTER)) {
      call.replaceWith(Intrinsics.call(builder.before(call), Intrinsic.DX_RESOURCE_GETPOINTER,
          List.of(call.type(), call.operand(0).type(), Types.I32), call.type(), call.operand(0), Constants.i32(0)));
    }
  }

  private void findAccesses(Function function, List<Instruction> accesses) {
    Addresses addresses = new Addresses(unit);
    for (BasicBlock block : new ControlFlow(function).reversePostOrder()) {
      for (Instruction instruction = block.first(); instruction != null; instruction = instruction.next()) {
        if (instruction.opcode() != Opcode.CALL && !Addresses.accessedOperands(instruction).isEmpty()) {
          accesses.add(instruction);
          Address address = addresses.of(instruction.pointer());
          if (!address.offset().isConstant()) {
            roots.markIndexed(address.root());
          }
        }
      }
    }
  }

  private void lower(Instruction access, Address address) {
    builder.before(access);
    Memory memory = roots.memoryOf(access, address.root());
    if (access.opcode() == Opcode.LOAD) {
      access.replaceWith(load(access, memory, address.offset()));
    } else if (!memory.isWritable()) {
      throw unit.error(access, "this writes to read-only memory");
    } else if (access.opcode() == Opcode.STORE) {
      store(access, memory, address.offset());
      access.erase();
    } else {
      Atomics.lower(unit, builder, access, address, memory);
    }
  }

  private Value load(Instruction access, Memory memory, Offset offset) {
    Type type = access.type();
    return memory instanceof ElementMemory element && element.isWhole(offset, type) ? element.readWhole(builder)
        : slots.assemble(type, scalars.load(memory, offset, slots.of(access, type)).iterator());
  }

  private void store(Instruction access, Memory memory, Offset offset) {
    Value data = access.operand(0);
    if (memory instanceof ElementMemory element && element.isWhole(offset, data.type())) {
      element.writeWhole(builder, data);
      return;
    }
    List<ScalarAccess.Slot> targets = slots.of(access, data.type());
    List<Value> values = new ArrayList<>(targets.size());
    slots.disassemble(data, values);
    scalars.store(memory, offset, targets, values);
  }

  private void guardStores(List<Function> functions) {
    for (Function function : scalars.guards().isEmpty() ? List.<Function>of() : functions) {
      for (Instruction store : function.instructions().reversed()) {
        Value condition = scalars.guards().get(store);
        if (condition != null) {
          Branches.guard(builder, store, condition);
        }
      }
    }
  }
}
