package dev.dxilkit.executor.draw;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One lane's pixel of a triangle. It is used again for each batch. */
final class Fragment {
  private final Triangle.Point point = new Triangle.Point();
  private @Nullable Triangle triangle;
  private int x;
  private int y;

  void moveTo(Triangle next, int column, int row) {
    triangle = next;
    x = column;
    y = row;
    next.locate(Triangle.centre(column), Triangle.centre(row), point);
  }

  Triangle triangle() {
    return Objects.requireNonNull(triangle);
  }

  Triangle.Point point() {
    return point;
  }

  int x() {
    return x;
  }

  int y() {
    return y;
  }
}
