package dev.dxilkit.executor.step;

import dev.dxilkit.executor.machine.Machine;

/** Adds an index times a stride to a pointer's offset. A huge index stays out of range rather than wrapping into it. */
public record Advance(int result, int base, int index, int stride) implements PureStep {
  /** An offset that is outside every variable, and of which several add up without overflow. */
  public static final int FAR = 1 << 27;

  @Override
  public boolean hasUniformOperands(Machine machine) {
    return machine.isUniform(base) && machine.isUniform(index);
  }

  @Override
  public void run(Machine machine, int from, int to) {
    int[] r = machine.register(result);
    int[] a = machine.register(base);
    int[] b = machine.register(index);
    int scale = stride;
    int max = Math.ceilDiv(FAR, Math.max(1, scale));
    int min = -max;
    for (int i = from; i < to; i++) {
      r[i] = a[i] + Math.max(min, Math.min(b[i], max)) * scale;
    }
  }
}
