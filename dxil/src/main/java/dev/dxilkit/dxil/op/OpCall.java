package dev.dxilkit.dxil.op;

import dev.dxilkit.ir.ConstantInt;
import dev.dxilkit.ir.Function;
import dev.dxilkit.ir.Instruction;
import dev.dxilkit.ir.Value;
import dev.dxilkit.spec.table.Op;
import dev.dxilkit.spec.table.OpTable;
import org.jspecify.annotations.Nullable;

/** A call instruction read as an op. It has as many arguments as the op needs, but their types may be wrong. */
public record OpCall(Instruction instruction, Op op) {
  /** The value as a call of a built-in op, or null if it is anything else. */
  public static @Nullable OpCall of(Value value) {
    return of(DxilOp.table(), value);
  }

  /** The value as a call of one of a table's ops, or null if it is anything else. */
  public static @Nullable OpCall of(OpTable table, Value value) {
    if (!(value instanceof Instruction instruction)) {
      return null;
    }
    ConstantInt opcode = opcodeOf(instruction);
    Op op = opcode == null ? null : table.byOpcode(opcode.intValue());
    return op == null || instruction.argumentCount() != op.operands().size() + 1 ? null : new OpCall(instruction, op);
  }

  /** The constant opcode of a call of a {@code dx.op} function, known or not; otherwise null. */
  public static @Nullable ConstantInt opcodeOf(Instruction instruction) {
    Function function = instruction.calledFunction();
    if (function == null || instruction.argumentCount() == 0 || !OpFunctions.isOpFunction(function)) {
      return null;
    }
    return instruction.operand(0) instanceof ConstantInt opcode && opcode.type().bits() == 32 ? opcode : null;
  }

  /** The built-in op with this opcode, for a switch; null for one that only a user's specification has. */
  public @Nullable DxilOp builtIn() {
    return DxilOp.ofOpcode(op.opcode());
  }

  /** Whether this calls the given op. */
  public boolean is(DxilOp other) {
    return op.opcode() == other.opcode();
  }

  /** The call's overload, allowed or not; null if the callee's type does not tell. */
  public @Nullable Overload overload() {
    return Overload.ofFunction(op, instruction.callSite().type());
  }

  /** The argument at an index that does not count the opcode. */
  public Value operand(int index) {
    return instruction.operand(index + 1);
  }

  /** Whether the op has an operand of this name. */
  public boolean has(OperandName name) {
    return name.indexIn(op) >= 0;
  }

  /** The argument for an operand that the op has. */
  public Value operand(OperandName name) {
    int index = name.indexIn(op);
    if (index < 0) {
      throw new IllegalArgumentException(op.name() + " has no operand " + name);
    }
    return operand(index);
  }

  /** The argument for an operand if it is an integer constant; otherwise null. */
  public @Nullable ConstantInt constant(OperandName name) {
    return operand(name) instanceof ConstantInt constant ? constant : null;
  }
}
