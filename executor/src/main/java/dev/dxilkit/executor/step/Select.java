package dev.dxilkit.executor.step;

import dev.dxilkit.executor.machine.Machine;

/** Picks one of two words by a condition of 1 or 0. */
public record Select(int result, int condition, int ifTrue, int ifFalse) implements PureStep {
  @Override
  public boolean hasUniformOperands(Machine machine) {
    return machine.isUniform(condition) && machine.isUniform(ifTrue) && machine.isUniform(ifFalse);
  }

  @Override
  public void run(Machine machine, int from, int to) {
    int[] r = machine.register(result);
    int[] c = machine.register(condition);
    int[] a = machine.register(ifTrue);
    int[] b = machine.register(ifFalse);
    for (int i = from; i < to; i++) {
      r[i] = b[i] ^ ((a[i] ^ b[i]) & -c[i]);
    }
  }
}
