package dev.dxilkit.executor.generated;

import dev.dxilkit.executor.math.Noise;
import dev.dxilkit.executor.pipeline.AccelerationStructure.Geometry;
import dev.dxilkit.executor.pipeline.AccelerationStructure.Instance;
import dev.dxilkit.executor.pipeline.AccelerationStructure.Point;
import dev.dxilkit.executor.pipeline.AccelerationStructure.Transform;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** The scene that ray queries search: shells around the origin and a box, which most rays from near there meet. */
final class Scenery {
  private Scenery() {}

  static List<Instance> of(long seed) {
    List<Instance> instances = new ArrayList<>();
    for (int i = 0; i < 3; i++) {
      long hash = Noise.mix(seed, i);
      float size = (float) Math.scalb(1 + Noise.unit(hash), 2 * i - 1);
      float shift = (float) Noise.unit(Noise.mix(hash, 1)) / 2;
      Transform transform = new Transform(List.of(size, 0f, 0f, shift, 0f, size, shift, 0f, 0f, 0f, size, -shift));
      Geometry box = new Geometry(true, i == 0, List.of(new Point(0, -1, -1), new Point(1, 1, 1)));
      instances.add(new Instance(List.of(new Geometry(false, i == 2, octahedron()), box), transform,
          Noise.below(hash, 9), 0xFF >> i, i + 1, Set.of()));
    }
    return instances;
  }

  /** Half of the faces look inward, so that culling leaves some. */
  private static List<Point> octahedron() {
    List<Point> points = new ArrayList<>();
    for (int face = 0; face < 8; face++) {
      points.add(new Point((face & 1) == 0 ? 1 : -1, 0, 0));
      points.add(new Point(0, (face & 2) == 0 ? 1 : -1, 0));
      points.add(new Point(0, 0, (face & 4) == 0 ? 1 : -1));
    }
    return points;
  }
}
