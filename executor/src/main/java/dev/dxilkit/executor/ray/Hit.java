package dev.dxilkit.executor.ray;

import dev.dxilkit.executor.pipeline.AccelerationStructure.Instance;
import dev.dxilkit.executor.pipeline.AccelerationStructure.Transform;

/** A primitive that a ray meets. A box has no facing and no weights, and its {@code t} is what the shader says. */
public record Hit(Placement placement, int geometry, int primitive, boolean procedural, boolean opaque, float t,
    float u, float v, boolean frontFace) {

  /** An instance, with the ray in its space. */
  public record Placement(int index, Instance instance, Transform worldToObject, Ray ray) {}

  Hit at(float newT) {
    return new Hit(placement, geometry, primitive, procedural, opaque, newT, u, v, frontFace);
  }
}
