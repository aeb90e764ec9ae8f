package dev.dxilkit.executor.draw;

/** A triangle on the screen, which may be a piece of the one that the vertex shader gave. */
final class Triangle {
  /** Corners snap to this many steps of a pixel. */
  static final int GRID = 256;

  private final int primitive;
  private final double[] ws;
  private final Corner a;
  private final Corner b;
  private final Corner c;
  private final long area;
  private final boolean front;

  /**
   * A corner, with the values that are linear on the screen.
   *
   * @param second the weight of the primitive's second corner, over w
   * @param third that of its third
   */
  record Corner(long x, long y, double depth, double inverseW, double second, double third) {}

  /** Where a point lies in the primitive. */
  static final class Point {
    double depth;
    double w;
    double second;
    double third;
  }

  /** Takes the w of each of the primitive's corners. */
  Triangle(int primitive, double[] ws, Corner first, Corner second, Corner third) {
    this.primitive = primitive;
    this.ws = ws;
    long signed = edge(first, second, third.x(), third.y());
    // Clockwise on the screen is the front.
    front = signed > 0;
    area = Math.abs(signed);
    a = first;
    b = front ? second : third;
    c = front ? third : second;
  }

  private static long edge(Corner from, Corner to, long x, long y) {
    return (to.x() - from.x()) * (y - from.y()) - (to.y() - from.y()) * (x - from.x());
  }

  /** A point on an edge belongs to the triangle only if that is a top or a left one. */
  private static boolean isInside(Corner from, Corner to, long x, long y) {
    long side = edge(from, to, x, y);
    return side > 0 || (side == 0 && (to.y() < from.y() || (to.y() == from.y() && to.x() > from.x())));
  }

  static long centre(int pixel) {
    return (long) pixel * GRID + GRID / 2;
  }

  int primitive() {
    return primitive;
  }

  boolean isFlat() {
    return area == 0;
  }

  boolean isFront() {
    return front;
  }

  /** Returns the first column, or row, that it may cover. */
  int first(boolean rows) {
    return (int) Math.floorDiv(rows ? Math.min(a.y(), Math.min(b.y(), c.y())) : Math.min(a.x(), Math.min(b.x(), c.x())),
        GRID);
  }

  int last(boolean rows) {
    return (int) Math.floorDiv(rows ? Math.max(a.y(), Math.max(b.y(), c.y())) : Math.max(a.x(), Math.max(b.x(), c.x())),
        GRID);
  }

  boolean covers(int x, int y) {
    return isInside(a, b, centre(x), centre(y)) && isInside(b, c, centre(x), centre(y))
        && isInside(c, a, centre(x), centre(y));
  }

  /** Finds a point of the grid, which may lie outside, with perspective. */
  void locate(long x, long y, Point point) {
    double towardB = (double) edge(c, a, x, y) / area;
    double towardC = (double) edge(a, b, x, y) / area;
    point.depth = blend(a.depth(), b.depth(), c.depth(), towardB, towardC);
    point.w = 1 / blend(a.inverseW(), b.inverseW(), c.inverseW(), towardB, towardC);
    point.second = blend(a.second(), b.second(), c.second(), towardB, towardC) * point.w;
    point.third = blend(a.third(), b.third(), c.third(), towardB, towardC) * point.w;
  }

  /** Returns what a corner's weight with perspective is multiplied by to give that without. */
  double withoutPerspective(int corner, Point point) {
    return ws[corner] / point.w;
  }

  private static double blend(double first, double second, double third, double towardSecond, double towardThird) {
    return first + towardSecond * (second - first) + towardThird * (third - first);
  }
}
