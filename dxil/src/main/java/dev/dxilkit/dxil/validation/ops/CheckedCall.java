package dev.dxilkit.dxil.validation.ops;

import dev.dxilkit.dxil.op.DxilOp;
import dev.dxilkit.dxil.op.OpCall;
import dev.dxilkit.dxil.op.OperandName;
import dev.dxilkit.dxil.validation.context.FunctionFacts;
import dev.dxilkit.dxil.validation.context.Site;
import dev.dxilkit.dxil.validation.context.ValidatedModule;
import dev.dxilkit.dxil.validation.rules.Rule;
import dev.dxilkit.ir.ConstantInt;
import dev.dxilkit.ir.ConstantUndef;
import dev.dxilkit.ir.Instruction;
import dev.dxilkit.ir.Value;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A call of a built-in op that has the right function type, stage and shader model. */
final class CheckedCall {
  final ValidatedModule validated;
  final FunctionFacts facts;
  final Instruction instruction;
  final DxilOp op;

  CheckedCall(ValidatedModule validated, FunctionFacts facts, Instruction instruction, DxilOp op) {
    this.validated = validated;
    this.facts = facts;
    this.instruction = instruction;
    this.op = op;
  }

  /** The built-in op that a value is the result of, or null. */
  static @Nullable DxilOp builtInOp(Value value) {
    return OpCall.of(value) instanceof OpCall call ? call.builtIn() : null;
  }

  String name() {
    return op.op().name();
  }

  boolean has(OperandName operand) {
    return operand.indexIn(op.op()) >= 0;
  }

  /** The position of an operand that the op has, not counting the opcode. */
  int indexOf(OperandName operand) {
    return Objects.checkIndex(operand.indexIn(op.op()), operandCount());
  }

  int operandCount() {
    return instruction.argumentCount() - 1;
  }

  String nameOf(int index) {
    return op.op().operands().get(index).name();
  }

  Value operand(int index) {
    return instruction.operand(index + 1);
  }

  Value operand(OperandName name) {
    return operand(indexOf(name));
  }

  boolean isUndefined(int index) {
    return operand(index) instanceof ConstantUndef;
  }

  boolean isUndefined(OperandName name) {
    return isUndefined(indexOf(name));
  }

  /** An operand that must be a constant; reports one that is not. */
  @Nullable
  ConstantInt constant(int index) {
    if (operand(index) instanceof ConstantInt constant) {
      return constant;
    }
    report(Rule.INSTR_OP_CONST, "needs a constant for " + nameOf(index));
    return null;
  }

  @Nullable
  ConstantInt constant(OperandName name) {
    return constant(indexOf(name));
  }

  void requireDefined(int index, Rule rule) {
    if (isUndefined(index)) {
      report(rule, "needs a value for " + nameOf(index) + ", not undef");
    }
  }

  Site site() {
    return validated.at(instruction);
  }

  /** Reports an error. The message continues a sentence that starts with the op's name. */
  void report(Rule rule, String predicate) {
    validated.report(rule, instruction, name() + " " + predicate);
  }
}
