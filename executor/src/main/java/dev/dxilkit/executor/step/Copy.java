package dev.dxilkit.executor.step;

import dev.dxilkit.executor.machine.Machine;

/** Copies a word, into or out of a function. */
public record Copy(int result, int source) implements RunStep {
  @Override
  public void run(Machine machine, int from, int to) {
    machine.copy(source, result, from, to);
  }
}
