package dev.dxilkit.hlsl.binding;

import dev.dxilkit.hlsl.model.HlslType;
import dev.dxilkit.hlsl.model.Scope;
import dev.dxilkit.hlsl.model.Struct;
import org.jspecify.annotations.Nullable;

/** The built-in structs whose global variables are pieces of a ray-tracing state object, and no constants. */
public enum SubobjectKind {
  STATE_OBJECT_CONFIG("StateObjectConfig"),
  GLOBAL_ROOT_SIGNATURE("GlobalRootSignature"),
  LOCAL_ROOT_SIGNATURE("LocalRootSignature"),
  ASSOCIATION("SubobjectToExportsAssociation"),
  SHADER_CONFIG("RaytracingShaderConfig"),
  PIPELINE_CONFIG("RaytracingPipelineConfig"),
  PIPELINE_CONFIG_1("RaytracingPipelineConfig1"),
  TRIANGLE_HIT_GROUP("TriangleHitGroup"),
  PROCEDURAL_HIT_GROUP("ProceduralPrimitiveHitGroup");

  private static final SubobjectKind[] ALL = values();
  private final String spelling;

  SubobjectKind(String spelling) {
    this.spelling = spelling;
  }

  /** Null for any other type. */
  public static @Nullable SubobjectKind of(HlslType type) {
    for (SubobjectKind kind : ALL) {
      if (type instanceof Struct struct && struct.name().equals(kind.spelling)
          && struct.scope().parent() instanceof Scope builtIn && builtIn.parent() == null) {
        return kind;
      }
    }
    return null;
  }
}
