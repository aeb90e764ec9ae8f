package dev.dxilkit.executor.ray;

import dev.dxilkit.executor.pipeline.AccelerationStructure.Flag;
import dev.dxilkit.executor.pipeline.AccelerationStructure.Geometry;
import dev.dxilkit.executor.pipeline.AccelerationStructure.Instance;
import dev.dxilkit.executor.pipeline.AccelerationStructure.Point;
import dev.dxilkit.executor.pipeline.AccelerationStructure.Transform;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The state of one thread's {@code RayQuery}. */
public final class RayQuery {
  private static final int FORCE_OPAQUE = 0x1;
  private static final int FORCE_NON_OPAQUE = 0x2;
  private static final int ACCEPT_FIRST_HIT = 0x4;
  private static final int CULL_BACK_FACES = 0x10;
  private static final int CULL_FRONT_FACES = 0x20;
  private static final int CULL_OPAQUE = 0x40;
  private static final int CULL_NON_OPAQUE = 0x80;
  private static final int SKIP_TRIANGLES = 0x100;
  private static final int SKIP_PROCEDURAL = 0x200;

  private final int declaredFlags;
  private final Deque<Hit> pending = new ArrayDeque<>();
  private int flags;
  private Ray ray = new Ray(new Point(0, 0, 0), new Point(0, 0, 0));
  private float tMin;
  private float tMax;
  private @Nullable Hit candidate;
  private @Nullable Hit committed;

  /** Makes a query with the flags of its type. */
  public RayQuery(int declaredFlags) {
    this.declaredFlags = declaredFlags;
    flags = declaredFlags;
  }

  /** Starts a search. */
  public void trace(List<Instance> instances, int rayFlags, int mask, Ray worldRay, float from, float to) {
    flags = declaredFlags | rayFlags;
    ray = worldRay;
    tMin = from;
    tMax = to;
    candidate = null;
    committed = null;
    pending.clear();
    for (int i = 0; i < instances.size(); i++) {
      Instance instance = instances.get(i);
      if ((instance.mask() & mask & 0xFF) != 0) {
        Transform toObject = Ray.invert(instance.transform());
        Hit.Placement placement = new Hit.Placement(i, instance, toObject, ray.transformed(toObject));
        for (int geometry = 0; geometry < instance.geometries().size(); geometry++) {
          search(placement, geometry);
        }
      }
    }
  }

  private void search(Hit.Placement placement, int index) {
    Set<Flag> own = placement.instance().flags();
    Geometry geometry = placement.instance().geometries().get(index);
    boolean opaque = has(FORCE_OPAQUE) || (!has(FORCE_NON_OPAQUE)
        && (own.contains(Flag.FORCE_OPAQUE) || (geometry.opaque() && !own.contains(Flag.FORCE_NON_OPAQUE))));
    if (has(opaque ? CULL_OPAQUE : CULL_NON_OPAQUE) || has(geometry.procedural() ? SKIP_PROCEDURAL : SKIP_TRIANGLES)) {
      return;
    }
    List<Point> points = geometry.points();
    if (geometry.procedural()) {
      for (int i = 0; i < points.size() / 2; i++) {
        if (placement.ray().meets(points.get(2 * i), points.get(2 * i + 1), tMin, tMax)) {
          pending.add(new Hit(placement, index, i, true, opaque, tMin, 0, 0, false));
        }
      }
      return;
    }
    for (int i = 0; i < points.size() / 3; i++) {
      Ray.Crossing at = placement.ray().cross(points.get(3 * i), points.get(3 * i + 1), points.get(3 * i + 2));
      if (at != null && at.t() > tMin) {
        boolean front = at.clockwise() != own.contains(Flag.TRIANGLE_FRONT_COUNTERCLOCKWISE);
        if (own.contains(Flag.TRIANGLE_CULL_DISABLE) || !has(front ? CULL_FRONT_FACES : CULL_BACK_FACES)) {
          pending.add(new Hit(placement, index, i, false, opaque, at.t(), at.u(), at.v(), front));
        }
      }
    }
  }

  private boolean has(int flag) {
    return (flags & flag) != 0;
  }

  /** Commits opaque triangles until there is a candidate that the shader must decide on, and tells if there is. */
  public boolean proceed() {
    candidate = null;
    while (candidate == null && !pending.isEmpty()) {
      Hit hit = pending.remove();
      if (hit.procedural() || (!hit.opaque() && hit.t() < tMax)) {
        candidate = hit;
      } else if (hit.t() < tMax) {
        commit(hit, hit.t());
      }
    }
    return candidate != null;
  }

  /** Makes a hit the closest one so far. */
  public void commit(Hit hit, float t) {
    committed = hit.at(t);
    tMax = t;
    if (has(ACCEPT_FIRST_HIT)) {
      abort();
    }
  }

  /** Ends the search. */
  public void abort() {
    pending.clear();
  }

  /** Returns the hit that waits for the shader's decision, if any. */
  public @Nullable Hit candidate() {
    return candidate;
  }

  /** Returns the closest hit so far, if any. */
  public @Nullable Hit committed() {
    return committed;
  }

  /** Returns the flags of the type and of the trace together. */
  public int flags() {
    return flags;
  }

  /** Returns the ray in world space. */
  public Ray ray() {
    return ray;
  }

  /** Returns where the ray starts. */
  public float tMin() {
    return tMin;
  }

  /** Returns where the ray ends: at the closest hit so far, if there is one. */
  public float tMax() {
    return tMax;
  }
}
