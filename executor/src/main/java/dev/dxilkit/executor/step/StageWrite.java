package dev.dxilkit.executor.step;

import dev.dxilkit.executor.machine.Cell;
import dev.dxilkit.executor.machine.Host;
import dev.dxilkit.executor.machine.Machine;
import dev.dxilkit.executor.machine.Port;

/** Gives one component of an output to the host, with the operands of {@link Host#write}. */
public record StageWrite(Port port, Cell row, Cell column, Cell index, Cell value) implements LaneStep {
  @Override
  public void run(Machine machine, int lane) {
    int rowIndex = machine.getInt(row, lane);
    int columnIndex = machine.getInt(column, lane);
    if (StageRead.isInside(machine, port, lane, rowIndex, columnIndex)) {
      machine.host().write(lane, port, rowIndex, columnIndex, machine.getInt(index, lane), machine.get(value, lane));
    } else {
      machine.writeAstray();
    }
  }
}
