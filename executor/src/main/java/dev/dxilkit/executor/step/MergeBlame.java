package dev.dxilkit.executor.step;

import dev.dxilkit.executor.machine.Machine;

/** Gives a result the blame of either operand. */
public record MergeBlame(int result, int left, int right) implements PureStep {
  @Override
  public boolean hasUniformOperands(Machine machine) {
    return machine.isUniform(left) && machine.isUniform(right);
  }

  @Override
  public void run(Machine machine, int from, int to) {
    int[] r = machine.register(result);
    int[] a = machine.register(left);
    int[] b = machine.register(right);
    for (int i = from; i < to; i++) {
      r[i] = Math.max(a[i], b[i]);
    }
  }
}
