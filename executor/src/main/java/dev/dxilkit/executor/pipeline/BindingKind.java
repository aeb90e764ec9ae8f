package dev.dxilkit.executor.pipeline;

/** The HLSL type that a resource is bound as. */
public enum BindingKind {
  BUFFER("Buffer", 't'),
  STRUCTURED_BUFFER("StructuredBuffer", 't'),
  BYTE_ADDRESS_BUFFER("ByteAddressBuffer", 't'),
  TEXTURE_2D("Texture2D", 't'),
  ACCELERATION_STRUCTURE("AccelerationStructure", 't'),
  RW_BUFFER("RWBuffer", 'u'),
  RW_STRUCTURED_BUFFER("RWStructuredBuffer", 'u'),
  RW_BYTE_ADDRESS_BUFFER("RWByteAddressBuffer", 'u'),
  RW_TEXTURE_2D("RWTexture2D", 'u'),
  CONSTANT_BUFFER("ConstantBuffer", 'b'),
  SAMPLER("Sampler", 's');

  private final String spelling;
  private final char registerLetter;

  BindingKind(String spelling, char registerLetter) {
    this.spelling = spelling;
    this.registerLetter = registerLetter;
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
    return this == TEXTURE_2D || this == RW_TEXTURE_2D;
  }

  /** Returns the kind's name in a pipeline file. */
  @Override
  public String toString() {
    return spelling;
  }
}
