package dev.dxilkit.executor.draw;

import dev.dxilkit.diagnostics.DiagnosticException;
import dev.dxilkit.dxil.metadata.signature.SemanticKind;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** Cuts triangles to the depth range and to a band around the screen, and snaps them to its grid. */
final class Clipper {
  /** How many pixels beyond the screen's centre a corner may lie. The edge functions of such corners fit in a long. */
  private static final double GUARD_BAND = 1 << 20;
  private static final int PLANES = 6;
  private static final int W = 3;

  private final Vertices vertices;
  private final int width;
  private final int height;
  private final int[] position;
  private final int[] distances;

  Clipper(Vertices vertices, int width, int height) {
    this.vertices = vertices;
    this.width = width;
    this.height = height;
    position = vertices.layout().places(SemanticKind.POSITION);
    if (position.length != 4) {
      throw new DiagnosticException("the vertex shader must give an SV_Position of four components");
    }
    distances = IntStream.concat(Arrays.stream(vertices.layout().places(SemanticKind.CULL_DISTANCE)),
        Arrays.stream(vertices.layout().places(SemanticKind.CLIP_DISTANCE))).toArray();
  }

  /** Gives the pieces of a triangle that may cover a pixel. */
  void clip(int triangle, Consumer<Triangle> pieces) {
    // A point is its x, y, z and w, and then the weights of the triangle's second and third corners.
    List<double[]> polygon = new ArrayList<>();
    for (int corner = 0; corner < 3; corner++) {
      double[] point = {0, 0, 0, 0, corner == 1 ? 1 : 0, corner == 2 ? 1 : 0};
      for (int axis = 0; axis <= W; axis++) {
        point[axis] = vertices.number(triangle, corner, position[axis]);
        if (!Double.isFinite(point[axis])) {
          return;
        }
      }
      polygon.add(point);
    }
    double[] ws = {polygon.get(0)[W], polygon.get(1)[W], polygon.get(2)[W]};
    for (int plane = 0; plane < PLANES && !polygon.isEmpty(); plane++) {
      polygon = cut(polygon, plane);
    }
    if (isCulled(triangle) || polygon.stream().anyMatch(point -> !(point[W] > 0))) {
      return;
    }
    for (int i = 2; i < polygon.size(); i++) {
      Triangle piece =
          new Triangle(triangle, ws, project(polygon.get(0)), project(polygon.get(i - 1)), project(polygon.get(i)));
      if (!piece.isFlat()) {
        pieces.accept(piece);
      }
    }
  }

  private boolean isCulled(int triangle) {
    for (int place : distances) {
      if (!(vertices.number(triangle, 0, place) >= 0 || vertices.number(triangle, 1, place) >= 0
          || vertices.number(triangle, 2, place) >= 0)) {
        return true;
      }
    }
    return false;
  }

  private double inside(double[] point, int plane) {
    return switch (plane) {
      case 0 -> point[2];
      case 1 -> point[W] - point[2];
      default -> point[W] * GUARD_BAND / Math.max(width, height) + (plane % 2 == 0 ? 1 : -1) * point[plane / 2 - 1];
    };
  }

  private List<double[]> cut(List<double[]> polygon, int plane) {
    List<double[]> kept = new ArrayList<>();
    double[] previous = polygon.getLast();
    for (double[] point : polygon) {
      boolean keeps = inside(point, plane) >= 0;
      if (keeps != (inside(previous, plane) >= 0)) {
        // From the inside out, so that two triangles with this edge cut it at the same point.
        kept.add(keeps ? crossing(point, previous, plane) : crossing(previous, point, plane));
      }
      if (keeps) {
        kept.add(point);
      }
      previous = point;
    }
    return kept;
  }

  private double[] crossing(double[] in, double[] out, int plane) {
    double t = inside(in, plane) / (inside(in, plane) - inside(out, plane));
    double[] point = new double[in.length];
    Arrays.setAll(point, i -> in[i] + t * (out[i] - in[i]));
    return point;
  }

  private Triangle.Corner project(double[] point) {
    double inverse = 1 / point[W];
    return new Triangle.Corner((long) Math.rint((1 + point[0] * inverse) * width / 2 * Triangle.GRID),
        (long) Math.rint((1 - point[1] * inverse) * height / 2 * Triangle.GRID), point[2] * inverse, inverse,
        point[4] * inverse, point[5] * inverse);
  }
}
