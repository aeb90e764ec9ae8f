package dev.dxilkit.dxil.parts;

import dev.dxilkit.spec.table.Stage;
import org.jspecify.annotations.Nullable;

/**
 * A field of the record that opens a PSV0 part. The first sixteen bytes mean something else for each stage, and each
 * version of the record adds fields at its end.
 */
public enum RuntimeField {
  VERTEX_WRITES_POSITION("OutputPositionPresent", 0, 1, Stage.VERTEX),
  INPUT_CONTROL_POINTS("InputControlPointCount", 0, 4, Stage.HULL, Stage.DOMAIN),
  OUTPUT_CONTROL_POINTS("OutputControlPointCount", 4, 4, Stage.HULL),
  DOMAIN_WRITES_POSITION("OutputPositionPresent", 4, 1, Stage.DOMAIN),
  TESSELLATOR_DOMAIN("TessellatorDomain", 8, 4, Stage.HULL, Stage.DOMAIN),
  TESSELLATOR_OUTPUT("TessellatorOutputPrimitive", 12, 4, Stage.HULL),
  INPUT_PRIMITIVE("InputPrimitive", 0, 4, Stage.GEOMETRY),
  OUTPUT_TOPOLOGY("OutputTopology", 4, 4, Stage.GEOMETRY),
  OUTPUT_STREAM_MASK("OutputStreamMask", 8, 4, Stage.GEOMETRY),
  GEOMETRY_WRITES_POSITION("OutputPositionPresent", 12, 1, Stage.GEOMETRY),
  DEPTH_OUTPUT("DepthOutput", 0, 1, Stage.PIXEL),
  SAMPLE_FREQUENCY("SampleFrequency", 1, 1, Stage.PIXEL),
  MESH_GROUP_SHARED_BYTES("GroupSharedBytesUsed", 0, 4, Stage.MESH),
  MESH_VIEW_DEPENDENT_BYTES("GroupSharedBytesDependentOnViewID", 4, 4, Stage.MESH),
  MESH_PAYLOAD_SIZE("PayloadSizeInBytes", 8, 4, Stage.MESH),
  MAX_OUTPUT_VERTICES("MaxOutputVertices", 12, 2, Stage.MESH),
  MAX_OUTPUT_PRIMITIVES("MaxOutputPrimitives", 14, 2, Stage.MESH),
  AMPLIFICATION_PAYLOAD_SIZE("PayloadSizeInBytes", 0, 4, Stage.AMPLIFICATION),
  MIN_WAVE_LANES("MinimumExpectedWaveLaneCount", 16, 4),
  MAX_WAVE_LANES("MaximumExpectedWaveLaneCount", 20, 4),

  STAGE("ShaderStage", 24, 1),
  USES_VIEW_ID("UsesViewID", 25, 1),
  MAX_VERTEX_COUNT("MaxVertexCount", 26, 2, Stage.GEOMETRY),
  PATCH_VECTORS("SigPatchConstOrPrimVectors", 26, 1, Stage.HULL, Stage.DOMAIN, Stage.MESH),
  MESH_TOPOLOGY("MeshOutputTopology", 27, 1, Stage.MESH),
  INPUT_ELEMENTS("SigInputElements", 28, 1),
  OUTPUT_ELEMENTS("SigOutputElements", 29, 1),
  PATCH_ELEMENTS("SigPatchConstOrPrimElements", 30, 1),
  INPUT_VECTORS("SigInputVectors", 31, 1),
  OUTPUT_VECTORS_0("SigOutputVectors[0]", 32, 1),
  OUTPUT_VECTORS_1("SigOutputVectors[1]", 33, 1),
  OUTPUT_VECTORS_2("SigOutputVectors[2]", 34, 1),
  OUTPUT_VECTORS_3("SigOutputVectors[3]", 35, 1),

  THREADS_X("NumThreadsX", 36, 4),
  THREADS_Y("NumThreadsY", 40, 4),
  THREADS_Z("NumThreadsZ", 44, 4),

  ENTRY_NAME("EntryFunctionName", 48, 4),

  GROUP_SHARED_BYTES("NumBytesGroupSharedMemory", 52, 4);

  static final int STREAMS = 4;

  private final String label;
  final int offset;
  final int width;
  private final int stages;

  /** With no stages, every stage has the field. */
  RuntimeField(String label, int offset, int width, Stage... stages) {
    this.label = label;
    this.offset = offset;
    this.width = width;
    int mask = 0;
    for (Stage stage : stages) {
      mask |= 1 << stage.kind();
    }
    this.stages = mask;
  }

  /** DXC's name for the field. */
  public String label() {
    return label;
  }

  static RuntimeField outputVectors(int stream) {
    return switch (stream) {
      case 0 -> OUTPUT_VECTORS_0;
      case 1 -> OUTPUT_VECTORS_1;
      case 2 -> OUTPUT_VECTORS_2;
      default -> OUTPUT_VECTORS_3;
    };
  }

  boolean belongsTo(@Nullable Stage stage) {
    return stages == 0 || (stage != null && (stages >> stage.kind() & 1) != 0);
  }
}
