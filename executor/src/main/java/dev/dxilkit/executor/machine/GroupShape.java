package dev.dxilkit.executor.machine;

/**
 * The threads of a group, and their order in its lanes.
 *
 * @param tiled whether each four lanes are a 2x2 square of threads, as quad ops need in a group of two dimensions
 */
public record GroupShape(int x, int y, int z, boolean tiled) {
  /** Returns the number of threads. */
  public int size() {
    return x * y * z;
  }

  /** Returns the number of threads along an axis. */
  public int size(int axis) {
    return axis == 0 ? x : axis == 1 ? y : z;
  }

  /** Returns the flattened id of the thread in a lane. */
  int threadIn(int lane) {
    if (!tiled) {
      return lane;
    }
    int quad = lane / 4;
    int row = quad / (x / 2) * 2 + lane % 4 / 2;
    return row * x + quad % (x / 2) * 2 + lane % 2;
  }
}
