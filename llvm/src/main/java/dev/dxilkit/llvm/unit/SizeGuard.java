package dev.dxilkit.llvm.unit;

import dev.dxilkit.ir.Instruction;
import dev.dxilkit.ir.IrModule;

/** Refuses a module that a few lines would make grow past any real shader, before memory runs out. */
final class SizeGuard {
  /** The most lanes of a vector in HLSL. */
  private static final int LANE_LIMIT = 1024;
  private static final long MADE_LIMIT = 1_200_000;
  private static final int MADE_FOR_EACH_READ = 32;

  private final IrModule module;
  private long allowed = MADE_LIMIT;

  SizeGuard(IrModule module) {
    this.module = module;
  }

  /** Counts an instruction of the input. */
  void read(Instruction instruction) {
    allowed += MADE_FOR_EACH_READ;
    boolean longOperand = instruction.operandCount() > 0 && instruction.operand(0).type().lanes() > LANE_LIMIT;
    if (longOperand || instruction.type().lanes() > LANE_LIMIT) {
      throw module.error(instruction, "this vector has more than the limit of " + LANE_LIMIT + " lanes");
    }
  }

  /** Counts an instruction that a pass made. */
  void made(Instruction instruction) {
    if (--allowed < 0) {
      throw module.error(instruction, "lowering makes more than the limit of " + MADE_LIMIT + " instructions, and "
          + MADE_FOR_EACH_READ + " for each of the input");
    }
  }
}
