package dev.dxilkit.hlsl.entry.signature;

import dev.dxilkit.dxil.metadata.signature.Interpretation;
import dev.dxilkit.dxil.metadata.signature.SemanticKind;
import dev.dxilkit.dxil.metadata.signature.SignaturePoint;
import dev.dxilkit.dxil.op.DxilOp;
import java.util.List;

/** The ways in which a parameter or a result meets the pipeline. */
public enum Port {
  VERTEX_IN("an input of a vertex shader", SignaturePoint.VERTEX_IN, DxilOp.LOAD_INPUT),
  VERTEX_OUT("an output of a vertex shader", SignaturePoint.VERTEX_OUT, DxilOp.STORE_OUTPUT),
  PIXEL_IN("an input of a pixel shader", SignaturePoint.PIXEL_IN, DxilOp.LOAD_INPUT),
  PIXEL_OUT("an output of a pixel shader", SignaturePoint.PIXEL_OUT, DxilOp.STORE_OUTPUT),
  HULL_IN("a plain input of a hull shader", SemanticKind.OUTPUT_CONTROL_POINT_ID, SemanticKind.PRIMITIVE_ID,
      SemanticKind.VIEW_ID),
  HULL_POINTS_IN("a hull shader's input point", SignaturePoint.HULL_IN, DxilOp.LOAD_INPUT),
  HULL_OUT("a hull shader's output point", SignaturePoint.HULL_OUT, DxilOp.STORE_OUTPUT),
  PATCH_IN("a plain input of a patch-constant function", SemanticKind.PRIMITIVE_ID, SemanticKind.VIEW_ID),
  /** This port and the next read elements that the hull shader has declared. */
  PATCH_POINTS_IN("a hull shader's input point", SignaturePoint.HULL_IN, DxilOp.LOAD_INPUT),
  PATCH_POINTS_OUT("a hull shader's output point", SignaturePoint.HULL_OUT, DxilOp.LOAD_OUTPUT_CONTROL_POINT),
  PATCH_OUT("a patch constant", SignaturePoint.PATCH_CONSTANT_OUT, DxilOp.STORE_PATCH_CONSTANT),
  DOMAIN_IN("a plain input of a domain shader", SignaturePoint.PATCH_CONSTANT_IN, DxilOp.LOAD_PATCH_CONSTANT),
  DOMAIN_POINTS_IN("a domain shader's input point", SignaturePoint.DOMAIN_IN, DxilOp.LOAD_INPUT),
  DOMAIN_OUT("an output of a domain shader", SignaturePoint.DOMAIN_OUT, DxilOp.STORE_OUTPUT),
  GEOMETRY_IN("a plain input of a geometry shader", SemanticKind.PRIMITIVE_ID, SemanticKind.GS_INSTANCE_ID,
      SemanticKind.VIEW_ID),
  GEOMETRY_VERTICES_IN("a geometry shader's input vertex", SignaturePoint.GEOMETRY_IN, DxilOp.LOAD_INPUT),
  GEOMETRY_OUT("an output of a geometry shader", SignaturePoint.GEOMETRY_OUT, DxilOp.STORE_OUTPUT),
  THREAD_IN("an input of this stage", SemanticKind.DISPATCH_THREAD_ID, SemanticKind.GROUP_ID, SemanticKind.GROUP_INDEX,
      SemanticKind.GROUP_THREAD_ID),
  MESH_IN("an input of a mesh shader", SemanticKind.DISPATCH_THREAD_ID, SemanticKind.GROUP_ID, SemanticKind.GROUP_INDEX,
      SemanticKind.GROUP_THREAD_ID, SemanticKind.VIEW_ID),
  MESH_VERTICES_OUT("a mesh shader's vertex", SignaturePoint.MESH_VERTEX_OUT, DxilOp.STORE_VERTEX_OUTPUT),
  MESH_PRIMITIVES_OUT("a mesh shader's primitive", SignaturePoint.MESH_PRIMITIVE_OUT, DxilOp.STORE_PRIMITIVE_OUTPUT);

  private final String description;
  final SignaturePoint point;
  final DxilOp op;
  @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
  private final List<SemanticKind> systemValues;

  Port(String description, SignaturePoint point, DxilOp op) {
    this.description = description;
    this.point = point;
    this.op = op;
    this.systemValues = List.of();
  }

  /** A port that has no signature, only some values that ops read. */
  Port(String description, SemanticKind... systemValues) {
    this.description = description;
    this.point = SignaturePoint.NONE;
    this.op = DxilOp.LOAD_INPUT;
    this.systemValues = List.of(systemValues);
  }

  Interpretation interpret(SemanticKind kind) {
    if (this == GEOMETRY_IN && kind == SemanticKind.PRIMITIVE_ID) {
      return Interpretation.SHADOW;
    }
    if (point == SignaturePoint.NONE) {
      return systemValues.contains(kind) ? Interpretation.NOT_IN_SIGNATURE : Interpretation.NOT_AVAILABLE;
    }
    Interpretation interpretation = point.interpret(kind);
    return this == GEOMETRY_VERTICES_IN && interpretation == Interpretation.SHADOW ? Interpretation.NOT_AVAILABLE
        : interpretation;
  }

  /** Whether the parameter is an array with one element for each vertex, point or primitive. */
  public boolean isArrayed() {
    return switch (this) {
      case HULL_POINTS_IN, PATCH_POINTS_IN, PATCH_POINTS_OUT, DOMAIN_POINTS_IN, GEOMETRY_VERTICES_IN, MESH_VERTICES_OUT,
          MESH_PRIMITIVES_OUT ->
          true;
      default -> false;
    };
  }

  boolean isRead() {
    return op == DxilOp.LOAD_INPUT || op == DxilOp.LOAD_PATCH_CONSTANT || op == DxilOp.LOAD_OUTPUT_CONTROL_POINT;
  }

  boolean isInterpolated() {
    return point != SignaturePoint.NONE && this != VERTEX_IN && this != PIXEL_OUT && this != PATCH_OUT
        && this != DOMAIN_IN;
  }

  @Override
  public String toString() {
    return description;
  }
}
