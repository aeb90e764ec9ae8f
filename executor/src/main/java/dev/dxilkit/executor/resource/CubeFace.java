package dev.dxilkit.executor.resource;

/** A face of a cube texture, by the axes that point out of it, along its rows and down its columns. */
enum CubeFace {
  POSITIVE_X(1, -3, -2), NEGATIVE_X(-1, 3, -2), POSITIVE_Y(2, 1, 3), NEGATIVE_Y(-2, 1, -3), POSITIVE_Z(3, 1, -2),
  NEGATIVE_Z(-3, -1, -2);

  static final int COUNT = 6;

  // Axes count from 1, so that they can have a sign.
  private final int out;
  private final int right;
  private final int down;

  CubeFace(int out, int right, int down) {
    this.out = out;
    this.right = right;
    this.down = down;
  }

  /** Returns the face that a direction points at. In a tie z wins over y, and y over x. */
  static CubeFace of(float[] direction) {
    float x = Math.abs(direction[0]);
    float y = Math.abs(direction[1]);
    if (Math.abs(direction[2]) >= Math.max(x, y)) {
      return direction[2] < 0 ? NEGATIVE_Z : POSITIVE_Z;
    }
    if (y >= x) {
      return direction[1] < 0 ? NEGATIVE_Y : POSITIVE_Y;
    }
    return direction[0] < 0 ? NEGATIVE_X : POSITIVE_X;
  }

  /** Returns u or v, from 0 to 1. */
  float coordinate(float[] direction, int axis) {
    return (along(direction, 0, axis == 0 ? right : down) / along(direction, 0, out) + 1) / 2;
  }

  /** Returns how u or v changes with the change of direction that starts at {@code at} in the same array. */
  float gradient(float[] operands, int at, int axis) {
    int side = axis == 0 ? right : down;
    float major = along(operands, 0, out);
    return (along(operands, at, side) * major - along(operands, 0, side) * along(operands, at, out))
        / (2 * major * major);
  }

  /** Returns the direction of a point in the face's plane, which may lie beyond its edges. */
  float[] direction(float u, float v) {
    float[] direction = new float[3];
    direction[Math.abs(out) - 1] = Integer.signum(out);
    direction[Math.abs(right) - 1] = Integer.signum(right) * (2 * u - 1);
    direction[Math.abs(down) - 1] = Integer.signum(down) * (2 * v - 1);
    return direction;
  }

  private static float along(float[] vectors, int at, int axis) {
    return Integer.signum(axis) * vectors[at + Math.abs(axis) - 1];
  }
}
