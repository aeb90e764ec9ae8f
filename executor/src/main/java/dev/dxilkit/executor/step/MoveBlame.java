package dev.dxilkit.executor.step;

import dev.dxilkit.executor.machine.AccessKind;
import dev.dxilkit.executor.machine.Cell;
import dev.dxilkit.executor.machine.Machine;
import dev.dxilkit.executor.machine.Variable;

/**
 * Moves blame between a register and the word of memory that was just accessed. An atomic leaves its word as it was.
 *
 * @param own the blame of a value that is read before any write
 */
public record MoveBlame(AccessKind kind, Cell pointer, int offset, int register, int own) implements RunStep {
  @Override
  public int endOfAlike(Machine machine, int from, int to) {
    return machine.endOfEqual(pointer.highHalf(), from, to);
  }

  @Override
  public void run(Machine machine, int from, int to) {
    int number = machine.variableOf(pointer, from);
    Variable variable = machine.variable(number);
    int[] words = machine.blame(number);
    int[] copies = machine.register(variable.scope().copyRegister());
    int[] offsets = machine.register(pointer.low());
    int[] blame = machine.register(register);
    int stride = variable.stride();
    for (int lane = from; lane < to; lane++) {
      int at = copies[lane] * stride + ((offsets[lane] + offset) >> 2);
      if (kind == AccessKind.STORE) {
        words[at] = blame[lane];
      } else {
        blame[lane] = words[at] == Machine.UNWRITTEN ? own : words[at];
      }
    }
  }
}
