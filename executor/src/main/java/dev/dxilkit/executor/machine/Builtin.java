package dev.dxilkit.executor.machine;

/** The registers that the machine fills. They follow {@link Cell#ZERO_REGISTER}. */
public enum Builtin {
  THREAD_X, THREAD_Y, THREAD_Z, GROUP_X, GROUP_Y, GROUP_Z, IN_GROUP_X, IN_GROUP_Y, IN_GROUP_Z, FLAT_IN_GROUP,
  LANE_IN_WAVE, WAVE_SIZE, WAVE_IN_GROUP, WAVE_COUNT, LANE_IN_BATCH, GROUP_IN_BATCH,
  /** Whether a pixel runs only for the sake of its quad's derivatives. A {@code discard} sets it. */
  HELPER;

  /** The first register that is free for a program's values. */
  public static final int FIRST_FREE_REGISTER = values().length + 1;

  /** Returns the register. */
  public int register() {
    return ordinal() + 1;
  }

  /** Returns the value or, for the x of a vector, one of its three components. */
  public Cell cell(int axis) {
    return new Cell(register() + axis, Cell.ZERO_REGISTER);
  }
}
