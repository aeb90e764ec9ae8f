package dev.dxilkit.llvm.memory;

import dev.dxilkit.dxil.metadata.ShaderMetadata;
import dev.dxilkit.dxil.op.AtomicOpKind;
import dev.dxilkit.dxil.op.Intrinsic;
import dev.dxilkit.ir.Atomic;
import dev.dxilkit.ir.Constants;
import dev.dxilkit.ir.GlobalVariable;
import dev.dxilkit.ir.Instruction;
import dev.dxilkit.ir.IrBuilder;
import dev.dxilkit.ir.Opcode;
import dev.dxilkit.ir.Predicate;
import dev.dxilkit.ir.Type;
import dev.dxilkit.ir.Value;
import dev.dxilkit.llvm.layout.Location;
import dev.dxilkit.llvm.unit.Intrinsics;
import dev.dxilkit.llvm.unit.Unit;
import java.util.List;
import java.util.Objects;

/** Atomic instructions, which stay such on group-shared memory and become ops on resources. */
public final class Atomics {
  private Atomics() {}

  /** Replaces clang's {@code llvm.dx.interlocked} intrinsics by the instructions that they stand for. */
  public static void replaceIntrinsics(Unit unit) {
    IrBuilder builder = unit.builder();
    for (Instruction call : Intrinsics.callsOf(unit.module(), Intrinsic.DX_INTERLOCKED_ADD,
        Intrinsic.DX_INTERLOCKED_OR)) {
      Instruction update = new Instruction(Opcode.ATOMICRMW, call.type(), call.arguments());
      update.setAtomic(new Atomic(
          Intrinsics.is(call, Intrinsic.DX_INTERLOCKED_OR) ? Atomic.Operation.OR : Atomic.Operation.ADD,
          Atomic.Ordering.SEQ_CST, null, ""));
      call.replaceWith(builder.before(call).insert(update));
    }
  }

  static void lower(Unit unit, IrBuilder builder, Instruction access, Address address, Memory memory) {
    Type type = access.operand(1).type();
    Location location = memory.locate(builder, address.offset(), type);
    if (location != null && location.skip() == 0 && (type.isInt(Integer.SIZE) || type.isInt(Long.SIZE))) {
      boolean whole = location.scalar().equals(type);
      if (whole && address.root() instanceof GlobalVariable variable
          && variable.addressSpace() == ShaderMetadata.GROUP_SHARED_SPACE) {
        access.setOperand(0, ((ArrayMemory) memory).pointerTo(builder, location));
        return;
      }
      if ((whole || (memory instanceof RawMemory bytes && bytes.layout() == null))
          && memory instanceof ElementMemory element
          && element.atomicCoordinates(builder, location) instanceof Value coordinates) {
        access.replaceWith(access.opcode() == Opcode.CMPXCHG ? exchange(builder, access, element.handle(), coordinates)
            : update(unit, builder, access, element.handle(), coordinates));
        return;
      }
    }
    throw unit.error(access, access.opcode().keyword() + " is supported only on the 32-bit and 64-bit integers of "
        + "buffers, of typed resources with one lane, and of group-shared memory that has no narrower scalars");
  }

  private static Value exchange(IrBuilder builder, Instruction access, Value handle, Value coordinates) {
    Value old = call(builder, Intrinsic.DXILKIT_CMPXCHG, handle, coordinates, access.operand(1), access.operand(2));
    return builder.aggregate(access.type(), old, builder.compare(Predicate.EQ, old, access.operand(1)));
  }

  private static Value update(Unit unit, IrBuilder builder, Instruction access, Value handle, Value coordinates) {
    Atomic.Operation operation = Objects.requireNonNull(Objects.requireNonNull(access.atomic()).operation());
    AtomicOpKind kind = switch (operation) {
      case ADD, SUB -> AtomicOpKind.ADD;
      case AND -> AtomicOpKind.AND;
      case OR -> AtomicOpKind.OR;
      case XOR -> AtomicOpKind.XOR;
      case MIN -> AtomicOpKind.IMIN;
      case MAX -> AtomicOpKind.IMAX;
      case UMIN -> AtomicOpKind.UMIN;
      case UMAX -> AtomicOpKind.UMAX;
      case XCHG -> AtomicOpKind.EXCHANGE;
      default -> throw unit.error(access, "DXIL has no atomic " + operation + " on a resource");
    };
    Value value = operation == Atomic.Operation.SUB
        ? builder.binary(Opcode.SUB, Constants.zero(access.type()), access.operand(1))
        : access.operand(1);
    return call(builder, Intrinsic.DXILKIT_ATOMICRMW, handle, coordinates, Constants.i32(kind.value()), value);
  }

  private static Value call(IrBuilder builder, Intrinsic intrinsic, Value handle, Value coordinates, Value first,
      Value value) {
    return Intrinsics.call(builder, intrinsic, List.of(value.type(), handle.type()), value.type(), handle, coordinates,
        first, value);
  }
}
