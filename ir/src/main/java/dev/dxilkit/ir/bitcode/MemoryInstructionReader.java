package dev.dxilkit.ir.bitcode;

import dev.dxilkit.ir.Atomic;
import dev.dxilkit.ir.Atomic.Ordering;
import dev.dxilkit.ir.Flags;
import dev.dxilkit.ir.Instruction;
import dev.dxilkit.ir.Opcode;
import dev.dxilkit.ir.PointerType;
import dev.dxilkit.ir.Type;
import dev.dxilkit.ir.Types;
import dev.dxilkit.ir.Value;
import dev.dxilkit.ir.bitcode.Codes.InFunction;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Makes the instructions that work on pointers, whose pointee types must be the ones that their records state. */
final class MemoryInstructionReader {
  private final OperandReader operands;

  MemoryInstructionReader(OperandReader operands) {
    this.operands = operands;
  }

  Instruction read(int code) {
    return switch (code) {
      case InFunction.ALLOCA -> alloca();
      case InFunction.GEP -> gep(operands.flag(Flags.INBOUNDS), operands.type());
      case InFunction.OLD_GEP -> gep(0, null);
      case InFunction.OLD_INBOUNDS_GEP -> gep(Flags.INBOUNDS, null);
      case InFunction.LOAD -> load(2);
      case InFunction.ATOMIC_LOAD -> withOrdering(load(4), null);
      case InFunction.STORE -> store(true);
      case InFunction.OLD_STORE -> store(false);
      case InFunction.ATOMIC_STORE -> withOrdering(store(true), null);
      case InFunction.ATOMICRMW -> readModifyWrite();
      case InFunction.CMPXCHG -> compareExchange(true);
      case InFunction.OLD_CMPXCHG -> compareExchange(false);
      case InFunction.FENCE -> withOrdering(new Instruction(Opcode.FENCE, Types.VOID), null);
      default -> throw operands.fault("DXIL has no such instruction");
    };
  }

  private Instruction alloca() {
    Type stated = operands.dataType();
    Value count = operands.absoluteValue("the count", operands.type());
    long bits = operands.number();
    Type type = (bits & InFunction.ALLOCA_EXPLICIT_TYPE) != 0 ? stated : TypeChecks.pointee(stated, operands.bit());
    Instruction alloca = new Instruction(Opcode.ALLOCA, new PointerType(type, 0), count);
    alloca.setSourceType(type);
    alloca.setFlags((bits & InFunction.ALLOCA_IN_ARGUMENTS) != 0 ? Flags.INALLOCA : 0);
    long alignment = bits & ~(InFunction.ALLOCA_EXPLICIT_TYPE | InFunction.ALLOCA_IN_ARGUMENTS);
    alloca.setAlignment(Encodings.decodeAlignment(alignment, operands.bit()));
    return alloca;
  }

  private Instruction gep(int flags, @Nullable Type stated) {
    Value base = operands.value();
    Type source = stated != null ? stated : pointee(base);
    operands.complain(TypeChecks.checkPointer("the base", source, base));
    List<Value> values = new ArrayList<>(4);
    while (operands.remaining() > 0) {
      values.add(operands.value());
    }
    Type type = TypeChecks.ofGep(source, base, values, operands.bit());
    values.addFirst(base);
    Instruction gep = new Instruction(Opcode.GETELEMENTPTR, type, values.toArray(new Value[0]));
    gep.setSourceType(source);
    gep.setFlags(flags);
    return gep;
  }

  /** Reads a load, which states its type only if more than {@code trailing} operands follow the pointer. */
  private Instruction load(int trailing) {
    Value pointer = operands.value();
    Type type = operands.remaining() > trailing ? operands.dataType() : pointee(pointer);
    operands.complain(TypeChecks.checkPointer("the pointer", type, pointer));
    return withAlignment(new Instruction(Opcode.LOAD, type, pointer));
  }

  private Instruction store(boolean typed) {
    Value pointer = operands.value();
    return withAlignment(new Instruction(Opcode.STORE, Types.VOID, content(pointer, typed), pointer));
  }

  /** The value for a pointer's target. Older records leave its type to the pointer. */
  private Value content(Value pointer, boolean typed) {
    if (!typed) {
      return operands.value("the value", pointee(pointer));
    }
    Value value = operands.value();
    operands.complain(TypeChecks.checkPointer("the pointer", value.type(), pointer));
    return value;
  }

  private Instruction withAlignment(Instruction access) {
    access.setAlignment(Encodings.decodeAlignment(operands.number(), operands.bit()));
    access.setFlags(operands.flag(Flags.VOLATILE));
    return access;
  }

  private Instruction withOrdering(Instruction instruction, Atomic.@Nullable Operation operation) {
    instruction
        .setAtomic(new Atomic(operation, operands.item(Encodings.ORDERINGS), null, operands.item(Encodings.SCOPES)));
    return instruction;
  }

  private Instruction readModifyWrite() {
    Value pointer = operands.value();
    Value value = content(pointer, false);
    Instruction instruction = new Instruction(Opcode.ATOMICRMW, value.type(), pointer, value);
    Atomic.Operation operation = operands.item(Encodings.ATOMIC_OPERATIONS);
    instruction.setFlags(operands.flag(Flags.VOLATILE));
    return withOrdering(instruction, operation);
  }

  private Instruction compareExchange(boolean typed) {
    Value pointer = operands.value();
    Value expected = content(pointer, typed);
    Value replacement = operands.value("the new value", expected.type());
    Type type = Types.struct(expected.type(), Types.I1);
    Instruction instruction = new Instruction(Opcode.CMPXCHG, type, pointer, expected, replacement);
    int flags = operands.flag(Flags.VOLATILE);
    Ordering ordering = operands.item(Encodings.ORDERINGS);
    String scope = operands.item(Encodings.SCOPES);
    instruction.setAtomic(new Atomic(null, ordering, operands.item(Encodings.ORDERINGS), scope));
    instruction.setFlags(flags | operands.flag(Flags.WEAK));
    return instruction;
  }

  private Type pointee(Value pointer) {
    Type pointee = TypeChecks.pointee(pointer.type(), operands.bit());
    if (!TypeReader.isData(pointee)) {
      throw operands.fault(Faults.mismatch("the pointer", "a pointer to data", pointer.type()));
    }
    return pointee;
  }
}
