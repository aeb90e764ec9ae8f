package dev.dxilkit.optimizer.fold;

import dev.dxilkit.ir.Constant;
import dev.dxilkit.ir.ConstantFloat;
import dev.dxilkit.ir.ConstantInt;
import dev.dxilkit.ir.ConstantUndef;
import dev.dxilkit.ir.Constants;
import dev.dxilkit.ir.Instruction;
import dev.dxilkit.ir.IntType;
import dev.dxilkit.ir.Opcode;
import dev.dxilkit.ir.Predicate;
import dev.dxilkit.ir.Type;
import dev.dxilkit.ir.Value;
import org.jspecify.annotations.Nullable;

/**
 * Finds a constant or an existing value that equals an instruction's result whatever its flags are. Each method gives
 * null where there is none.
 */
public final class Identities {
  private Identities() {}

  /** What arithmetic, a comparison or a conversion would give for these operands. */
  public static @Nullable Value of(Instruction instruction, Value first, Value last) {
    Opcode opcode = instruction.opcode();
    if (opcode.isBinary()) {
      return binary(opcode, first, last);
    }
    if (opcode == Opcode.ICMP || opcode == Opcode.FCMP) {
      return compare(instruction.predicate(), first, last);
    }
    return opcode.isCast() ? cast(opcode, first, instruction.type()) : null;
  }

  public static @Nullable Value binary(Opcode opcode, Value left, Value right) {
    if (right instanceof Constant) {
      Value folded = ConstantFolder.binary(opcode, left, right);
      return folded != null ? folded : withConstant(opcode, left, right);
    }
    if (left instanceof Constant constant) {
      if (opcode.isCommutative()) {
        return withConstant(opcode, right, left);
      }
      return constant.isZero() && (opcode == Opcode.SHL || opcode == Opcode.LSHR || opcode == Opcode.ASHR) ? left
          : null;
    }
    if (!left.equals(right)) {
      return null;
    }
    return switch (opcode) {
      case AND, OR -> left;
      case SUB, XOR -> Constants.zero(left.type());
      default -> null;
    };
  }

  private static @Nullable Value withConstant(Opcode opcode, Value value, Value constant) {
    if (constant instanceof ConstantFloat number) {
      boolean neutral = switch (opcode) {
        case FADD -> number.value() == 0 && !number.isZero();
        case FSUB -> number.isZero();
        case FMUL, FDIV -> number.value() == 1;
        default -> false;
      };
      return neutral ? value : null;
    }
    if (!(constant instanceof ConstantInt number) || number.type().bits() > Long.SIZE) {
      return null;
    }
    boolean zero = number.isZero();
    boolean one = number.unsigned() == 1;
    boolean ones = number.value() == -1;
    return switch (opcode) {
      case ADD, SUB, SHL, LSHR, ASHR -> zero ? value : null;
      case XOR -> zero ? value
          : value instanceof Instruction inner && inner.opcode() == Opcode.XOR && inner.operand(1).equals(number)
              ? inner.operand(0) : null;
      case OR -> zero ? value : ones ? number : null;
      case AND -> zero ? number : ones ? value : null;
      case MUL -> zero ? number : one ? value : null;
      case UDIV, SDIV -> zero ? Constants.of(number.type(), -1) : one ? value : null;
      case UREM, SREM -> zero ? Constants.of(number.type(), -1) : one ? Constants.zero(number.type()) : null;
      default -> null;
    };
  }

  public static @Nullable Value compare(Predicate predicate, Value left, Value right) {
    Value folded = ConstantFolder.compare(predicate, left, right);
    if (folded != null || !(left.type() instanceof IntType)) {
      return folded;
    }
    if (left.equals(right)) {
      return Constants.i1(ConstantFolder.accepts(predicate, 0));
    }
    if (!(right instanceof ConstantInt constant)) {
      return null;
    }
    // A truth value, also one that was widened to be stored, is compared by trying both that it can have.
    Value flag = left instanceof Instruction widened && widened.opcode() == Opcode.ZEXT ? widened.operand(0) : left;
    if (!flag.type().isInt(1)) {
      return null;
    }
    Value ifTrue = ConstantFolder.compare(predicate, Constants.of(constant.type(), 1), constant);
    Value ifFalse = ConstantFolder.compare(predicate, Constants.of(constant.type(), 0), constant);
    return ifTrue == null || ifFalse == null ? null : select(flag, ifTrue, ifFalse);
  }

  public static @Nullable Value select(Value condition, Value ifTrue, Value ifFalse) {
    if (condition instanceof ConstantInt constant) {
      return constant.isZero() ? ifFalse : ifTrue;
    }
    if (ifTrue.equals(ifFalse) || ifFalse instanceof ConstantUndef) {
      return ifTrue;
    }
    if (ifTrue instanceof ConstantUndef) {
      return ifFalse;
    }
    return Constants.TRUE.equals(ifTrue) && Constants.FALSE.equals(ifFalse) ? condition : null;
  }

  public static @Nullable Value cast(Opcode opcode, Value value, Type type) {
    if (value.type().equals(type)) {
      return value;
    }
    if (value instanceof ConstantUndef) {
      return opcode == Opcode.ZEXT || opcode == Opcode.SEXT ? Constants.zero(type) : Constants.undef(type);
    }
    if (!(value instanceof Instruction inner)) {
      return ConstantFolder.cast(opcode, value, type);
    }
    boolean undoes = switch (inner.opcode()) {
      case BITCAST -> opcode == Opcode.BITCAST;
      case ZEXT, SEXT -> opcode == Opcode.TRUNC;
      case FPEXT -> opcode == Opcode.FPTRUNC;
      default -> false;
    };
    return undoes && inner.operand(0).type().equals(type) ? inner.operand(0) : null;
  }
}
