package dev.dxilkit.executor.step;

import dev.dxilkit.executor.machine.Machine;
import dev.dxilkit.executor.math.Conversion;
import dev.dxilkit.executor.math.Scalar;

/** Converts 32-bit integers to 32-bit floats. */
record ToFloatLoop(boolean signed, int result, int source) implements PureStep {
  static boolean covers(Conversion conversion, Scalar type) {
    Conversion.Kind kind = conversion.kind();
    return type == Scalar.I32 && conversion.target() == Scalar.F32
        && (kind == Conversion.Kind.SIGNED_TO_FLOAT || kind == Conversion.Kind.UNSIGNED_TO_FLOAT);
  }

  @Override
  public boolean hasUniformOperands(Machine machine) {
    return machine.isUniform(source);
  }

  @Override
  public void run(Machine machine, int from, int to) {
    int[] r = machine.register(result);
    int[] a = machine.register(source);
    long mask = signed ? -1 : Scalar.I32.mask();
    for (int i = from; i < to; i++) {
      r[i] = Float.floatToRawIntBits((float) (a[i] & mask));
    }
  }
}
