package dev.dxilkit.dxil.validation.shader;

import dev.dxilkit.dxil.validation.code.StorageRules;
import dev.dxilkit.ir.FunctionType;
import dev.dxilkit.ir.StructType;
import dev.dxilkit.ir.Type;
import dev.dxilkit.ir.Types;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Finds HLSL's objects, such as resources, which DXC knows by the names of their structs. */
final class ObjectTypes {
  private static final List<String> VIEWS = List.of("Buffer<", "StructuredBuffer<", "Texture1D<", "Texture1DArray<",
      "Texture2D<", "Texture2DArray<", "Texture2DMS<", "Texture2DMSArray<", "Texture3D<", "TextureCube<",
      "TextureCubeArray<");
  private static final List<String> TEMPLATES = List.of("AppendStructuredBuffer<", "ConsumeStructuredBuffer<",
      "ConstantBuffer<", "TextureBuffer<", "FeedbackTexture2D<", "FeedbackTexture2DArray<", "PointStream<",
      "LineStream<", "TriangleStream<");

  private final Map<StructType, Boolean> holdsObject = new HashMap<>();

  /** Whether a function's result or a parameter is a ray query, or an array of them. */
  static boolean hasRayQuery(FunctionType function) {
    for (Type type : Types.parts(function)) {
      if (content(type) instanceof StructType struct && struct.name().startsWith("class.RayQuery<")) {
        return true;
      }
    }
    return false;
  }

  /** Whether a function's result or a parameter holds an object. */
  boolean isIn(FunctionType function) {
    boolean found = isIn(function.result());
    for (Type parameter : function.parameters()) {
      found |= isIn(parameter);
    }
    return found;
  }

  private boolean isIn(Type outermost) {
    if (!(content(outermost) instanceof StructType start)) {
      return false;
    }
    Deque<StructType> pending = new ArrayDeque<>(List.of(start));
    Set<StructType> seen = new HashSet<>();
    while (!pending.isEmpty()) {
      StructType struct = pending.remove();
      if (holdsObject.getOrDefault(struct, false) || isObject(struct.name())) {
        holdsObject.put(start, true);
        return true;
      }
      if (!holdsObject.containsKey(struct) && seen.add(struct)) {
        for (Type field : struct.fields()) {
          if (content(field) instanceof StructType inner) {
            pending.add(inner);
          }
        }
      }
    }
    for (StructType plain : seen) {
      holdsObject.put(plain, false);
    }
    return false;
  }

  private static Type content(Type type) {
    return StorageRules.withoutArrays(StorageRules.withoutPointer(type));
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
