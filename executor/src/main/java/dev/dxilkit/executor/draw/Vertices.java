package dev.dxilkit.executor.draw;

/** What the vertex shader gave, for each corner of each triangle. */
final class Vertices {
  private final Layout layout;
  private final int[] words;
  private final int[] corners;

  Vertices(Layout layout, int[] words, int[] corners) {
    this.layout = layout;
    this.words = words;
    this.corners = corners;
  }

  Layout layout() {
    return layout;
  }

  int triangles() {
    return corners.length / 3;
  }

  int word(int triangle, int corner, int place) {
    return words[corners[3 * triangle + corner] * layout.size() + place];
  }

  float number(int triangle, int corner, int place) {
    return Float.intBitsToFloat(word(triangle, corner, place));
  }

  /** Interpolates by the weights of the second and third corners. Equal corners give exactly their value. */
  double blend(int triangle, int place, double second, double third) {
    double first = number(triangle, 0, place);
    return first + second * (number(triangle, 1, place) - first) + third * (number(triangle, 2, place) - first);
  }
}
