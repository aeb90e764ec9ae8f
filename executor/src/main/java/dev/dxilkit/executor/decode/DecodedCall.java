package dev.dxilkit.executor.decode;

import dev.dxilkit.dxil.op.DxilOp;
import dev.dxilkit.dxil.op.OpCall;
import dev.dxilkit.dxil.op.OperandName;
import dev.dxilkit.executor.machine.Cell;
import dev.dxilkit.executor.math.Scalar;
import dev.dxilkit.ir.ConstantInt;
import dev.dxilkit.ir.ConstantUndef;
import dev.dxilkit.ir.Opcode;
import dev.dxilkit.ir.Type;
import dev.dxilkit.ir.Use;
import dev.dxilkit.ir.Value;
import java.util.ArrayList;
import java.util.List;

/** A call of a DXIL op whose types are right, with its operands as cells. Operands are counted without the opcode. */
record DecodedCall(OpCall call, DxilOp op, Values values) {
  static final List<OperandName> COORDINATES =
      List.of(OperandName.COORD0, OperandName.COORD1, OperandName.COORD2, OperandName.COORD3);
  static final List<OperandName> OFFSETS = List.of(OperandName.OFFSET0, OperandName.OFFSET1, OperandName.OFFSET2);

  Cell[] vector(int operand) {
    return values.of(call.operand(operand));
  }

  Cell cell(int operand) {
    return values.scalar(call.operand(operand));
  }

  /** Returns an operand that {@code undef} stands for the absence of, which is as good as zero. */
  Cell optional(int operand) {
    return call.operand(operand) instanceof ConstantUndef ? Cell.ZERO : cell(operand);
  }

  /** Returns the named operand, which the op must have; zero for {@code undef}. */
  Cell cell(OperandName name) {
    Value operand = call.operand(name);
    return operand instanceof ConstantUndef ? Cell.ZERO : values.scalar(operand);
  }

  /** Returns an operand that only some ops of a family have, and zero for the others. */
  Cell cellOrZero(OperandName name) {
    return has(name) ? cell(name) : Cell.ZERO;
  }

  boolean has(OperandName name) {
    return call.has(name);
  }

  /** Returns the scalar operands in a range. */
  List<Cell> cells(int from, int to) {
    List<Cell> cells = new ArrayList<>();
    for (int i = from; i < to; i++) {
      cells.add(cell(i));
    }
    return List.copyOf(cells);
  }

  int operandCount() {
    return call.op().operands().size();
  }

  /** Returns the type of a scalar operand, or of a vector's elements. */
  Scalar type(int operand) {
    return Shapes.scalar(call.operand(operand).type());
  }

  Type resultType() {
    return call.instruction().type();
  }

  /** Returns the type of the result's first scalar. */
  Scalar firstResult() {
    return Shapes.scalars(resultType()).getFirst();
  }

  /** Returns an operand that must be a constant below {@code limit}. */
  int constant(OperandName name, int limit) {
    return constant(name.indexIn(call.op()), limit);
  }

  private int constant(int operand, int limit) {
    if (!(call.operand(operand) instanceof ConstantInt constant) || constant.unsigned() >= limit) {
      throw new Refusal("the operand '" + call.op().operands().get(operand).name() + "' of " + call.op().name()
          + " must be a constant below " + limit);
    }
    return (int) constant.unsigned();
  }

  /** Returns the choice that a constant operand is the index of. */
  <T> T choose(int operand, List<T> choices) {
    return choices.get(constant(operand, choices.size()));
  }

  <T> T choose(OperandName name, List<T> choices) {
    return choose(name.indexIn(call.op()), choices);
  }

  /** Returns the value of an operand whose values the specification numbers from zero. */
  <T extends Enum<T>> T kind(OperandName name, T[] kinds) {
    return kinds[constant(name, kinds.length)];
  }

  /** Tells whether anything reads this field of the result. */
  boolean uses(int field) {
    for (Use use = call.instruction().firstUse(); use != null; use = use.next()) {
      if (use.user().opcode() != Opcode.EXTRACTVALUE || use.user().indices()[0] == field) {
        return true;
      }
    }
    return false;
  }
}
