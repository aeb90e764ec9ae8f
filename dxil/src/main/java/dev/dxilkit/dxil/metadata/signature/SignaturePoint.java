package dev.dxilkit.dxil.metadata.signature;

import static dev.dxilkit.dxil.metadata.signature.Interpretation.ARBITRARY;
import static dev.dxilkit.dxil.metadata.signature.Interpretation.CLIP_CULL;
import static dev.dxilkit.dxil.metadata.signature.Interpretation.NOT_AVAILABLE;
import static dev.dxilkit.dxil.metadata.signature.Interpretation.NOT_IN_SIGNATURE;
import static dev.dxilkit.dxil.metadata.signature.Interpretation.NOT_PACKED;
import static dev.dxilkit.dxil.metadata.signature.Interpretation.SHADOW;
import static dev.dxilkit.dxil.metadata.signature.Interpretation.SYSTEM_GENERATED;
import static dev.dxilkit.dxil.metadata.signature.Interpretation.SYSTEM_VALUE;
import static dev.dxilkit.dxil.metadata.signature.Interpretation.TARGET;
import static dev.dxilkit.dxil.metadata.signature.Interpretation.TESS_FACTOR;

import dev.dxilkit.spec.table.Stage;

/** The places in the pipeline that have a signature. */
public enum SignaturePoint {
  VERTEX_IN,
  VERTEX_OUT,
  HULL_IN,
  HULL_OUT,
  PATCH_CONSTANT_OUT,
  PATCH_CONSTANT_IN,
  DOMAIN_IN,
  DOMAIN_OUT,
  GEOMETRY_IN,
  GEOMETRY_OUT,
  PIXEL_IN,
  PIXEL_OUT,
  MESH_VERTEX_OUT,
  MESH_PRIMITIVE_OUT,
  /** Any signature that its stage does not have: nothing may appear in it. */
  NONE;

  /** The point of a stage's input signature. */
  public static SignaturePoint input(Stage stage) {
    return switch (stage) {
      case VERTEX -> VERTEX_IN;
      case HULL -> HULL_IN;
      case DOMAIN -> DOMAIN_IN;
      case GEOMETRY -> GEOMETRY_IN;
      case PIXEL -> PIXEL_IN;
      default -> NONE;
    };
  }

  /** The point of a stage's output signature. */
  public static SignaturePoint output(Stage stage) {
    return switch (stage) {
      case VERTEX -> VERTEX_OUT;
      case HULL -> HULL_OUT;
      case DOMAIN -> DOMAIN_OUT;
      case GEOMETRY -> GEOMETRY_OUT;
      case PIXEL -> PIXEL_OUT;
      case MESH -> MESH_VERTEX_OUT;
      default -> NONE;
    };
  }

  /** The point of a stage's patch-constant or primitive signature. */
  public static SignaturePoint patchOrPrimitive(Stage stage) {
    return switch (stage) {
      case HULL -> PATCH_CONSTANT_OUT;
      case DOMAIN -> PATCH_CONSTANT_IN;
      case MESH -> MESH_PRIMITIVE_OUT;
      default -> NONE;
    };
  }

  /** What becomes of a semantic here, in the newest shader model. */
  public Interpretation interpret(SemanticKind kind) {
    if (this == NONE) {
      return NOT_AVAILABLE;
    }
    boolean notRasterized = this == VERTEX_IN || isPatchConstant();
    return switch (kind) {
      case ARBITRARY -> only(this != PIXEL_OUT, ARBITRARY);
      case VERTEX_ID -> only(this == VERTEX_IN, SYSTEM_VALUE);
      case INSTANCE_ID -> this == VERTEX_IN ? SYSTEM_VALUE : only(isPerVertex(), ARBITRARY);
      case POSITION -> notRasterized ? ARBITRARY : only(isPerVertex() || this == MESH_VERTEX_OUT, SYSTEM_VALUE);
      case CLIP_DISTANCE, CULL_DISTANCE ->
          notRasterized ? ARBITRARY : only(isPerVertex() || this == MESH_VERTEX_OUT, CLIP_CULL);
      case RENDER_TARGET_ARRAY_INDEX, VIEWPORT_ARRAY_INDEX ->
          notRasterized ? ARBITRARY : only(isPerVertex() || this == MESH_PRIMITIVE_OUT, SYSTEM_VALUE);
      case SHADING_RATE -> only(isPerVertex() || this == MESH_PRIMITIVE_OUT, SYSTEM_VALUE);
      case PRIMITIVE_ID -> primitiveId();
      case IS_FRONT_FACE -> only(this == GEOMETRY_OUT || this == PIXEL_IN, SYSTEM_GENERATED);
      case SAMPLE_INDEX -> only(this == PIXEL_IN, SHADOW);
      case BARYCENTRICS -> only(this == PIXEL_IN, NOT_PACKED);
      case TARGET -> only(this == PIXEL_OUT, TARGET);
      case DEPTH, DEPTH_LESS_EQUAL, DEPTH_GREATER_EQUAL, STENCIL_REF -> only(this == PIXEL_OUT, NOT_PACKED);
      case COVERAGE -> this == PIXEL_IN ? NOT_IN_SIGNATURE : only(this == PIXEL_OUT, NOT_PACKED);
      case CULL_PRIMITIVE -> this == PIXEL_IN ? NOT_IN_SIGNATURE : only(this == MESH_PRIMITIVE_OUT, NOT_PACKED);
      case TESS_FACTOR, INSIDE_TESS_FACTOR -> only(isPatchConstant(), TESS_FACTOR);
      case INNER_COVERAGE -> only(this == PIXEL_IN, NOT_IN_SIGNATURE);
      case DOMAIN_LOCATION -> only(this == PATCH_CONSTANT_IN, NOT_IN_SIGNATURE);
      case VIEW_ID -> only(this == VERTEX_IN || this == PATCH_CONSTANT_IN || this == PIXEL_IN, NOT_IN_SIGNATURE);
      case START_VERTEX_LOCATION, START_INSTANCE_LOCATION -> only(this == VERTEX_IN, NOT_IN_SIGNATURE);
      case OUTPUT_CONTROL_POINT_ID, GS_INSTANCE_ID, DISPATCH_THREAD_ID, GROUP_ID, GROUP_INDEX, GROUP_THREAD_ID,
          INVALID ->
          NOT_AVAILABLE;
    };
  }

  /** The kind that an element declared as {@code declared} has here. */
  public SemanticKind effectiveKind(SemanticKind declared) {
    return switch (interpret(declared)) {
      case NOT_AVAILABLE -> SemanticKind.INVALID;
      case ARBITRARY -> SemanticKind.ARBITRARY;
      default -> declared;
    };
  }

  private Interpretation primitiveId() {
    return switch (this) {
      case PATCH_CONSTANT_IN -> NOT_IN_SIGNATURE;
      case GEOMETRY_IN -> SHADOW;
      case GEOMETRY_OUT, PIXEL_IN -> SYSTEM_GENERATED;
      case MESH_PRIMITIVE_OUT -> SYSTEM_VALUE;
      default -> NOT_AVAILABLE;
    };
  }

  private boolean isPatchConstant() {
    return this == PATCH_CONSTANT_OUT || this == PATCH_CONSTANT_IN;
  }

  /** Whether vertices pass here on their way from the vertex shader to the pixel shader. */
  private boolean isPerVertex() {
    return switch (this) {
      case VERTEX_OUT, HULL_IN, HULL_OUT, DOMAIN_IN, DOMAIN_OUT, GEOMETRY_IN, GEOMETRY_OUT, PIXEL_IN -> true;
      default -> false;
    };
  }

  private static Interpretation only(boolean available, Interpretation interpretation) {
    return available ? interpretation : NOT_AVAILABLE;
  }
}
