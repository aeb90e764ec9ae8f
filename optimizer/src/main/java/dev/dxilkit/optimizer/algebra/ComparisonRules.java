package dev.dxilkit.optimizer.algebra;

import static dev.dxilkit.optimizer.algebra.Rewriter.as;
import static dev.dxilkit.optimizer.algebra.Rewriter.only;

import dev.dxilkit.ir.ConstantFloat;
import dev.dxilkit.ir.ConstantInt;
import dev.dxilkit.ir.Constants;
import dev.dxilkit.ir.Instruction;
import dev.dxilkit.ir.IntType;
import dev.dxilkit.ir.Opcode;
import dev.dxilkit.ir.Predicate;
import dev.dxilkit.ir.Value;
import dev.dxilkit.optimizer.fold.ConstantFolder;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Comparisons. */
final class ComparisonRules {
  private final Rewriter make;

  ComparisonRules(Rewriter make) {
    this.make = make;
  }

  @Nullable
  Value rewrite(Instruction at) {
    Value left = at.operand(0);
    Value right = at.operand(1);
    Predicate predicate = at.predicate();
    if (predicate.isFloat()) {
      if (right instanceof ConstantFloat constant && FloatRules.negated(left) instanceof Value positive) {
        return make.compare(at, predicate.swapped(), positive, FloatRules.opposite(constant));
      }
      return as(Opcode.FPEXT, left) instanceof Instruction widened
          && CastRules.narrowed(right, widened.operand(0).type()) instanceof Value narrow
              ? make.compare(at, predicate, widened.operand(0), narrow) : null;
    }
    if (!(right instanceof ConstantInt constant) || constant.type().bits() > Long.SIZE) {
      return null;
    }
    boolean equality = predicate == Predicate.EQ || predicate == Predicate.NE;
    return equality ? equality(at, left, constant) : order(at, left, constant);
  }

  private @Nullable Value equality(Instruction at, Value value, ConstantInt constant) {
    Predicate predicate = at.predicate();
    if ((constant.unsigned() & ~PossibleBits.of(value)) != 0) {
      return Constants.i1(predicate == Predicate.NE);
    }
    if (value.type().isInt(1) && constant.isZero() == (predicate == Predicate.EQ)) {
      return make.not(at, value);
    }
    if (only(Opcode.ADD, value) instanceof Instruction sum && sum.operand(1) instanceof ConstantInt term) {
      return make.compare(at, predicate, sum.operand(0), make.binary(at, Opcode.SUB, constant, term));
    }
    if (constant.isZero() && only(Opcode.SUB, value) instanceof Instruction difference) {
      return make.compare(at, predicate, difference.operand(0), difference.operand(1));
    }
    if (constant.isZero() && only(Opcode.AND, value) instanceof Instruction masked
        && masked.operand(1) instanceof ConstantInt mask
        && only(Opcode.LSHR, masked.operand(0)) instanceof Instruction shifted
        && shifted.operand(1) instanceof ConstantInt count) {
      Value moved = make.binary(at, Opcode.SHL, mask, count);
      return make.compare(at, predicate, make.binary(at, Opcode.AND, shifted.operand(0), moved), constant);
    }
    return null;
  }

  /** Folds a comparison that comes out the same at both ends of the value's range. */
  private static @Nullable Value order(Instruction at, Value value, ConstantInt constant) {
    IntType type = constant.type();
    boolean spansSigns = at.predicate().isSigned() && !PossibleBits.isNonNegative(value);
    long most = spansSigns ? PossibleBits.all(type) >>> 1 : PossibleBits.of(value);
    Value atLeast = ConstantFolder.compare(at.predicate(), Constants.of(type, spansSigns ? ~most : 0), constant);
    Value atMost = ConstantFolder.compare(at.predicate(), Constants.of(type, most), constant);
    return Objects.equals(atLeast, atMost) ? atLeast : null;
  }
}
