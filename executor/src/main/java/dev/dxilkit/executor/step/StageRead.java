package dev.dxilkit.executor.step;

import dev.dxilkit.dxil.metadata.signature.SignatureElement;
import dev.dxilkit.executor.machine.Cell;
import dev.dxilkit.executor.machine.Fault;
import dev.dxilkit.executor.machine.Host;
import dev.dxilkit.executor.machine.Machine;
import dev.dxilkit.executor.machine.Port;

/** Reads one component of an input from the host, with the operands of {@link Host#read}. */
public record StageRead(Port port, Cell row, Cell column, Cell first, Cell second, Cell result) implements RunStep {
  @Override
  public void run(Machine machine, int from, int to) {
    Host host = machine.host();
    int[] rows = machine.register(row.low());
    int[] columns = machine.register(column.low());
    int[] firsts = machine.register(first.low());
    int[] seconds = machine.register(second.low());
    for (int lane = from; lane < to; lane++) {
      machine.set(result, lane, isInside(machine, port, lane, rows[lane], columns[lane])
          ? host.read(lane, port, rows[lane], columns[lane], firsts[lane], seconds[lane])
          : machine.undefined(port.type(), rows[lane]));
    }
  }

  /** Tells whether an element has a row and a column. Under a strict host it must. */
  static boolean isInside(Machine machine, Port port, int lane, int row, int column) {
    SignatureElement element = port.element();
    if (element == null || (row >= 0 && row < element.rows() && column < element.columns())) {
      return true;
    }
    if (machine.host().isStrict()) {
      throw new Fault(lane, "uses row " + row + " and column " + column + " of " + element.name() + ", which has "
          + element.rows() + " and " + element.columns());
    }
    return false;
  }
}
