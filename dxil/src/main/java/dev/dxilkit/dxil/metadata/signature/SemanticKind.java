package dev.dxilkit.dxil.metadata.signature;

/** A system value, or a value of the user's own. The ordinal is the number that DXIL stores. */
public enum SemanticKind {
  ARBITRARY("arbitrary"),
  VERTEX_ID("SV_VertexID"),
  INSTANCE_ID("SV_InstanceID"),
  POSITION("SV_Position"),
  RENDER_TARGET_ARRAY_INDEX("SV_RenderTargetArrayIndex"),
  VIEWPORT_ARRAY_INDEX("SV_ViewportArrayIndex"),
  CLIP_DISTANCE("SV_ClipDistance"),
  CULL_DISTANCE("SV_CullDistance"),
  OUTPUT_CONTROL_POINT_ID("SV_OutputControlPointID"),
  DOMAIN_LOCATION("SV_DomainLocation"),
  PRIMITIVE_ID("SV_PrimitiveID"),
  GS_INSTANCE_ID("SV_GSInstanceID"),
  SAMPLE_INDEX("SV_SampleIndex"),
  IS_FRONT_FACE("SV_IsFrontFace"),
  COVERAGE("SV_Coverage"),
  INNER_COVERAGE("SV_InnerCoverage"),
  TARGET("SV_Target"),
  DEPTH("SV_Depth"),
  DEPTH_LESS_EQUAL("SV_DepthLessEqual"),
  DEPTH_GREATER_EQUAL("SV_DepthGreaterEqual"),
  STENCIL_REF("SV_StencilRef"),
  DISPATCH_THREAD_ID("SV_DispatchThreadID"),
  GROUP_ID("SV_GroupID"),
  GROUP_INDEX("SV_GroupIndex"),
  GROUP_THREAD_ID("SV_GroupThreadID"),
  TESS_FACTOR("SV_TessFactor"),
  INSIDE_TESS_FACTOR("SV_InsideTessFactor"),
  VIEW_ID("SV_ViewID"),
  BARYCENTRICS("SV_Barycentrics"),
  SHADING_RATE("SV_ShadingRate"),
  CULL_PRIMITIVE("SV_CullPrimitive"),
  START_VERTEX_LOCATION("SV_StartVertexLocation"),
  START_INSTANCE_LOCATION("SV_StartInstanceLocation"),
  INVALID("invalid");

  private static final SemanticKind[] ALL = values();

  private final String label;

  SemanticKind(String label) {
    this.label = label;
  }

  /** The value that DXIL stores as {@code code}, or {@link #INVALID} where there is none. */
  public static SemanticKind of(int code) {
    return code >= 0 && code < ALL.length ? ALL[code] : INVALID;
  }

  /** Whether this is one of the three ways to write a pixel's depth. */
  public boolean isDepth() {
    return this == DEPTH || this == DEPTH_LESS_EQUAL || this == DEPTH_GREATER_EQUAL;
  }

  @Override
  public String toString() {
    return label;
  }
}
