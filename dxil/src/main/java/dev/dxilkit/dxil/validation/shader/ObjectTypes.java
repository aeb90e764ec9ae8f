package dev.dxilkit.dxil.validation.shader;

import dev.dxilkit.dxil.validation.code.StorageRules;
import dev.dxilkit.ir.FunctionType;
import dev.dxilkit.ir.StructType;
import dev.dxilkit.ir.Type;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Finds HLSL's objects, such as resources, which DXC knows by the names of their structs. */
final class ObjectTypes {
  private static final List<String> VIEWS = List.of("Buffer<", "StructuredBuffer<", "Texture1D<", "Texture1DArray<",
      "Texture2D<", "Texture2DArray<", "Texture2DMS<", "Texture2DMSArray<", "Texture3D<", "TextureCube<",
      "TextureCubeArray<");
  private static final List<String> TEMPLATES = List.of("AppendStructuredBuffer<", "ConsumeStructuredBuffer<",
      "ConstantBuffer<", "TextureBuffer<", "FeedbackTexture2D<", "FeedbackTexture2DArray<", "PointStream<",
      "LineStream<", "TriangleStream<");

  /** The types that were searched and hold no object. */
  private final Set<Type> plain = new HashSet<>();

  /** Whether a function's result or a parameter holds an object. */
  boolean isIn(FunctionType function) {
    Deque<Type> pending = new ArrayDeque<>(function.parameters());
    pending.add(function.result());
    Set<Type> seen = new HashSet<>();
    while (!pending.isEmpty()) {
      Type type = StorageRules.withoutArrays(StorageRules.withoutPointer(pending.remove()));
      if (type instanceof StructType struct && !plain.contains(struct) && seen.add(struct)) {
        if (isObject(struct.name())) {
          return true;
        }
        pending.addAll(struct.fields());
      }
    }
    plain.addAll(seen);
    return false;
  }

  private static boolean isObject(String structName) {
    if (structName.endsWith("_slice_type")) {
      return false;
    }
    String name = without("struct.", without("class.", structName));
    String view = without("RW", without("RasterizerOrdered", name));
    return structName.startsWith("dx.types.") || name.equals("SamplerState") || name.equals("SamplerComparisonState")
        || name.equals("RaytracingAccelerationStructure") || view.equals("ByteAddressBuffer")
        || VIEWS.contains(template(view)) || TEMPLATES.contains(template(name));
  }

  private static String template(String name) {
    return name.substring(0, name.indexOf('<') + 1);
  }

  private static String without(String prefix, String name) {
    return name.startsWith(prefix) ? name.substring(prefix.length()) : name;
  }
}
