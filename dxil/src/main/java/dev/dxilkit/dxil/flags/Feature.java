package dev.dxilkit.dxil.flags;

import java.util.ArrayList;
import java.util.List;

/** A hardware feature in a container's SFI0 part. The ordinal is the bit's position. */
public enum Feature {
  DOUBLES(ShaderFlag.DOUBLES),
  CS4_RAW_AND_STRUCTURED_BUFFERS(ShaderFlag.CS4_RAW_AND_STRUCTURED_BUFFERS),
  UAVS_AT_EVERY_STAGE(ShaderFlag.UAVS_AT_EVERY_STAGE),
  MAX_64_UAVS(ShaderFlag.MAX_64_UAVS),
  MINIMUM_PRECISION(ShaderFlag.LOW_PRECISION_PRESENT),
  DOUBLE_EXTENSIONS(ShaderFlag.DOUBLE_EXTENSIONS),
  MSAD(ShaderFlag.MSAD),
  LEVEL9_COMPARISON_FILTERING(ShaderFlag.LEVEL9_COMPARISON_FILTERING),
  TILED_RESOURCES(ShaderFlag.TILED_RESOURCES),
  STENCIL_REF(ShaderFlag.STENCIL_REF),
  INNER_COVERAGE(ShaderFlag.INNER_COVERAGE),
  TYPED_UAV_LOAD_ADDITIONAL_FORMATS(ShaderFlag.TYPED_UAV_LOAD_ADDITIONAL_FORMATS),
  ROVS(ShaderFlag.ROVS),
  VIEWPORT_AND_RT_ARRAY_INDEX(ShaderFlag.VIEWPORT_AND_RT_ARRAY_INDEX),
  WAVE_OPS(ShaderFlag.WAVE_OPS),
  INT64_OPS(ShaderFlag.INT64_OPS),
  VIEW_ID(ShaderFlag.VIEW_ID),
  BARYCENTRICS(ShaderFlag.BARYCENTRICS),
  NATIVE_LOW_PRECISION(ShaderFlag.LOW_PRECISION_PRESENT),
  SHADING_RATE(ShaderFlag.SHADING_RATE),
  RAYTRACING_TIER_1_1(ShaderFlag.RAYTRACING_TIER_1_1),
  SAMPLER_FEEDBACK(ShaderFlag.SAMPLER_FEEDBACK),
  ATOMIC_INT64_ON_TYPED_RESOURCE(ShaderFlag.ATOMIC_INT64_ON_TYPED_RESOURCE),
  ATOMIC_INT64_ON_GROUP_SHARED(ShaderFlag.ATOMIC_INT64_ON_GROUP_SHARED),
  DERIVATIVES_IN_MESH_AND_AMPLIFICATION(ShaderFlag.DERIVATIVES_IN_MESH_AND_AMPLIFICATION),
  RESOURCE_HEAP_INDEXING(ShaderFlag.RESOURCE_HEAP_INDEXING),
  SAMPLER_HEAP_INDEXING(ShaderFlag.SAMPLER_HEAP_INDEXING),
  RESERVED(ShaderFlag.RESERVED),
  ATOMIC_INT64_ON_HEAP_RESOURCE(ShaderFlag.ATOMIC_INT64_ON_HEAP_RESOURCE),
  ADVANCED_TEXTURE_OPS(ShaderFlag.ADVANCED_TEXTURE_OPS),
  WRITEABLE_MSAA_TEXTURES(ShaderFlag.WRITEABLE_MSAA_TEXTURES),
  SAMPLE_CMP_GRADIENT_OR_BIAS(ShaderFlag.SAMPLE_CMP_GRADIENT_OR_BIAS),
  EXTENDED_COMMAND_INFO(ShaderFlag.EXTENDED_COMMAND_INFO);

  private final ShaderFlag flag;

  Feature(ShaderFlag flag) {
    this.flag = flag;
  }

  /** The bits of the SFI0 part that goes with a module's shader flags. */
  public static long bitsFor(long shaderFlags) {
    boolean exact = ShaderFlag.NATIVE_LOW_PRECISION_MODE.isIn(shaderFlags);
    long bits = 0;
    for (Feature feature : values()) {
      if (feature.flag.isIn(shaderFlags) && feature != (exact ? MINIMUM_PRECISION : NATIVE_LOW_PRECISION)
          && feature != RESERVED) {
        bits |= feature.mask();
      }
    }
    return bits;
  }

  /** The features whose bits are set, lowest first. */
  public static List<Feature> in(long bits) {
    List<Feature> features = new ArrayList<>();
    for (Feature feature : values()) {
      if ((bits & feature.mask()) != 0) {
        features.add(feature);
      }
    }
    return features;
  }

  /** The number with just this bit. */
  public long mask() {
    return 1L << ordinal();
  }

  /** The words that LLVM's and DXC's tools print for it. */
  public String description() {
    if (flag != ShaderFlag.LOW_PRECISION_PRESENT) {
      return flag.description();
    }
    return this == MINIMUM_PRECISION ? "Minimum-precision data types" : "Native low-precision data types";
  }
}
