package dev.dxilkit.dxil.builder;

import dev.dxilkit.dxil.op.DxilOp;
import dev.dxilkit.dxil.op.OpEmitter;
import dev.dxilkit.dxil.op.OpMisuseException;
import dev.dxilkit.dxil.op.Overload;
import dev.dxilkit.ir.Constants;
import dev.dxilkit.ir.Instruction;
import dev.dxilkit.ir.Type;
import dev.dxilkit.ir.Types;
import dev.dxilkit.ir.Value;
import org.jspecify.annotations.Nullable;

/** What the generated methods of {@link Ops} are made of. */
abstract class OpCalls {
  private final OpEmitter emitter;

  OpCalls(OpEmitter emitter) {
    this.emitter = emitter;
  }

  final Instruction call(DxilOp op, Value... arguments) {
    return emitter.call(op, arguments);
  }

  /** The arguments must tell the overload types that are null in {@code stated}. */
  final Instruction call(@Nullable Type[] stated, DxilOp op, Value... arguments) {
    Overload overload = Overload.ofStated(emitter.op(op), stated, arguments);
    if (overload == null) {
      throw new OpMisuseException("the arguments of " + op.op().name() + " do not tell its overload");
    }
    return emitter.call(op, overload, arguments);
  }

  /** An integer, which may be given signed or unsigned. */
  static Value constant(int bits, long value) {
    if (bits < Long.SIZE && value >> (bits - 1) != -1 && value >> bits != 0) {
      throw new OpMisuseException(value + " does not fit an operand of type i" + bits);
    }
    return Constants.integer(Types.integer(bits), value);
  }
}
