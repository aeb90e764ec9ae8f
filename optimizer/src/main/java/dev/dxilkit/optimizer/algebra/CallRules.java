package dev.dxilkit.optimizer.algebra;

import dev.dxilkit.dxil.op.DxilOp;
import dev.dxilkit.ir.ConstantFloat;
import dev.dxilkit.ir.ConstantInt;
import dev.dxilkit.ir.Flags;
import dev.dxilkit.ir.Instruction;
import dev.dxilkit.ir.Opcode;
import dev.dxilkit.ir.Value;
import org.jspecify.annotations.Nullable;

/** The arithmetic ops. */
final class CallRules {
  private final Rewriter make;

  CallRules(Rewriter make) {
    this.make = make;
  }

  @Nullable
  Value rewrite(Instruction at) {
    DxilOp op = make.effects().op(at);
    if (op == null || at.attachments().get("dx.precise") != null) {
      return null;
    }
    return switch (op) {
      case FABS -> FloatRules.negated(at.operand(1)) instanceof Value positive
          ? make.insert(at, at.copyWith(at.type(), at.operand(0), positive, at.callee())) : repeated(at, op);
      case SATURATE, ROUND_NE, ROUND_NI, ROUND_PI, ROUND_Z -> repeated(at, op);
      case FMAX, FMIN, IMAX, IMIN, UMAX, UMIN -> at.operand(1).equals(at.operand(2)) ? at.operand(1) : null;
      case FMAD, IMAD, UMAD -> multiplyAdd(at, op == DxilOp.FMAD);
      default -> null;
    };
  }

  /** The operand of an op that changes nothing the second time. */
  private @Nullable Value repeated(Instruction at, DxilOp op) {
    return make.effects().op(at.operand(1)) == op ? at.operand(1) : null;
  }

  private @Nullable Value multiplyAdd(Instruction at, boolean floats) {
    Value term = at.operand(3);
    for (int i = 1; i <= 2; i++) {
      if (is(at.operand(i), 0)) {
        return term;
      }
      if (is(at.operand(i), 1)) {
        return arithmetic(at, floats ? Opcode.FADD : Opcode.ADD, at.operand(3 - i), term);
      }
    }
    return is(term, 0) ? arithmetic(at, floats ? Opcode.FMUL : Opcode.MUL, at.operand(1), at.operand(2)) : null;
  }

  private Value arithmetic(Instruction at, Opcode opcode, Value left, Value right) {
    Instruction made = new Instruction(opcode, at.type(), left, right);
    made.setFlags(opcode.isFloatBinary() ? Flags.FAST : 0);
    return make.insert(at, made);
  }

  private static boolean is(Value value, int number) {
    return value instanceof ConstantFloat real ? real.value() == number
        : value instanceof ConstantInt integer && integer.value() == number;
  }
}
