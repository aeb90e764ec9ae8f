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
    for (int lane = from, copyEnd = from, count; lane < to; lane += count) {
      if (lane == copyEnd) {
        copyEnd = machine.endOfEqual(variable.scope().copyRegister(), lane, to);
      }
      int at = copies[lane] * stride + ((offsets[lane] + offset) >> 2);
      count = Ramps.ofWords(offsets, lane, copyEnd);
      if (kind == AccessKind.STORE) {
        Ramps.move(blame, lane, words, at, count);
      } else {
        read(words, at, blame, lane, count);
      }
    }
  }

  private void read(int[] words, int at, int[] blame, int lane, int count) {
    for (int i = 0; i < count; i++) {
      blame[lane + i] = words[at + i] == Machine.UNWRITTEN ? own : words[at + i];
    }
  }
}
