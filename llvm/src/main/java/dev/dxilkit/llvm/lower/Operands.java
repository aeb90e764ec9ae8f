package dev.dxilkit.llvm.lower;

import dev.dxilkit.dxil.op.OpFunctions;
import dev.dxilkit.dxil.op.Overload;
import dev.dxilkit.ir.Constants;
import dev.dxilkit.ir.Instruction;
import dev.dxilkit.ir.IrBuilder;
import dev.dxilkit.ir.Types;
import dev.dxilkit.ir.Value;
import dev.dxilkit.llvm.rewrite.Vectors;
import dev.dxilkit.spec.table.Lowering;
import dev.dxilkit.spec.table.Op;
import dev.dxilkit.spec.table.OpTable;
import java.util.List;

/** Makes the operands of an op from the arguments of an intrinsic, as the table's selectors say. */
final class Operands {
  /** Stands for an operand that is left out, until the overload tells its type. */
  private static final Value LEFT_OUT = Constants.undef(Types.VOID);

  private final IrBuilder builder;

  Operands(IrBuilder builder) {
    this.builder = builder;
  }

  /** Whether every operand is an argument as it is. */
  static boolean areArguments(OpTable.Mapping mapping) {
    for (Lowering.Selector selector : mapping.lowering().selectors()) {
      if (!(selector instanceof Lowering.Argument)) {
        return false;
      }
    }
    return true;
  }

  Value[] of(Instruction call, OpTable.Mapping mapping) {
    List<Lowering.Selector> selectors = mapping.lowering().selectors();
    Value[] operands = new Value[selectors.size()];
    for (int i = 0; i < operands.length; i++) {
      operands[i] = select(call, selectors.get(i));
    }
    return operands;
  }

  /** Every compile comes through here, and a pattern switch would cost it milliseconds to link. */
  @SuppressWarnings("IfChainToSwitch")
  private Value select(Instruction call, Lowering.Selector selector) {
    if (selector instanceof Lowering.Argument argument) {
      return call.operand(argument.index());
    } else if (selector instanceof Lowering.Constant constant) {
      return Constants.integer(OpFunctions.type(constant.type()), constant.value());
    } else if (selector instanceof Lowering.Lane lane) {
      Value vector = call.operand(lane.index());
      return lane.lane() >= vector.type().lanes() ? Constants.undef(vector.type().scalar())
          : Vectors.lane(builder, vector, lane.lane());
    }
    return LEFT_OUT;
  }

  /** Gives each operand that is left out its type. */
  static void typeUndefined(Op op, Overload overload, Value[] operands) {
    for (int i = 0; i < operands.length; i++) {
      if (operands[i].type().isVoid()) {
        operands[i] = Constants.undef(OpFunctions.type(op, overload, false, true).parameters().get(i + 1));
      }
    }
  }
}
