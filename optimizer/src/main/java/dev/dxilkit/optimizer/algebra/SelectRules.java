package dev.dxilkit.optimizer.algebra;

import static dev.dxilkit.optimizer.algebra.Rewriter.as;

import dev.dxilkit.ir.Constant;
import dev.dxilkit.ir.ConstantInt;
import dev.dxilkit.ir.Constants;
import dev.dxilkit.ir.Instruction;
import dev.dxilkit.ir.Opcode;
import dev.dxilkit.ir.Value;
import dev.dxilkit.optimizer.fold.ConstantFolder;
import dev.dxilkit.optimizer.fold.Identities;
import org.jspecify.annotations.Nullable;

/** Selects, and arithmetic on a choice between two constants. */
final class SelectRules {
  private final Rewriter make;

  SelectRules(Rewriter make) {
    this.make = make;
  }

  @Nullable
  Value rewrite(Instruction at) {
    Value condition = at.operand(0);
    Value ifTrue = at.operand(1);
    Value ifFalse = at.operand(2);
    if (Algebra.negated(condition) instanceof Value opposite) {
      return make.select(at, opposite, ifFalse, ifTrue);
    }
    if (as(Opcode.SELECT, ifTrue) instanceof Instruction inner && inner.operand(0).equals(condition)) {
      return make.select(at, condition, inner.operand(1), ifFalse);
    }
    if (as(Opcode.SELECT, ifFalse) instanceof Instruction inner && inner.operand(0).equals(condition)) {
      return make.select(at, condition, ifTrue, inner.operand(2));
    }
    if (at.type().isInt(1)) {
      if (Constants.FALSE.equals(ifFalse) || condition.equals(ifFalse)) {
        return make.binary(at, Opcode.AND, condition, ifTrue);
      }
      if (Constants.TRUE.equals(ifTrue) || condition.equals(ifTrue)) {
        return make.binary(at, Opcode.OR, condition, ifFalse);
      }
      if (ifTrue instanceof ConstantInt && ifFalse instanceof ConstantInt) {
        return make.not(at, condition);
      }
    } else if (ifTrue instanceof ConstantInt one && one.value() == 1 && ifFalse instanceof ConstantInt zero
        && zero.isZero()) {
      return make.cast(at, Opcode.ZEXT, condition, at.type());
    }
    return ifTrue instanceof Instruction a && ifFalse instanceof Instruction b ? shareOperation(at, a, b) : null;
  }

  /** Where both values come from one operation, chooses its operand instead. */
  private @Nullable Value shareOperation(Instruction at, Instruction a, Instruction b) {
    Opcode opcode = a.opcode();
    if (opcode != b.opcode() || a.flags() != b.flags() || !a.hasOneUse() || !b.hasOneUse()
        || !(opcode.isBinary() || opcode.isCast()) || !a.operand(0).type().equals(b.operand(0).type())
        || a.operand(0).type().bits() == 0) {
      return null;
    }
    int differing = opcode.isCast() || a.operand(1).equals(b.operand(1)) ? 0
        : a.operand(0).equals(b.operand(0)) ? 1 : -1;
    if (differing < 0) {
      return null;
    }
    Value[] operands = a.operands();
    operands[differing] = make.select(at, at.operand(0), a.operand(differing), b.operand(differing));
    return make.insert(at, a.copyWith(a.type(), operands));
  }

  /** Applies arithmetic, a comparison or a conversion to both constants that its one variable operand can be. */
  @Nullable
  Value distribute(Instruction at) {
    int last = at.operandCount() - 1;
    int variable = at.operand(0) instanceof Constant ? last : 0;
    if (!(at.operand(variable) instanceof Instruction choice)
        || (last == 1 && !(at.operand(1 - variable) instanceof Constant))
        || !(choice.hasOneUse() || at.type().isInt(1))) {
      return null;
    }
    Value ifTrue = outcome(at, variable, alternative(choice, true));
    Value ifFalse = ifTrue == null ? null : outcome(at, variable, alternative(choice, false));
    return ifTrue == null || ifFalse == null ? null : make.select(at, choice.operand(0), ifTrue, ifFalse);
  }

  /** What a select or a converted truth value is for one state of its first operand; null for anything else. */
  private static @Nullable Value alternative(Instruction choice, boolean condition) {
    if (choice.opcode() == Opcode.SELECT) {
      return choice.operand(condition ? 1 : 2);
    }
    return choice.opcode().isCast() && choice.operand(0).type().isInt(1)
        ? ConstantFolder.cast(choice.opcode(), Constants.i1(condition), choice.type()) : null;
  }

  private static @Nullable Value outcome(Instruction at, int variable, @Nullable Value value) {
    if (!(value instanceof Constant)) {
      return null;
    }
    return Identities.of(at, variable == 0 ? value : at.operand(0), variable == 0 && at.operandCount() == 2
        ? at.operand(1) : value);
  }
}
