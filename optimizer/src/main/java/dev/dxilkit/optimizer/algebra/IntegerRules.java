package dev.dxilkit.optimizer.algebra;

import static dev.dxilkit.optimizer.algebra.Rewriter.as;
import static dev.dxilkit.optimizer.algebra.Rewriter.only;

import dev.dxilkit.ir.Constant;
import dev.dxilkit.ir.ConstantInt;
import dev.dxilkit.ir.Constants;
import dev.dxilkit.ir.Instruction;
import dev.dxilkit.ir.Opcode;
import dev.dxilkit.ir.Predicate;
import dev.dxilkit.ir.Value;
import dev.dxilkit.optimizer.fold.ConstantFolder;
import org.jspecify.annotations.Nullable;

/** Integer arithmetic. It wraps, so no rule relies on {@code nsw} or {@code nuw}. */
final class IntegerRules {
  private final Rewriter make;

  IntegerRules(Rewriter make) {
    this.make = make;
  }

  @Nullable
  Value rewrite(Instruction at) {
    Value left = at.operand(0);
    if (at.operand(1) instanceof ConstantInt constant) {
      return withConstant(at, left, constant);
    }
    Value right = at.operand(1);
    return switch (at.opcode()) {
      case ADD -> sum(at, left, right) instanceof Value better ? better : sum(at, right, left);
      case SUB -> difference(at, left, right);
      case AND, OR, XOR -> logic(at, left, right) instanceof Value better ? better : logic(at, right, left);
      default -> null;
    };
  }

  private @Nullable Value withConstant(Instruction at, Value value, ConstantInt constant) {
    Opcode opcode = at.opcode();
    if (opcode.isCommutative() && as(opcode, value) instanceof Instruction inner
        && ConstantFolder.binary(opcode, inner.operand(1), constant) instanceof Constant both) {
      return make.binary(at, opcode, inner.operand(0), both);
    }
    long number = constant.unsigned();
    boolean power = Long.bitCount(number) == 1;
    int bits = constant.type().bits();
    return switch (opcode) {
      case ADD -> as(Opcode.SUB, value) instanceof Instruction inner && inner.operand(0) instanceof ConstantInt first
          ? make.binary(at, Opcode.SUB, make.binary(at, Opcode.ADD, first, constant), inner.operand(1)) : null;
      case SUB -> make.binary(at, Opcode.ADD, value, -number);
      case MUL -> product(at, value, number) instanceof Value better ? better
          : power ? make.binary(at, Opcode.SHL, value, Long.numberOfTrailingZeros(number)) : null;
      case UDIV -> power ? make.binary(at, Opcode.LSHR, value, Long.numberOfTrailingZeros(number)) : null;
      case UREM -> power ? make.binary(at, Opcode.AND, value, number - 1) : null;
      case SDIV, SREM -> constant.value() > 0 && PossibleBits.isNonNegative(value)
          ? make.binary(at, opcode == Opcode.SDIV ? Opcode.UDIV : Opcode.UREM, value, constant) : null;
      case SHL, LSHR, ASHR -> Long.compareUnsigned(number, bits) >= 0
          ? make.binary(at, opcode, value, ConstantFolder.shiftCount(constant)) : shift(at, value, (int) number);
      case AND -> mask(at, value, number);
      case OR -> (PossibleBits.of(value) & number) == 0 ? make.binary(at, Opcode.ADD, value, constant) : null;
      default -> bits == 1 ? negation(at, value) : null;
    };
  }

  /** The constant by which an instruction multiplies its first operand, or 0. */
  private static long factor(Value value) {
    if (value instanceof Instruction made && made.opcode().isBinary() && made.operand(1) instanceof ConstantInt by) {
      return made.opcode() == Opcode.MUL ? by.value()
          : made.opcode() == Opcode.SHL ? 1L << ConstantFolder.shiftCount(by) : 0;
    }
    return 0;
  }

  private @Nullable Value product(Instruction at, Value value, long number) {
    if (factor(value) != 0) {
      return make.binary(at, Opcode.MUL, ((Instruction) value).operand(0), factor(value) * number);
    }
    if (only(Opcode.ADD, value) instanceof Instruction inner && inner.operand(1) instanceof ConstantInt term) {
      return make.binary(at, Opcode.ADD, make.binary(at, Opcode.MUL, inner.operand(0), number), term.value() * number);
    }
    return null;
  }

  private @Nullable Value shift(Instruction at, Value value, int count) {
    Opcode opcode = at.opcode();
    long all = PossibleBits.all(at.type());
    if (opcode == Opcode.ASHR) {
      return PossibleBits.isNonNegative(value) ? make.binary(at, Opcode.LSHR, value, count) : null;
    }
    if (PossibleBits.of(at) == 0) {
      return Constants.zero(at.type());
    }
    if (value instanceof Instruction inner && inner.opcode().isBinary() && inner.operand(1) instanceof ConstantInt by) {
      int first = ConstantFolder.shiftCount(by);
      if (opcode == Opcode.LSHR && inner.opcode() == Opcode.LSHR && first + count < at.type().bits()) {
        return make.binary(at, opcode, inner.operand(0), first + count);
      }
      if (first == count && inner.opcode() == (opcode == Opcode.SHL ? Opcode.LSHR : Opcode.SHL)) {
        return make.binary(at, Opcode.AND, inner.operand(0), opcode == Opcode.SHL ? all << count : all >>> count);
      }
      long kept = opcode == Opcode.SHL ? all >>> count : all << count & all;
      if (inner.opcode() == Opcode.AND && (by.unsigned() & kept) == kept) {
        return make.binary(at, opcode, inner.operand(0), count);
      }
    }
    return opcode == Opcode.SHL ? product(at, value, 1L << count) : null;
  }

  private @Nullable Value mask(Instruction at, Value value, long mask) {
    long possible = PossibleBits.of(value);
    if ((possible & mask) == 0 || (possible & ~mask) == 0) {
      return (possible & mask) == 0 ? Constants.zero(at.type()) : value;
    }
    if (value instanceof Instruction inner && (inner.opcode() == Opcode.OR || inner.opcode() == Opcode.XOR
        || (inner.opcode() == Opcode.ADD && (mask & (mask + 1)) == 0))) {
      for (int i = 0; i < 2; i++) {
        if ((PossibleBits.of(inner.operand(i)) & mask) == 0) {
          return make.binary(at, Opcode.AND, inner.operand(1 - i), mask);
        }
      }
    }
    return null;
  }

  private @Nullable Value negation(Instruction at, Value condition) {
    if (condition instanceof Instruction test && test.hasOneUse()
        && (test.opcode() == Opcode.ICMP || test.opcode() == Opcode.FCMP)) {
      Instruction opposite = test.copyWith(test.type(), test.operands());
      opposite.setPredicate(test.predicate().inverse());
      return make.insert(at, opposite);
    }
    return null;
  }

  private @Nullable Value sum(Instruction at, Value left, Value right) {
    if (as(Opcode.SUB, left) instanceof Instruction inner) {
      if (inner.operand(1).equals(right)) {
        return inner.operand(0);
      }
      if (inner.operand(0) instanceof ConstantInt first && first.isZero()) {
        return make.binary(at, Opcode.SUB, right, inner.operand(1));
      }
    }
    if (only(Opcode.ADD, left) instanceof Instruction inner && inner.operand(1) instanceof ConstantInt term) {
      return make.binary(at, Opcode.ADD, make.binary(at, Opcode.ADD, inner.operand(0), right), term);
    }
    if (factor(left) == 0 || !(left instanceof Instruction scaled)) {
      return null;
    }
    if (scaled.operand(0).equals(right)) {
      return make.binary(at, Opcode.MUL, right, factor(left) + 1);
    }
    if (factor(right) == factor(left) && right instanceof Instruction other && other.hasOneUse()
        && scaled.hasOneUse()) {
      return make.binary(at, Opcode.MUL, make.binary(at, Opcode.ADD, scaled.operand(0), other.operand(0)),
          factor(left));
    }
    return null;
  }

  private @Nullable Value difference(Instruction at, Value left, Value right) {
    if (as(Opcode.ADD, left) instanceof Instruction inner) {
      if (inner.operand(0).equals(right) || inner.operand(1).equals(right)) {
        return inner.operand(inner.operand(0).equals(right) ? 1 : 0);
      }
      if (inner.hasOneUse() && inner.operand(1) instanceof ConstantInt term) {
        return make.binary(at, Opcode.ADD, make.binary(at, Opcode.SUB, inner.operand(0), right), term);
      }
    }
    if (as(Opcode.ADD, right) instanceof Instruction inner && inner.operand(1) instanceof ConstantInt term
        && (left instanceof Constant || inner.operand(0).equals(left))) {
      return make.binary(at, Opcode.SUB, make.binary(at, Opcode.SUB, left, left instanceof Constant ? term : left),
          left instanceof Constant ? inner.operand(0) : term);
    }
    if (as(Opcode.SUB, right) instanceof Instruction inner) {
      if (inner.operand(0).equals(left)) {
        return inner.operand(1);
      }
      if (inner.operand(0) instanceof ConstantInt first && (first.isZero() || left instanceof Constant)) {
        return make.binary(at, Opcode.ADD, inner.operand(1), make.binary(at, Opcode.SUB, left, first));
      }
    }
    return null;
  }

  private static boolean areOpposite(Instruction a, Instruction b) {
    return b.equals(Algebra.negated(a)) || (a.opcode() == b.opcode()
        && (a.opcode() == Opcode.ICMP || a.opcode() == Opcode.FCMP) && a.predicate() == b.predicate().inverse()
        && a.operand(0).equals(b.operand(0)) && a.operand(1).equals(b.operand(1)));
  }

  /** Two values are both zero, or either is not, just when their bits together are. */
  private static boolean testsForZero(Instruction test, Opcode joined) {
    return test.opcode() == Opcode.ICMP && test.predicate() == (joined == Opcode.AND ? Predicate.EQ : Predicate.NE)
        && test.operand(1) instanceof ConstantInt zero && zero.isZero();
  }

  private @Nullable Value logic(Instruction at, Value left, Value right) {
    Opcode opcode = at.opcode();
    if (!(left instanceof Instruction inner)) {
      return null;
    }
    if (inner.opcode().isBinary() && (inner.operand(0).equals(right) || inner.operand(1).equals(right))) {
      if (inner.opcode() == opcode) {
        return opcode != Opcode.XOR ? inner : inner.operand(inner.operand(0).equals(right) ? 1 : 0);
      }
      if (opcode != Opcode.XOR && inner.opcode() == (opcode == Opcode.AND ? Opcode.OR : Opcode.AND)) {
        return right;
      }
    }
    if (right instanceof Instruction other && areOpposite(inner, other)) {
      return Constants.i1(opcode != Opcode.AND);
    }
    if (!(right instanceof Instruction other) || other.opcode() != inner.opcode() || !inner.hasOneUse()) {
      return null;
    }
    if (other.hasOneUse() && opcode != Opcode.XOR && testsForZero(inner, opcode) && testsForZero(other, opcode)
        && inner.operand(0).type().equals(other.operand(0).type())) {
      return make.compare(at, inner.predicate(), make.binary(at, Opcode.OR, inner.operand(0), other.operand(0)),
          inner.operand(1));
    }
    if (inner.opcode() == Opcode.AND && other.hasOneUse() && inner.operand(1).equals(other.operand(1))) {
      return make.binary(at, Opcode.AND, make.binary(at, opcode, inner.operand(0), other.operand(0)), inner.operand(1));
    }
    if (inner.opcode() == Opcode.ZEXT && inner.operand(0).type().equals(other.operand(0).type())) {
      return make.cast(at, Opcode.ZEXT, make.binary(at, opcode, inner.operand(0), other.operand(0)), at.type());
    }
    if (opcode != Opcode.XOR && other.hasOneUse() && Algebra.negated(inner) instanceof Value a
        && Algebra.negated(other) instanceof Value b) {
      return make.not(at, make.binary(at, opcode == Opcode.AND ? Opcode.OR : Opcode.AND, a, b));
    }
    if (inner.opcode() == Opcode.AND && inner.operand(0).equals(other.operand(0))) {
      return other.hasOneUse() || (inner.operand(1) instanceof Constant && other.operand(1) instanceof Constant)
          ? make.binary(at, Opcode.AND, inner.operand(0), make.binary(at, opcode, inner.operand(1), other.operand(1)))
          : null;
    }
    return null;
  }
}
