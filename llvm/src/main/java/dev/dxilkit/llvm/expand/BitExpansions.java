package dev.dxilkit.llvm.expand;

import dev.dxilkit.dxil.op.Intrinsic;
import dev.dxilkit.ir.ConstantInt;
import dev.dxilkit.ir.Opcode;
import dev.dxilkit.ir.Types;
import dev.dxilkit.ir.Value;

/** Expansions of the intrinsics that move and count bits. */
final class BitExpansions {
  private final Shorthand emit;

  BitExpansions(Shorthand emit) {
    this.emit = emit;
  }

  /** The high or low half of {@code high:low} after a shift to the left or right. */
  Value funnelShift(Value high, Value low, Value amount, boolean left) {
    int width = Shorthand.width(high);
    if (width == 1) {
      return left ? high : low;
    }
    if (amount instanceof ConstantInt constant) {
      long count = Long.remainderUnsigned(constant.unsigned(), width);
      if (count == 0) {
        return left ? high : low;
      }
      long up = left ? count : width - count;
      return emit.op(Opcode.OR, emit.op(Opcode.SHL, high, up), emit.op(Opcode.LSHR, low, width - up));
    }
    Value count = Integer.bitCount(width) == 1
        ? emit.op(Opcode.AND, amount, width - 1)
        : emit.op(Opcode.UREM, amount, width);
    // The other half moves in two steps, since a shift by the whole width is undefined.
    Value rest = emit.op(Opcode.SUB, Shorthand.integer(count, width - 1), count);
    Value upper = left ? emit.op(Opcode.SHL, high, count) : emit.op(Opcode.SHL, emit.op(Opcode.SHL, high, 1), rest);
    Value lower = left ? emit.op(Opcode.LSHR, emit.op(Opcode.LSHR, low, 1), rest) : emit.op(Opcode.LSHR, low, count);
    return emit.op(Opcode.OR, upper, lower);
  }

  Value swapBytes(Value value) {
    int last = Shorthand.width(value) - Byte.SIZE;
    Value result = emit.op(Opcode.LSHR, value, last);
    for (int to = Byte.SIZE; to <= last; to += Byte.SIZE) {
      int distance = 2 * to - last;
      Value moved = emit.op(distance > 0 ? Opcode.SHL : Opcode.LSHR, value, Math.abs(distance));
      result = emit.op(Opcode.OR, result, to == last ? moved : emit.op(Opcode.AND, moved, 0xFFL << to));
    }
    return result;
  }

  /** DXIL's searches count from the end at which they start, and give -1, the greatest unsigned number, for 0. */
  Value countZeros(Value value, boolean leading) {
    int width = Shorthand.width(value);
    int searched = width <= Integer.SIZE ? Integer.SIZE : Long.SIZE;
    Value position = emit.callFor(value.type().withScalar(Types.I32),
        leading ? Intrinsic.DX_FIRSTBITUHIGH : Intrinsic.DX_FIRSTBITLOW, emit.resize(value, searched, false));
    Value count = emit.call(Intrinsic.UMIN, position, Shorthand.integer(position, leading ? searched : width));
    if (leading && searched != width) {
      count = emit.op(Opcode.SUB, count, searched - width);
    }
    return emit.resize(count, width, false);
  }
}
