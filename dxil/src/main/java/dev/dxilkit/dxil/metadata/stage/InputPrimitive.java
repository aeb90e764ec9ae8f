package dev.dxilkit.dxil.metadata.stage;

/** The primitive that a geometry shader takes, by the number that DXIL stores. */
public record InputPrimitive(int code) {
  private static final int ONE_POINT_PATCH = 8;
  private static final int MOST_CONTROL_POINTS = 32;

  /** The vertices of one primitive, or 0 where the number names no primitive. */
  public int vertexCount() {
    return switch (code) {
      case 1, 2, 3 -> code;
      case 6 -> 4;
      case 7 -> 6;
      default -> code >= ONE_POINT_PATCH && code < ONE_POINT_PATCH + MOST_CONTROL_POINTS
          ? code - ONE_POINT_PATCH + 1
          : 0;
    };
  }

  @Override
  public String toString() {
    return switch (code) {
      case 1 -> "point";
      case 2 -> "line";
      case 3 -> "triangle";
      case 6 -> "lineadj";
      case 7 -> "triangleadj";
      default -> vertexCount() == 0 ? "undefined" : "patch" + vertexCount();
    };
  }
}
