package dev.dxilkit.executor.step;

import dev.dxilkit.dxil.op.PrintRegister;
import dev.dxilkit.executor.machine.Cell;
import dev.dxilkit.executor.machine.Machine;

/** Gives the host a piece of a line that the shader prints. A helper lane prints nothing. */
public record Print(PrintRegister register, Cell word) implements LaneStep {
  @Override
  public void run(Machine machine, int lane) {
    if (!machine.isHelper(lane)) {
      machine.host().print(lane, register, machine.getInt(word, lane));
    }
  }
}
