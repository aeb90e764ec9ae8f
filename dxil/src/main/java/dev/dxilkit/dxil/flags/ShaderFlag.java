package dev.dxilkit.dxil.flags;

import java.util.ArrayList;
import java.util.List;

/** A bit of the flags that an entry point's metadata declares. The ordinal is the bit's position. */
public enum ShaderFlag {
  DISABLE_OPTIMIZATIONS("Disable shader optimizations"),
  DISABLE_MATH_REFACTORING("Disable math refactoring"),
  DOUBLES("Double-precision floating point"),
  FORCE_EARLY_DEPTH_STENCIL("Force early depth-stencil test"),
  RAW_AND_STRUCTURED_BUFFERS("Raw and structured buffers"),
  LOW_PRECISION_PRESENT("Low-precision data types present"),
  DOUBLE_EXTENSIONS("Double-precision extensions for 11.1"),
  MSAD("Shader extensions for 11.1"),
  ALL_RESOURCES_BOUND("All resources bound for the duration of shader execution"),
  VIEWPORT_AND_RT_ARRAY_INDEX("SV_RenderTargetArrayIndex or SV_ViewportArrayIndex from any shader feeding rasterizer"),
  INNER_COVERAGE("PS Inner Coverage"),
  STENCIL_REF("PS Output Stencil Ref"),
  TILED_RESOURCES("Tiled resources"),
  TYPED_UAV_LOAD_ADDITIONAL_FORMATS("Typed UAV Load Additional Formats"),
  LEVEL9_COMPARISON_FILTERING("Comparison filtering for feature level 9"),
  MAX_64_UAVS("64 UAV slots"),
  UAVS_AT_EVERY_STAGE("UAVs at every shader stage"),
  CS4_RAW_AND_STRUCTURED_BUFFERS("CS4 raw and structured buffers"),
  ROVS("Raster Ordered UAVs"),
  WAVE_OPS("Wave level operations"),
  INT64_OPS("64-Bit integer"),
  VIEW_ID("View Instancing"),
  BARYCENTRICS("Barycentrics"),
  NATIVE_LOW_PRECISION_MODE("Enable native low-precision data types"),
  SHADING_RATE("Shading Rate"),
  RAYTRACING_TIER_1_1("Raytracing tier 1.1 features"),
  SAMPLER_FEEDBACK("Sampler feedback"),
  ATOMIC_INT64_ON_TYPED_RESOURCE("64-bit Atomics on Typed Resources"),
  ATOMIC_INT64_ON_GROUP_SHARED("64-bit Atomics on Group Shared"),
  DERIVATIVES_IN_MESH_AND_AMPLIFICATION("Derivatives in mesh and amplification shaders"),
  RESOURCE_HEAP_INDEXING("Resource descriptor heap indexing"),
  SAMPLER_HEAP_INDEXING("Sampler descriptor heap indexing"),
  ATOMIC_INT64_ON_HEAP_RESOURCE("64-bit Atomics on Heap Resources"),
  RESOURCES_MAY_NOT_ALIAS("Any UAV may not alias any other UAV"),
  ADVANCED_TEXTURE_OPS("Advanced Texture Ops"),
  WRITEABLE_MSAA_TEXTURES("Writeable MSAA Textures"),
  RESERVED("Reserved"),
  SAMPLE_CMP_GRADIENT_OR_BIAS("SampleCmp with gradient or bias"),
  EXTENDED_COMMAND_INFO("Extended command information"),
  /** Only a function has it, never a module. */
  USES_DERIVATIVES("Uses derivatives"),
  /** Only a function has it, never a module. */
  REQUIRES_GROUP("Requires a thread group");

  private final String description;

  ShaderFlag(String description) {
    this.description = description;
  }

  /** The flags whose bits are set, lowest first. */
  public static List<ShaderFlag> in(long bits) {
    List<ShaderFlag> flags = new ArrayList<>();
    for (ShaderFlag flag : values()) {
      if (flag.isIn(bits)) {
        flags.add(flag);
      }
    }
    return flags;
  }

  /** The number with just this bit. */
  public long mask() {
    return 1L << ordinal();
  }

  /** Whether this bit is set. */
  public boolean isIn(long bits) {
    return (bits & mask()) != 0;
  }

  /** The words that LLVM's and DXC's tools print for it. */
  public String description() {
    return description;
  }

  long maskIf(boolean condition) {
    return condition ? mask() : 0;
  }
}
