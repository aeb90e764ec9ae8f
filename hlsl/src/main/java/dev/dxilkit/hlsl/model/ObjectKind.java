package dev.dxilkit.hlsl.model;

import dev.dxilkit.dxil.metadata.resource.ResourceClass;
import dev.dxilkit.dxil.metadata.resource.ResourceKind;
import org.jspecify.annotations.Nullable;

/** The built-in objects. Those that a program cannot name have a spelling that is no identifier. */
public enum ObjectKind {
  SAMPLER("SamplerState", ResourceKind.SAMPLER, ResourceClass.SAMPLER),
  COMPARISON_SAMPLER("SamplerComparisonState", ResourceKind.SAMPLER, ResourceClass.SAMPLER),
  CONSTANT_BUFFER("ConstantBuffer", ResourceKind.CBUFFER, ResourceClass.CBV),
  TEXTURE_BUFFER("TextureBuffer", ResourceKind.TBUFFER, ResourceClass.SRV),
  ACCELERATION_STRUCTURE("RaytracingAccelerationStructure", ResourceKind.ACCELERATION_STRUCTURE, ResourceClass.SRV),
  BUFFER("Buffer", ResourceKind.TYPED_BUFFER, ResourceClass.SRV),
  BYTE_ADDRESS_BUFFER("ByteAddressBuffer", ResourceKind.RAW_BUFFER, ResourceClass.SRV),
  STRUCTURED_BUFFER("StructuredBuffer", ResourceKind.STRUCTURED_BUFFER, ResourceClass.SRV),
  TEXTURE_1D("Texture1D", ResourceKind.TEXTURE_1D, ResourceClass.SRV),
  TEXTURE_1D_ARRAY("Texture1DArray", ResourceKind.TEXTURE_1D_ARRAY, ResourceClass.SRV),
  TEXTURE_2D("Texture2D", ResourceKind.TEXTURE_2D, ResourceClass.SRV),
  TEXTURE_2D_ARRAY("Texture2DArray", ResourceKind.TEXTURE_2D_ARRAY, ResourceClass.SRV),
  TEXTURE_2D_MS("Texture2DMS", ResourceKind.TEXTURE_2D_MS, ResourceClass.SRV),
  TEXTURE_2D_MS_ARRAY("Texture2DMSArray", ResourceKind.TEXTURE_2D_MS_ARRAY, ResourceClass.SRV),
  TEXTURE_3D("Texture3D", ResourceKind.TEXTURE_3D, ResourceClass.SRV),
  TEXTURE_CUBE("TextureCube", ResourceKind.TEXTURE_CUBE, ResourceClass.SRV),
  TEXTURE_CUBE_ARRAY("TextureCubeArray", ResourceKind.TEXTURE_CUBE_ARRAY, ResourceClass.SRV),
  RW_BUFFER("RWBuffer", ResourceKind.TYPED_BUFFER, ResourceClass.UAV),
  RW_BYTE_ADDRESS_BUFFER("RWByteAddressBuffer", ResourceKind.RAW_BUFFER, ResourceClass.UAV),
  RW_STRUCTURED_BUFFER("RWStructuredBuffer", ResourceKind.STRUCTURED_BUFFER, ResourceClass.UAV),
  APPEND_BUFFER("AppendStructuredBuffer", ResourceKind.STRUCTURED_BUFFER, ResourceClass.UAV),
  CONSUME_BUFFER("ConsumeStructuredBuffer", ResourceKind.STRUCTURED_BUFFER, ResourceClass.UAV),
  RW_TEXTURE_1D("RWTexture1D", ResourceKind.TEXTURE_1D, ResourceClass.UAV),
  RW_TEXTURE_1D_ARRAY("RWTexture1DArray", ResourceKind.TEXTURE_1D_ARRAY, ResourceClass.UAV),
  RW_TEXTURE_2D("RWTexture2D", ResourceKind.TEXTURE_2D, ResourceClass.UAV),
  RW_TEXTURE_2D_ARRAY("RWTexture2DArray", ResourceKind.TEXTURE_2D_ARRAY, ResourceClass.UAV),
  RW_TEXTURE_2D_MS("RWTexture2DMS", ResourceKind.TEXTURE_2D_MS, ResourceClass.UAV),
  RW_TEXTURE_2D_MS_ARRAY("RWTexture2DMSArray", ResourceKind.TEXTURE_2D_MS_ARRAY, ResourceClass.UAV),
  RW_TEXTURE_3D("RWTexture3D", ResourceKind.TEXTURE_3D, ResourceClass.UAV),
  ORDERED_BUFFER("RasterizerOrderedBuffer", ResourceKind.TYPED_BUFFER, ResourceClass.UAV),
  ORDERED_BYTE_ADDRESS_BUFFER("RasterizerOrderedByteAddressBuffer", ResourceKind.RAW_BUFFER, ResourceClass.UAV),
  ORDERED_STRUCTURED_BUFFER("RasterizerOrderedStructuredBuffer", ResourceKind.STRUCTURED_BUFFER, ResourceClass.UAV),
  ORDERED_TEXTURE_1D("RasterizerOrderedTexture1D", ResourceKind.TEXTURE_1D, ResourceClass.UAV),
  ORDERED_TEXTURE_1D_ARRAY("RasterizerOrderedTexture1DArray", ResourceKind.TEXTURE_1D_ARRAY, ResourceClass.UAV),
  ORDERED_TEXTURE_2D("RasterizerOrderedTexture2D", ResourceKind.TEXTURE_2D, ResourceClass.UAV),
  ORDERED_TEXTURE_2D_ARRAY("RasterizerOrderedTexture2DArray", ResourceKind.TEXTURE_2D_ARRAY, ResourceClass.UAV),
  ORDERED_TEXTURE_3D("RasterizerOrderedTexture3D", ResourceKind.TEXTURE_3D, ResourceClass.UAV),
  FEEDBACK_TEXTURE_2D("FeedbackTexture2D", ResourceKind.FEEDBACK_TEXTURE_2D, ResourceClass.UAV),
  FEEDBACK_TEXTURE_2D_ARRAY("FeedbackTexture2DArray", ResourceKind.FEEDBACK_TEXTURE_2D_ARRAY, ResourceClass.UAV),
  RESOURCE_HEAP("(resource heap)"),
  SAMPLER_HEAP("(sampler heap)"),
  /** An entry of a heap, which becomes whatever resource it is converted to. */
  HEAP_RESOURCE("(heap resource)"),
  HEAP_SAMPLER("(heap sampler)"),
  POINT_STREAM("PointStream"),
  LINE_STREAM("LineStream"),
  TRIANGLE_STREAM("TriangleStream"),
  INPUT_PATCH("InputPatch"),
  OUTPUT_PATCH("OutputPatch"),
  RAY_QUERY("RayQuery"),
  HIT_OBJECT("dx::HitObject"),
  EMPTY_NODE_INPUT("EmptyNodeInput"),
  DISPATCH_NODE_INPUT_RECORD("DispatchNodeInputRecord"),
  RW_DISPATCH_NODE_INPUT_RECORD("RWDispatchNodeInputRecord"),
  GROUP_NODE_INPUT_RECORDS("GroupNodeInputRecords"),
  RW_GROUP_NODE_INPUT_RECORDS("RWGroupNodeInputRecords"),
  THREAD_NODE_INPUT_RECORD("ThreadNodeInputRecord"),
  RW_THREAD_NODE_INPUT_RECORD("RWThreadNodeInputRecord"),
  NODE_OUTPUT("NodeOutput"),
  EMPTY_NODE_OUTPUT("EmptyNodeOutput"),
  NODE_OUTPUT_ARRAY("NodeOutputArray"),
  EMPTY_NODE_OUTPUT_ARRAY("EmptyNodeOutputArray"),
  THREAD_NODE_OUTPUT_RECORDS("ThreadNodeOutputRecords"),
  GROUP_NODE_OUTPUT_RECORDS("GroupNodeOutputRecords");

  private final String spelling;
  private final ResourceKind resourceKind;
  private final @Nullable ResourceClass resourceClass;

  ObjectKind(String spelling) {
    this(spelling, ResourceKind.INVALID, null);
  }

  ObjectKind(String spelling, ResourceKind resourceKind, @Nullable ResourceClass resourceClass) {
    this.spelling = spelling;
    this.resourceKind = resourceKind;
    this.resourceClass = resourceClass;
  }

  /** Whether an object of this kind is bound to a register or taken from a heap. */
  public boolean isResource() {
    return resourceClass != null;
  }

  /** DXIL's shape of a resource; invalid for other objects. */
  public ResourceKind resourceKind() {
    return resourceKind;
  }

  /** The registers of a resource; null for other objects. */
  public @Nullable ResourceClass resourceClass() {
    return resourceClass;
  }

  public boolean isRasterizerOrdered() {
    return compareTo(ORDERED_BUFFER) >= 0 && compareTo(ORDERED_TEXTURE_3D) <= 0;
  }

  /** Whether the object stands for its element, whose members are reached with a dot. */
  public boolean isConstantView() {
    return this == CONSTANT_BUFFER || this == TEXTURE_BUFFER;
  }

  public boolean isStream() {
    return this == POINT_STREAM || this == LINE_STREAM || this == TRIANGLE_STREAM;
  }

  public boolean isPatch() {
    return this == INPUT_PATCH || this == OUTPUT_PATCH;
  }

  /** Whether this is an input, an output or a record of a work graph's node. */
  public boolean isNodeObject() {
    return compareTo(EMPTY_NODE_INPUT) >= 0;
  }

  @Override
  public String toString() {
    return spelling;
  }
}
