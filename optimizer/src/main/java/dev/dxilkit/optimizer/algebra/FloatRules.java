package dev.dxilkit.optimizer.algebra;

import static dev.dxilkit.optimizer.algebra.Rewriter.as;
import static dev.dxilkit.optimizer.algebra.Rewriter.only;

import dev.dxilkit.ir.ConstantFloat;
import dev.dxilkit.ir.Constants;
import dev.dxilkit.ir.Instruction;
import dev.dxilkit.ir.Opcode;
import dev.dxilkit.ir.Value;
import dev.dxilkit.optimizer.fold.ConstantFolder;
import dev.dxilkit.optimizer.fold.OpFolder;
import org.jspecify.annotations.Nullable;

/** Floating-point arithmetic, where an instruction and those that a rule looks into are all {@code fast}. */
final class FloatRules {
  private final Rewriter make;

  FloatRules(Rewriter make) {
    this.make = make;
  }

  @Nullable
  Value rewrite(Instruction at) {
    if (!Rewriter.isFast(at)) {
      return null;
    }
    Value left = at.operand(0);
    Value right = at.operand(1);
    if (right instanceof ConstantFloat constant) {
      return switch (at.opcode()) {
        case FADD -> plusConstant(at, left, constant);
        case FSUB -> make.binary(at, Opcode.FADD, left, opposite(constant));
        case FMUL -> timesConstant(at, left, constant);
        case FDIV -> combined(Opcode.FDIV, Constants.floating(at.type(), 1), constant) instanceof Value reciprocal
            ? make.binary(at, Opcode.FMUL, left, reciprocal) : null;
        default -> null;
      };
    }
    return switch (at.opcode()) {
      case FADD -> sum(at, left, right) instanceof Value better ? better : sum(at, right, left);
      case FSUB -> difference(at, left, right);
      case FMUL -> product(at, left, right) instanceof Value better ? better : product(at, right, left);
      case FDIV -> quotient(at, left, right);
      default -> null;
    };
  }

  /** The value of which this one is the negative, or null. */
  static @Nullable Value negated(Value value) {
    return as(Opcode.FSUB, value) instanceof Instruction negation && isZero(negation.operand(0)) ? negation.operand(1)
        : null;
  }

  private static boolean isZero(Value value) {
    return value instanceof ConstantFloat constant && constant.value() == 0;
  }

  static ConstantFloat opposite(ConstantFloat constant) {
    return ConstantFloat.of(constant.type(), -constant.value());
  }

  /** Two constants as one; null if they are none, or if that one would be lost to overflow or to flushing. */
  private static @Nullable ConstantFloat combined(Opcode opcode, Value left, Value right) {
    if (!(ConstantFolder.binary(opcode, left, right) instanceof ConstantFloat result)) {
      return null;
    }
    boolean cancels = result.value() == 0 && (opcode == Opcode.FADD || opcode == Opcode.FSUB);
    return cancels || OpFolder.isNormal(result) ? result : null;
  }

  private Value negate(Instruction at, Value value) {
    return make.binary(at, Opcode.FSUB, Constants.floating(at.type(), -0.0), value);
  }

  private @Nullable Value plusConstant(Instruction at, Value value, ConstantFloat constant) {
    if (isZero(constant)) {
      return value;
    }
    if (as(Opcode.FADD, value) instanceof Instruction inner
        && combined(Opcode.FADD, inner.operand(1), constant) instanceof Value both) {
      return make.binary(at, Opcode.FADD, inner.operand(0), both);
    }
    if (as(Opcode.FSUB, value) instanceof Instruction inner
        && combined(Opcode.FADD, inner.operand(0), constant) instanceof Value both) {
      return make.binary(at, Opcode.FSUB, both, inner.operand(1));
    }
    return null;
  }

  private @Nullable Value timesConstant(Instruction at, Value value, ConstantFloat constant) {
    if (negated(value) instanceof Value positive) {
      return make.binary(at, Opcode.FMUL, positive, opposite(constant));
    }
    if (as(Opcode.FMUL, value) instanceof Instruction inner
        && combined(Opcode.FMUL, inner.operand(1), constant) instanceof Value both) {
      return make.binary(at, Opcode.FMUL, inner.operand(0), both);
    }
    if (only(Opcode.FDIV, value) instanceof Instruction inner
        && combined(Opcode.FMUL, inner.operand(0), constant) instanceof Value both) {
      return make.binary(at, Opcode.FDIV, both, inner.operand(1));
    }
    if (only(Opcode.FADD, value) instanceof Instruction inner
        && only(Opcode.FMUL, inner.operand(0)) instanceof Instruction scaled
        && combined(Opcode.FMUL, scaled.operand(1), constant) instanceof Value factor
        && combined(Opcode.FMUL, inner.operand(1), constant) instanceof Value term) {
      return make.binary(at, Opcode.FADD, make.binary(at, Opcode.FMUL, scaled.operand(0), factor), term);
    }
    return constant.value() == -1 ? negate(at, value) : null;
  }

  private @Nullable Value sum(Instruction at, Value left, Value right) {
    if (negated(right) instanceof Value positive) {
      return make.binary(at, Opcode.FSUB, left, positive);
    }
    if (as(Opcode.FSUB, left) instanceof Instruction inner && inner.operand(1).equals(right)) {
      return inner.operand(0);
    }
    if (left.equals(right)) {
      return make.binary(at, Opcode.FMUL, left, Constants.floating(at.type(), 2));
    }
    if (only(Opcode.FADD, left) instanceof Instruction inner && inner.operand(1) instanceof ConstantFloat term) {
      return make.binary(at, Opcode.FADD, make.binary(at, Opcode.FADD, inner.operand(0), right), term);
    }
    return factored(at, left, right);
  }

  private @Nullable Value difference(Instruction at, Value left, Value right) {
    if (left.equals(right)) {
      return Constants.zero(at.type());
    }
    if (negated(right) instanceof Value positive) {
      return make.binary(at, Opcode.FADD, left, positive);
    }
    if (as(Opcode.FADD, left) instanceof Instruction inner
        && (inner.operand(0).equals(right) || inner.operand(1).equals(right))) {
      return inner.operand(inner.operand(0).equals(right) ? 1 : 0);
    }
    if (as(Opcode.FADD, right) instanceof Instruction inner) {
      if (inner.operand(0).equals(left) || inner.operand(1).equals(left)) {
        return negate(at, inner.operand(inner.operand(0).equals(left) ? 1 : 0));
      }
      if (combined(Opcode.FSUB, left, inner.operand(1)) instanceof Value both) {
        return make.binary(at, Opcode.FSUB, both, inner.operand(0));
      }
    }
    if (as(Opcode.FSUB, right) instanceof Instruction inner) {
      if (inner.operand(0).equals(left)) {
        return inner.operand(1);
      }
      if (combined(Opcode.FSUB, left, inner.operand(0)) instanceof Value both) {
        return make.binary(at, Opcode.FADD, inner.operand(1), both);
      }
      if (isZero(left) && inner.hasOneUse()) {
        return make.binary(at, Opcode.FSUB, inner.operand(1), inner.operand(0));
      }
    }
    if (isZero(left) && only(Opcode.FMUL, right) instanceof Instruction inner
        && inner.operand(1) instanceof ConstantFloat factor) {
      return make.binary(at, Opcode.FMUL, inner.operand(0), opposite(factor));
    }
    return factored(at, left, right);
  }

  /** A sum or difference of two products with a factor in common, as one product. */
  private @Nullable Value factored(Instruction at, Value left, Value right) {
    Instruction first = only(Opcode.FMUL, left);
    if (first == null) {
      return null;
    }
    if (first.operand(0).equals(right)
        && combined(at.opcode(), first.operand(1), Constants.floating(at.type(), 1)) instanceof Value both) {
      return make.binary(at, Opcode.FMUL, right, both);
    }
    Instruction second = only(Opcode.FMUL, right);
    for (int i = 0; second != null && i < 4; i++) {
      if (first.operand(i & 1).equals(second.operand(i >> 1))) {
        Value rest = make.binary(at, at.opcode(), first.operand(1 - (i & 1)), second.operand(1 - (i >> 1)));
        return make.binary(at, Opcode.FMUL, rest, first.operand(i & 1));
      }
    }
    return null;
  }

  private @Nullable Value product(Instruction at, Value left, Value right) {
    if (negated(left) instanceof Value a) {
      if (negated(right) instanceof Value b) {
        return make.binary(at, Opcode.FMUL, a, b);
      }
      if (((Instruction) left).hasOneUse()) {
        return negate(at, make.binary(at, Opcode.FMUL, a, right));
      }
    }
    if (only(Opcode.FMUL, left) instanceof Instruction inner && inner.operand(1) instanceof ConstantFloat factor
        && only(Opcode.FMUL, right) instanceof Instruction other
        && combined(Opcode.FMUL, factor, other.operand(1)) instanceof Value both) {
      return make.binary(at, Opcode.FMUL, make.binary(at, Opcode.FMUL, inner.operand(0), other.operand(0)), both);
    }
    if (only(Opcode.FDIV, left) instanceof Instruction inner && inner.operand(0) instanceof ConstantFloat dividend
        && dividend.value() == 1) {
      return make.binary(at, Opcode.FDIV, right, inner.operand(1));
    }
    return null;
  }

  private @Nullable Value quotient(Instruction at, Value left, Value right) {
    if (isZero(left)) {
      return Constants.zero(at.type());
    }
    if (only(Opcode.FMUL, right) instanceof Instruction inner
        && combined(Opcode.FDIV, left, inner.operand(1)) instanceof Value both) {
      return make.binary(at, Opcode.FDIV, both, inner.operand(0));
    }
    if (only(Opcode.FDIV, right) instanceof Instruction inner && inner.operand(0) instanceof ConstantFloat dividend
        && dividend.value() == 1) {
      return make.binary(at, Opcode.FMUL, left, inner.operand(1));
    }
    return null;
  }
}
