package dev.dxilkit.llvm.rewrite;

import dev.dxilkit.ir.Constants;
import dev.dxilkit.ir.IrBuilder;
import dev.dxilkit.ir.Opcode;
import dev.dxilkit.ir.Value;
import dev.dxilkit.optimizer.fold.Identities;

/** Emits integer arithmetic of up to 64 bits, or nothing where constants settle the result. */
public final class Arithmetic {
  private Arithmetic() {}

  /** {@code left op right} with a constant right operand. */
  public static Value binary(IrBuilder builder, Opcode opcode, Value left, long right) {
    return binary(builder, opcode, left, Constants.integer(left.type(), right));
  }

  /** {@code left op right}. */
  public static Value binary(IrBuilder builder, Opcode opcode, Value left, Value right) {
    Value folded = left.type().bits() <= Long.SIZE ? Identities.binary(opcode, left, right) : null;
    return folded != null ? folded : builder.binary(opcode, left, right);
  }

  /** The low {@code bits} bits of a value, with zeros above them. */
  public static Value lowBits(IrBuilder builder, Value value, int bits) {
    return bits >= value.type().bits() ? value : binary(builder, Opcode.AND, value, (1L << bits) - 1);
  }

  /** The low {@code bits} bits of a value, with copies of the highest of them above. */
  public static Value signExtend(IrBuilder builder, Value value, int bits) {
    int spare = value.type().bits() - bits;
    return binary(builder, Opcode.ASHR, binary(builder, Opcode.SHL, value, spare), spare);
  }
}
