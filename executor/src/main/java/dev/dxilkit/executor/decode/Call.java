package dev.dxilkit.executor.decode;

import dev.dxilkit.dxil.op.DxilOp;
import dev.dxilkit.dxil.op.OpCall;
import dev.dxilkit.executor.machine.Cell;
import dev.dxilkit.executor.math.Scalar;
import dev.dxilkit.ir.ConstantInt;
import dev.dxilkit.ir.ConstantUndef;
import dev.dxilkit.ir.Opcode;
import dev.dxilkit.ir.Type;
import dev.dxilkit.ir.Use;
import java.util.ArrayList;
import java.util.List;

/** A call of a DXIL op whose types are right, with its operands as cells. Operands are counted without the opcode. */
record Call(OpCall call, DxilOp op, Values values) {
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

  /** Returns the named operand, or zero if it is {@code undef} or this op of a family has none. */
  Cell cell(String name) {
    return has(name) ? optional(call.op().operandIndex(name)) : Cell.ZERO;
  }

  boolean has(String name) {
    return call.op().operandIndex(name) >= 0;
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
  int constant(String name, int limit) {
    ConstantInt constant = call.constant(name);
    if (constant == null || constant.unsigned() >= limit) {
      throw new Refusal("the operand '" + name + "' of " + call.op().name() + " must be a constant below " + limit);
    }
    return (int) constant.unsigned();
  }

  /** Returns the choice that a constant operand is the index of. */
  <T> T choose(String name, List<T> choices) {
    return choices.get(constant(name, choices.size()));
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
