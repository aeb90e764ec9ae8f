package dev.dxilkit.executor.step;

import dev.dxilkit.executor.machine.Fault;
import dev.dxilkit.executor.machine.Machine;
import java.util.List;

/**
 * Stops a thread whose value has blame.
 *
 * @param action what the thread does with the value
 * @param causes what each blame stands for, from 1
 */
public record RequireDefined(int blame, String action, List<Fault.Note> causes) implements RunStep {
  @Override
  public void run(Machine machine, int from, int to) {
    int[] words = machine.register(blame);
    for (int lane = from; lane < to; lane++) {
      if (words[lane] != 0 && !machine.isHelper(lane)) {
        throw new Fault(lane, action + " an undefined value").withNote(causes.get(words[lane] - 1));
      }
    }
  }
}
