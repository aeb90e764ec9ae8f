package dev.dxilkit.executor.pipeline;

import dev.dxilkit.dxil.metadata.resource.ResourceKind;

/** The HLSL type that a resource is bound as. */
public enum BindingKind {
  BUFFER("Buffer", 't', ResourceKind.TYPED_BUFFER),
  STRUCTURED_BUFFER("StructuredBuffer", 't', ResourceKind.STRUCTURED_BUFFER),
  BYTE_ADDRESS_BUFFER("ByteAddressBuffer", 't', ResourceKind.RAW_BUFFER),
  TEXTURE_1D("Texture1D", 't', ResourceKind.TEXTURE_1D),
  TEXTURE_1D_ARRAY("Texture1DArray", 't', ResourceKind.TEXTURE_1D_ARRAY),
  TEXTURE_2D("Texture2D", 't', ResourceKind.TEXTURE_2D),
  TEXTURE_2D_ARRAY("Texture2DArray", 't', ResourceKind.TEXTURE_2D_ARRAY),
  TEXTURE_3D("Texture3D", 't', ResourceKind.TEXTURE_3D),
  TEXTURE_CUBE("TextureCube", 't', ResourceKind.TEXTURE_CUBE),
  TEXTURE_CUBE_ARRAY("TextureCubeArray", 't', ResourceKind.TEXTURE_CUBE_ARRAY),
  ACCELERATION_STRUCTURE("AccelerationStructure", 't', ResourceKind.ACCELERATION_STRUCTURE),
  RW_BUFFER("RWBuffer", 'u', ResourceKind.TYPED_BUFFER),
  RW_STRUCTURED_BUFFER("RWStructuredBuffer", 'u', ResourceKind.STRUCTURED_BUFFER),
  RW_BYTE_ADDRESS_BUFFER("RWByteAddressBuffer", 'u', ResourceKind.RAW_BUFFER),
  RW_TEXTURE_1D("RWTexture1D", 'u', ResourceKind.TEXTURE_1D),
  RW_TEXTURE_1D_ARRAY("RWTexture1DArray", 'u', ResourceKind.TEXTURE_1D_ARRAY),
  RW_TEXTURE_2D("RWTexture2D", 'u', ResourceKind.TEXTURE_2D),
  RW_TEXTURE_2D_ARRAY("RWTexture2DArray", 'u', ResourceKind.TEXTURE_2D_ARRAY),
  RW_TEXTURE_3D("RWTexture3D", 'u', ResourceKind.TEXTURE_3D),
  CONSTANT_BUFFER("ConstantBuffer", 'b', ResourceKind.CBUFFER),
  SAMPLER("Sampler", 's', ResourceKind.SAMPLER);

  private final String spelling;
  private final char registerLetter;
  private final ResourceKind shape;

  BindingKind(String spelling, char registerLetter, ResourceKind shape) {
    this.spelling = spelling;
    this.registerLetter = registerLetter;
    this.shape = shape;
  }

  /** Returns the kind that a shader must declare the resource as. */
  public ResourceKind shape() {
    return shape;
  }

  /** Returns the letter of the kind's registers in HLSL: t, u, b or s. */
  public char registerLetter() {
    return registerLetter;
  }

  /** Tells whether a shader can write to the resource. */
  public boolean isWritable() {
    return registerLetter == 'u';
  }

  /** Tells whether the resource is a texture. */
  public boolean isTexture() {
    return shape.isTexture();
  }

  /** Returns the kind's name in a pipeline file. */
  @Override
  public String toString() {
    return spelling;
  }
}
