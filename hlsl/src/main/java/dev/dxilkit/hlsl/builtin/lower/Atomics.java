package dev.dxilkit.hlsl.builtin.lower;

import dev.dxilkit.dxil.op.AtomicOpKind;
import dev.dxilkit.dxil.op.DxilOp;
import dev.dxilkit.dxil.op.HlslExpansion;
import dev.dxilkit.hlsl.builtin.memory.Addressable;
import dev.dxilkit.hlsl.generate.Code;
import dev.dxilkit.hlsl.generate.Components;
import dev.dxilkit.hlsl.generate.LValue;
import dev.dxilkit.hlsl.generate.RValue;
import dev.dxilkit.hlsl.model.NumericType;
import dev.dxilkit.ir.Atomic;
import dev.dxilkit.ir.Constants;
import dev.dxilkit.ir.Instruction;
import dev.dxilkit.ir.IrBuilder;
import dev.dxilkit.ir.Opcode;
import dev.dxilkit.ir.PointerType;
import dev.dxilkit.ir.Type;
import dev.dxilkit.ir.Types;
import dev.dxilkit.ir.Value;
import org.jspecify.annotations.Nullable;

/** The interlocked operations: ops on resources, and LLVM's own instructions on group-shared memory and records. */
final class Atomics {
  private final Invocation call;
  private final Code code;
  private final NumericType type;
  private final Type bits;

  /** A function's destination says whether integers are signed. A raw buffer cannot, so there the value does. */
  Atomics(Invocation call) {
    this.call = call;
    this.code = call.code;
    this.type = call.numeric(call.signature.isMethod() ? 1 : 0);
    this.bits = Types.integer(type.kind().precision());
  }

  RValue apply(HlslExpansion function) {
    boolean signed = type.kind().isSigned();
    AtomicOpKind operation = switch (function) {
      case ATOMIC_ADD -> AtomicOpKind.ADD;
      case ATOMIC_AND -> AtomicOpKind.AND;
      case ATOMIC_OR -> AtomicOpKind.OR;
      case ATOMIC_XOR -> AtomicOpKind.XOR;
      case ATOMIC_MIN -> signed ? AtomicOpKind.IMIN : AtomicOpKind.UMIN;
      case ATOMIC_MAX -> signed ? AtomicOpKind.IMAX : AtomicOpKind.UMAX;
      case ATOMIC_EXCHANGE -> AtomicOpKind.EXCHANGE;
      default -> null;
    };
    int original = operation == null ? 3 : 2;
    Value expected = code.cast(Opcode.BITCAST, call.scalar(1), bits);
    Value value = operation == null ? code.cast(Opcode.BITCAST, call.scalar(2), bits) : expected;
    LValue place = call.signature.isMethod() ? ResourceMethods.at(call, type, call.scalar(0), null) : call.place(0);
    Value pointer = place.pointer(0);
    Value old = pointer != null ? inMemory(pointer, operation, expected, value)
        : inResource(place, operation, expected, value);
    if (call.count() > original) {
      call.assign(original, call.signature.isMethod() ? call.type(original) : type,
          code.cast(Opcode.BITCAST, old, Code.type(type.kind())));
    }
    return RValue.NOTHING;
  }

  private Value inMemory(Value pointer, @Nullable AtomicOpKind operation, Value expected, Value value) {
    IrBuilder ir = code.ir();
    Value address =
        ir.cast(Opcode.BITCAST, pointer, ir.module().pointerTo(bits, ((PointerType) pointer.type()).addressSpace()));
    Instruction atomic = operation == null
        ? new Instruction(Opcode.CMPXCHG, Types.struct(bits, Types.I1), address, expected, value)
        : new Instruction(Opcode.ATOMICRMW, bits, address, value);
    atomic.setAtomic(operation == null ? new Atomic(null, Atomic.Ordering.SEQ_CST, Atomic.Ordering.SEQ_CST, "")
        : new Atomic(instruction(operation), Atomic.Ordering.SEQ_CST, null, ""));
    ir.insert(atomic);
    return operation == null ? ir.extractValue(atomic, 0) : atomic;
  }

  private static Atomic.Operation instruction(AtomicOpKind operation) {
    return switch (operation) {
      case ADD -> Atomic.Operation.ADD;
      case AND -> Atomic.Operation.AND;
      case OR -> Atomic.Operation.OR;
      case XOR -> Atomic.Operation.XOR;
      case IMIN -> Atomic.Operation.MIN;
      case IMAX -> Atomic.Operation.MAX;
      case UMIN -> Atomic.Operation.UMIN;
      case UMAX -> Atomic.Operation.UMAX;
      case EXCHANGE -> Atomic.Operation.XCHG;
    };
  }

  private Value inResource(LValue place, @Nullable AtomicOpKind operation, Value expected, Value value) {
    if (!((place instanceof Components part ? part.whole() : place) instanceof Addressable target)) {
      throw call.generator.error("'" + call.name()
          + "' works only on group-shared memory, writable resources and the records of nodes");
    }
    Value[] at = target.address(place instanceof Components part ? part.pick(0) : 0);
    return operation == null
        ? code.op(DxilOp.ATOMIC_COMPARE_EXCHANGE, target.handle(), at[0], at[1], at[2], expected, value)
        : code.op(DxilOp.ATOMIC_BIN_OP, target.handle(), Constants.i32(operation.value()), at[0], at[1],
            at[2], value);
  }
}
