package dev.dxilkit.executor.pipeline;

import java.util.List;
import java.util.Set;

/**
 * The scene that a ray query searches.
 *
 * @param name the name that bindings use
 * @param members the instances in each member of the array
 */
public record AccelerationStructure(String name, List<List<Instance>> members) implements Resource {
  /** Copies the lists. */
  public AccelerationStructure {
    members = members.stream().map(List::copyOf).toList();
  }

  @Override
  public int arraySize() {
    return members.size();
  }

  /** A position or a direction. */
  public record Point(float x, float y, float z) {
    /** Returns coordinate 0, 1 or 2. */
    public float get(int axis) {
      return axis == 0 ? x : axis == 1 ? y : z;
    }
  }

  /** An affine map, as the 12 entries of a 3x4 matrix, row by row. */
  public record Transform(List<Float> entries) {
    /** The map that changes nothing. */
    public static final Transform IDENTITY = new Transform(List.of(1f, 0f, 0f, 0f, 0f, 1f, 0f, 0f, 0f, 0f, 1f, 0f));

    /** Checks the number of entries. */
    public Transform {
      if (entries.size() != 12) {
        throw new IllegalArgumentException("a transform has 12 values, not " + entries.size());
      }
      entries = List.copyOf(entries);
    }

    /** Returns one entry. */
    public float get(int row, int column) {
      return entries.get(row * 4 + column);
    }

    /** Maps a position, for {@code w} 1, or a direction, for {@code w} 0. */
    public Point apply(Point point, float w) {
      return new Point(row(0, point, w), row(1, point, w), row(2, point, w));
    }

    private float row(int row, Point point, float w) {
      return get(row, 0) * point.x() + get(row, 1) * point.y() + get(row, 2) * point.z() + get(row, 3) * w;
    }
  }

  /** Triangles of three points each or, if procedural, boxes of a lowest and a highest corner each. */
  public record Geometry(boolean procedural, boolean opaque, List<Point> points) {
    /** Copies the list. */
    public Geometry {
      points = List.copyOf(points);
    }
  }

  /** Geometry placed in the world, with the values that Direct3D's instance description has. */
  public record Instance(List<Geometry> geometries, Transform transform, int id, int mask, int hitGroupContribution,
      Set<Flag> flags) {
    /** Copies the collections. */
    public Instance {
      geometries = List.copyOf(geometries);
      flags = Set.copyOf(flags);
    }
  }

  /** An instance's exceptions to the usual rules of facing and opacity. */
  public enum Flag {
    TRIANGLE_CULL_DISABLE, TRIANGLE_FRONT_COUNTERCLOCKWISE, FORCE_OPAQUE, FORCE_NON_OPAQUE
  }
}
