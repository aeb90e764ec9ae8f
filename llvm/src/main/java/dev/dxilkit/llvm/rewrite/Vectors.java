package dev.dxilkit.llvm.rewrite;

import dev.dxilkit.ir.Constant;
import dev.dxilkit.ir.ConstantInt;
import dev.dxilkit.ir.Constants;
import dev.dxilkit.ir.Instruction;
import dev.dxilkit.ir.IrBuilder;
import dev.dxilkit.ir.Opcode;
import dev.dxilkit.ir.Value;
import dev.dxilkit.ir.VectorType;

/** Takes apart the vectors that the scalarizer put together for a call. */
public final class Vectors {
  private Vectors() {}

  /** The scalar that was inserted as a lane, or else an extraction of it. A scalar is its own lane. */
  public static Value lane(IrBuilder builder, Value vector, int lane) {
    Value rest = vector;
    while (rest instanceof Instruction insertion && insertion.opcode() == Opcode.INSERTELEMENT
        && insertion.operand(2) instanceof ConstantInt index) {
      if (index.value() == lane) {
        return insertion.operand(1);
      }
      rest = insertion.operand(0);
    }
    return rest instanceof Constant || !(rest.type() instanceof VectorType) ? builder.extractElement(rest, lane)
        : builder.extractElement(rest, Constants.i32(lane));
  }
}
