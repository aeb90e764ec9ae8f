package dev.dxilkit.dxil.parts;

import dev.dxilkit.dxil.parts.Subobject;
import java.util.Map;
import java.util.StringJoiner;

/** Spells a subobject as the HLSL that would declare it. */
final class SubobjectText {
  private static final Map<Integer, String> STATE_FLAGS = Map.of(
      0x1, "STATE_OBJECT_FLAG_ALLOW_LOCAL_DEPENDENCIES_ON_EXTERNAL_DEFINITIONS",
      0x2, "STATE_OBJECT_FLAG_ALLOW_EXTERNAL_DEPENDENCIES_ON_LOCAL_DEFINITIONS",
      0x4, "STATE_OBJECT_FLAG_ALLOW_STATE_OBJECT_ADDITIONS");
  private static final Map<Integer, String> PIPELINE_FLAGS = Map.of(
      0x100, "RAYTRACING_PIPELINE_FLAG_SKIP_TRIANGLES",
      0x200, "RAYTRACING_PIPELINE_FLAG_SKIP_PROCEDURAL_PRIMITIVES",
      0x400, "RAYTRACING_PIPELINE_FLAG_ALLOW_OPACITY_MICROMAPS");

  private SubobjectText() {}

  static String of(Subobject subobject) {
    return type(subobject) + " " + subobject.name() + " = { " + content(subobject) + " };";
  }

  private static String type(Subobject subobject) {
    return switch (subobject) {
      case Subobject.StateObjectConfig config -> "StateObjectConfig";
      case Subobject.RootSignatureBytes root -> root.local() ? "LocalRootSignature" : "GlobalRootSignature";
      case Subobject.Association association -> "SubobjectToExportsAssociation";
      case Subobject.ShaderConfig config -> "RaytracingShaderConfig";
      case Subobject.PipelineConfig config -> "RaytracingPipelineConfig" + (config.flags() == null ? "" : "1");
      case Subobject.HitGroup group -> "HitGroup";
    };
  }

  private static String content(Subobject subobject) {
    return switch (subobject) {
      case Subobject.StateObjectConfig config -> flags(config.flags(), STATE_FLAGS);
      case Subobject.RootSignatureBytes root -> "<" + Integer.toUnsignedString(root.size()) + " bytes>";
      case Subobject.Association association -> {
        StringJoiner exports = new StringJoiner(", ", "{ ", " } ");
        for (String export : association.exports()) {
          exports.add(quoted(export));
        }
        yield quoted(association.subobject()) + ", " + exports;
      }
      case Subobject.ShaderConfig config -> "MaxPayloadSizeInBytes = " + Integer.toUnsignedString(config.payloadSize())
          + ", MaxAttributeSizeInBytes = " + Integer.toUnsignedString(config.attributeSize());
      case Subobject.PipelineConfig config -> "MaxTraceRecursionDepth = "
          + Integer.toUnsignedString(config.recursionDepth())
          + (config.flags() instanceof Integer flags ? ", Flags = " + flags(flags, PIPELINE_FLAGS) : "");
      case Subobject.HitGroup group -> "HitGroupType = " + (group.procedural() ? "ProceduralPrimitive" : "Triangle")
          + ", Anyhit = " + quoted(group.anyHit()) + ", Closesthit = " + quoted(group.closestHit())
          + ", Intersection = " + quoted(group.intersection());
    };
  }

  private static String flags(int bits, Map<Integer, String> names) {
    StringJoiner text = new StringJoiner(" | ").setEmptyValue("0");
    for (int rest = bits; rest != 0; rest &= rest - 1) {
      int bit = Integer.lowestOneBit(rest);
      text.add(names.getOrDefault(bit, "0x" + Integer.toHexString(bit)));
    }
    return text.toString();
  }

  private static String quoted(String name) {
    return '"' + name + '"';
  }
}
