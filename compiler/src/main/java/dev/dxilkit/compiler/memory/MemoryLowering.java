package dev.dxilkit.compiler.memory;

import dev.dxilkit.compiler.layout.Location;
import dev.dxilkit.compiler.rewrite.Branches;
import dev.dxilkit.compiler.unit.Unit;
import dev.dxilkit.dxil.metadata.ShaderMetadata;
import dev.dxilkit.ir.Function;
import dev.dxilkit.ir.GlobalVariable;
import dev.dxilkit.ir.Instruction;
import dev.dxilkit.ir.IrBuilder;
import dev.dxilkit.ir.Opcode;
import dev.dxilkit.ir.Type;
import dev.dxilkit.ir.Value;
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
    this.scalars = new ScalarAccess(unit, builder);
  }

  /** Lowers the given functions, which must be all that the module defines, and removes its old variables. */
  public static void run(Unit unit, List<Function> functions) {
    List<GlobalVariable> originals = unit.module().variables();
    ConstantBuffers constantBuffers = new ConstantBuffers(unit);
    MemoryLowering pass = new MemoryLowering(unit, new Roots(unit, constantBuffers));
    List<Instruction> accesses = new ArrayList<>();
    for (Function function : functions) {
      constantBuffers.bindIn(function);
      MergedPointers.split(unit, function);
      BlockCopies.expand(unit, pass.roots, function);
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

  private void findAccesses(Function function, List<Instruction> accesses) {
    Addresses addresses = new Addresses(unit);
    for (Instruction instruction : Branches.inOrder(function)) {
      if (instruction.opcode() != Opcode.CALL && !Addresses.accessedOperands(instruction).isEmpty()) {
        accesses.add(instruction);
        Address address = addresses.of(instruction.pointer());
        if (!address.offset().isConstant()) {
          roots.markIndexed(address.root());
        }
      }
    }
  }

  private void lower(Instruction access, Address address) {
    builder.before(access);
    Memory memory = roots.memoryOf(access, address.root());
    if (access.opcode() == Opcode.LOAD) {
      List<Value> values = scalars.load(access, memory, address.offset(), slots.of(access, access.type()));
      access.replaceWith(slots.assemble(access.type(), values.iterator()));
    } else if (!memory.isWritable()) {
      throw unit.error(access, "this writes to read-only memory");
    } else if (access.opcode() == Opcode.STORE) {
      List<ScalarAccess.Slot> targets = slots.of(access, access.operand(0).type());
      List<Value> values = new ArrayList<>(targets.size());
      slots.disassemble(access.operand(0), values);
      scalars.store(access, memory, address.offset(), targets, values);
      access.erase();
    } else {
      lowerAtomic(access, address, memory);
    }
  }

  private void lowerAtomic(Instruction access, Address address, Memory memory) {
    Type type = access.operand(1).type();
    boolean shared = address.root() instanceof GlobalVariable variable
        && variable.addressSpace() == ShaderMetadata.GROUP_SHARED_SPACE;
    Location location = memory.locate(builder, address.offset(), type);
    if (!shared || location == null || location.skip() != 0 || !location.scalar().equals(type)
        || !(type.isInt(Integer.SIZE) || type.isInt(Long.SIZE))) {
      throw unit.error(access, access.opcode().keyword() + " is supported only on the 32-bit and 64-bit integers of "
          + "group-shared memory that has no narrower scalars");
    }
    access.setOperand(0, ((ArrayMemory) memory).pointerTo(builder, location));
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
