package dev.dxilkit.dxil.validation.code;

import dev.dxilkit.dxil.metadata.ShaderMetadata;
import dev.dxilkit.dxil.validation.context.Phrases;
import dev.dxilkit.dxil.validation.context.ValidatedModule;
import dev.dxilkit.dxil.validation.rules.Rule;
import dev.dxilkit.ir.ConstantExpr;
import dev.dxilkit.ir.ConstantInt;
import dev.dxilkit.ir.GlobalVariable;
import dev.dxilkit.ir.Instruction;
import dev.dxilkit.ir.Opcode;
import dev.dxilkit.ir.PointerType;
import dev.dxilkit.ir.StructType;
import dev.dxilkit.ir.Type;
import dev.dxilkit.ir.Value;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Addresses, casts, and the instructions that read or write memory. */
final class MemoryRules {
  private static final int GENERIC = 4;
  private static final int NODE_RECORD = 6;

  private final ValidatedModule validated;
  private final StorageRules types;
  /** What each address derives from, so that a long chain of addresses is followed once. */
  private final Map<Instruction, Value> origins = new HashMap<>();

  MemoryRules(ValidatedModule validated, StorageRules types) {
    this.validated = validated;
    this.types = types;
  }

  void check(Instruction instruction) {
    switch (instruction.opcode()) {
      case ALLOCA -> types.check(instruction.sourceType(), instruction);
      case LOAD -> types.check(instruction.type(), instruction);
      case STORE -> types.check(instruction.operand(0).type(), instruction);
      case GETELEMENTPTR -> checkAddress(instruction);
      case BITCAST -> checkBitCast(instruction);
      case ADDRSPACECAST -> checkSpaceCast(instruction);
      default -> checkAtomic(instruction);
    }
  }

  void checkGroupSharedPointer(Instruction pointer) {
    if (!(origin(pointer) instanceof GlobalVariable)) {
      validated.report(Rule.INSTR_FAIL_TO_RESLOVE_TGSM_POINTER, pointer, "this group-shared pointer does not come from"
          + " one variable through getelementptr and bitcast alone; choose between indices, not between pointers");
    }
  }

  private Value origin(Value pointer) {
    List<Instruction> chain = new ArrayList<>();
    Value base = pointer;
    while (true) {
      if (base instanceof ConstantExpr expression && derivesAddress(expression.opcode())) {
        base = expression.operands().getFirst();
      } else if (base instanceof Instruction step && derivesAddress(step.opcode())) {
        // Marking the step first ends a cycle, which unreachable code may have.
        Value known = origins.putIfAbsent(step, step);
        if (known != null) {
          base = known;
          break;
        }
        chain.add(step);
        base = step.operand(0);
      } else {
        break;
      }
    }
    for (Instruction step : chain) {
      origins.put(step, base);
    }
    return base;
  }

  private static boolean derivesAddress(Opcode opcode) {
    return opcode == Opcode.GETELEMENTPTR || opcode == Opcode.BITCAST;
  }

  private void checkAddress(Instruction address) {
    types.check(StorageRules.withoutPointer(address.type()), address);
    for (int i = 1; i < address.operandCount(); i++) {
      if (!(address.operand(i) instanceof ConstantInt)) {
        return;
      }
    }
    Type type = address.sourceType();
    long size = validated.sizeOf(type);
    long offset = 0;
    for (int i = 1; i < address.operandCount(); i++) {
      long index = ((ConstantInt) address.operand(i)).value();
      if (i > 1 && type instanceof StructType struct) {
        offset += validated.module().dataLayout().offsetOf(struct, (int) index);
        type = struct.member((int) index);
      } else {
        type = i > 1 ? type.member(0) : type;
        offset += index * validated.sizeOf(type);
      }
    }
    // Addresses have 32 bits, so the element just before the object ends at 0, and dxv lets it pass.
    if (Integer.toUnsignedLong((int) (offset + validated.sizeOf(type))) > size) {
      validated.report(Rule.INSTR_IN_BOUNDS_ACCESS, address,
          "the address is at byte " + offset + " of " + address.sourceType() + ", which has " + size + " bytes");
    }
  }

  private void checkBitCast(Instruction cast) {
    Type from = cast.operand(0).type();
    Type to = cast.type();
    if (to instanceof PointerType pointer) {
      from = StorageRules.withoutPointer(from);
      to = StorageRules.withoutPointer(to);
      if (to.isInt(8) && pointer.addressSpace() == 0 && validated.hasModel(6)) {
        return;
      }
      if (validated.sizeOf(from) != validated.sizeOf(to)) {
        validated.report(Rule.INSTR_PTR_BIT_CAST, cast, "the cast turns " + validated.sizeOf(from) + " bytes of " + from
            + " into " + validated.sizeOf(to) + " bytes of " + to + ", but the sizes must be equal");
        return;
      }
      from = StorageRules.withoutArrays(from);
      to = StorageRules.withoutArrays(to);
    }
    if ((from instanceof StructType || to instanceof StructType) && !validated.isLibrary()) {
      validated.report(Rule.INSTR_STRUCT_BIT_CAST, cast, "a struct cannot be cast; address its fields instead");
    } else if (validated.hasMinimumPrecision() && (isNarrow(from) || isNarrow(to))) {
      validated.report(Rule.INSTR_MIN_PRECISON_BIT_CAST, cast, "without native 16-bit types, "
          + (isNarrow(from) ? from : to) + " has no fixed bits to cast; enable them, or convert the value");
    }
  }

  private boolean isNarrow(Type type) {
    return validated.module().dataLayout().storeSizeOf(type) < 4;
  }

  private void checkSpaceCast(Instruction cast) {
    int from = addressSpace(cast.operand(0));
    int to = addressSpace(cast);
    if (from != GENERIC && to != GENERIC) {
      validated.report(Rule.INSTR_NO_GENERIC_PTR_ADDR_SPACE_CAST, cast,
          "the cast goes from address space " + from + " to " + to + ", but one of them must be the generic 4");
    }
  }

  private void checkAtomic(Instruction atomic) {
    if (atomic.operand(1).type().isInt(64) && !validated.hasModel(6)) {
      validated.report(Rule.SM_OPCODE_IN_INVALID_FUNCTION, atomic, "64-bit atomics need shader model 6.6");
    }
    int space = addressSpace(atomic.pointer());
    if (space != ShaderMetadata.GROUP_SHARED_SPACE && space != NODE_RECORD) {
      validated.report(Rule.INSTR_ATOMIC_OP_NON_GROUPSHARED_OR_RECORD, atomic, "the atomic works on address space "
          + space + ", but needs group-shared memory (3) or a node record (6)");
    }
    if (origin(atomic.pointer()) instanceof GlobalVariable variable && variable.isConstant()) {
      validated.report(Rule.INSTR_ATOMIC_CONST, atomic, "the atomic changes the constant " + Phrases.name(variable));
    }
  }

  private static int addressSpace(Value pointer) {
    return ((PointerType) pointer.type().scalar()).addressSpace();
  }
}
