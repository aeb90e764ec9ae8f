package dev.dxilkit.dxil.listing;

import dev.dxilkit.dxil.flags.ShaderFlag;
import dev.dxilkit.dxil.metadata.ShaderMetadata;
import dev.dxilkit.dxil.metadata.resource.Binding;
import dev.dxilkit.dxil.metadata.resource.Resource;
import dev.dxilkit.dxil.metadata.resource.ResourceClass;
import dev.dxilkit.ir.IrModule;
import java.util.List;
import java.util.Locale;

/** The comments on a shader's resources: the layouts of its buffers, and the table of bindings. */
final class ResourceComments {
  private final Comments out;

  ResourceComments(Comments out) {
    this.out = out;
  }

  /** Describes the resources of a module, which should be the one with names and layouts. */
  void describe(IrModule module, ShaderMetadata metadata) {
    List<Resource> resources = metadata.resources().all();
    boolean native16Bit = ShaderFlag.NATIVE_LOW_PRECISION_MODE.isIn(metadata.flags());
    LayoutComments layouts = new LayoutComments(out, module, native16Bit);
    out.title("Buffer Definitions:");
    for (Resource resource : resources) {
      layouts.describe(resource);
    }
    out.title("Resource Bindings:")
        .line("Name                                 Type  Format         Dim      ID      HLSL Bind  Count")
        .line("------------------------------ ---------- ------- ----------- ------- -------------- ------");
    for (Resource resource : resources) {
      binding(resource);
    }
    out.blank();
  }

  private void binding(Resource resource) {
    Binding binding = resource.binding();
    String type = switch (binding.resourceClass()) {
      case SRV -> "texture";
      case UAV -> "UAV";
      case CBV -> "cbuffer";
      case SAMPLER -> "sampler";
    };
    boolean constant = binding.resourceClass() == ResourceClass.CBV;
    char letter = binding.resourceClass().registerLetter();
    String prefix = constant ? "cb" : String.valueOf(letter);
    String space = binding.space() == 0 ? "" : ",space" + Integer.toUnsignedString(binding.space());
    out.start().left(resource.name(), 31).right(type, 10)
        .right(constant ? "NA" : format(resource), 8).right(constant ? "NA" : dimension(resource), 12)
        .right(prefix.toUpperCase(Locale.ROOT) + Integer.toUnsignedString(resource.id()), 8)
        .right(prefix + Integer.toUnsignedString(binding.lowerBound()) + space, 15)
        .right(binding.size() == Binding.UNBOUNDED ? "unbounded" : Integer.toUnsignedString(binding.size()), 6).end();
  }

  private static String format(Resource resource) {
    return switch (resource.kind()) {
      case CBUFFER, SAMPLER -> "NA";
      case RAW_BUFFER -> "byte";
      case STRUCTURED_BUFFER -> "struct";
      default -> resource.componentType().toString();
    };
  }

  private static String dimension(Resource resource) {
    String samples = resource.sampleCount() == 0 ? "" : Integer.toUnsignedString(resource.sampleCount());
    return switch (resource.kind()) {
      case INVALID -> "invalid";
      case CBUFFER, SAMPLER -> "NA";
      case RAW_BUFFER, STRUCTURED_BUFFER ->
          resource.resourceClass() == ResourceClass.SRV ? "r/o" : resource.uav().hasCounter() ? "r/w+cnt" : "r/w";
      case TEXTURE_1D -> "1d";
      case TEXTURE_2D -> "2d";
      case TEXTURE_2D_MS -> "2dMS" + samples;
      case TEXTURE_3D -> "3d";
      case TEXTURE_CUBE -> "cube";
      case TEXTURE_1D_ARRAY -> "1darray";
      case TEXTURE_2D_ARRAY -> "2darray";
      case TEXTURE_2D_MS_ARRAY -> "2darrayMS" + samples;
      case TEXTURE_CUBE_ARRAY -> "cubearray";
      case TYPED_BUFFER -> "buf";
      case TBUFFER -> "tbuffer";
      case ACCELERATION_STRUCTURE -> "ras";
      case FEEDBACK_TEXTURE_2D -> "fbtex2d";
      case FEEDBACK_TEXTURE_2D_ARRAY -> "fbtex2darray";
    };
  }
}
