package dev.dxilkit.executor.ray;

import dev.dxilkit.executor.pipeline.AccelerationStructure.Point;
import dev.dxilkit.executor.pipeline.AccelerationStructure.Transform;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The points {@code origin + t * direction}, and where they meet primitives. */
public record Ray(Point origin, Point direction) {
  /** Where a ray meets a triangle, with the weights of the second and third corners. */
  record Crossing(float t, float u, float v, boolean clockwise) {}

  Ray transformed(Transform transform) {
    return new Ray(transform.apply(origin, 1), transform.apply(direction, 0));
  }

  /** Returns the inverse of an affine map. */
  static Transform invert(Transform transform) {
    double[][] rows = new double[3][];
    for (int i = 0; i < 3; i++) {
      rows[i] = new double[] {transform.get(i, 0), transform.get(i, 1), transform.get(i, 2)};
    }
    double[][] columns = {cross(rows[1], rows[2]), cross(rows[2], rows[0]), cross(rows[0], rows[1])};
    double determinant = dot(rows[0], columns[0]);
    List<Float> entries = new ArrayList<>();
    for (int row = 0; row < 3; row++) {
      double shift = 0;
      for (int column = 0; column < 3; column++) {
        double entry = columns[column][row] / determinant;
        entries.add((float) entry + 0);
        shift -= entry * transform.get(column, 3);
      }
      entries.add((float) shift);
    }
    return new Transform(entries);
  }

  /** Solves {@code origin + t * direction = a + u * (b - a) + v * (c - a)} by Cramer's rule. */
  @Nullable
  Crossing cross(Point a, Point b, Point c) {
    double[] along = {direction.x(), direction.y(), direction.z()};
    double[] toB = minus(b, a);
    double[] toC = minus(c, a);
    double[] toOrigin = minus(origin, a);
    double[] normal = cross(toB, toC);
    double determinant = -dot(along, normal);
    double u = -dot(along, cross(toOrigin, toC)) / determinant;
    double v = -dot(along, cross(toB, toOrigin)) / determinant;
    if (u >= 0 && v >= 0 && u + v <= 1) {
      return new Crossing((float) (dot(toOrigin, normal) / determinant), (float) u + 0, (float) v + 0, determinant > 0);
    }
    return null;
  }

  /** Tells whether a box holds a point of the ray with t in the given range. */
  boolean meets(Point low, Point high, float tMin, float tMax) {
    double enter = tMin;
    double leave = tMax;
    for (int axis = 0; axis < 3; axis++) {
      double toLow = (double) low.get(axis) - origin.get(axis);
      double toHigh = (double) high.get(axis) - origin.get(axis);
      double speed = direction.get(axis);
      if (speed != 0) {
        enter = Math.max(enter, Math.min(toLow / speed, toHigh / speed));
        leave = Math.min(leave, Math.max(toLow / speed, toHigh / speed));
      } else if (!(toLow <= 0 && toHigh >= 0)) {
        return false;
      }
    }
    return enter <= leave;
  }

  private static double[] minus(Point a, Point b) {
    return new double[] {(double) a.x() - b.x(), (double) a.y() - b.y(), (double) a.z() - b.z()};
  }

  private static double[] cross(double[] a, double[] b) {
    return new double[] {a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]};
  }

  private static double dot(double[] a, double[] b) {
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
  }
}
