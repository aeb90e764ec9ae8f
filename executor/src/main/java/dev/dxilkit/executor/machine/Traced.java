package dev.dxilkit.executor.machine;

import dev.dxilkit.executor.math.Scalar;
import dev.dxilkit.ir.Instruction;
import java.util.List;

/**
 * Shows the host an instruction that has run.
 *
 * @param values its result, or what it stores
 */
public record Traced(Instruction instruction, List<Cell> values, List<Scalar> types) implements Step {
  @Override
  public void run(Machine machine, LaneSet active) {
    machine.host().trace(this, active);
  }
}
