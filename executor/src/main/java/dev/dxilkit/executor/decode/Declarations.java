package dev.dxilkit.executor.decode;

import dev.dxilkit.dxil.metadata.layout.BufferLayouts;
import dev.dxilkit.dxil.metadata.layout.Field;
import dev.dxilkit.dxil.metadata.resource.Binding;
import dev.dxilkit.dxil.reflect.Reflection;
import dev.dxilkit.ir.ByteStrings;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What reflection adds to a program's resources: their names and layouts. */
final class Declarations {
  private final Map<Binding, Reflection.BoundResource> byBinding = new HashMap<>();

  Declarations(List<Reflection.BoundResource> described) {
    for (Reflection.BoundResource bound : described) {
      byBinding.put(bound.resource().binding(), bound);
    }
  }

  /** Returns the variable's name, or an empty one. */
  String name(@Nullable Binding binding) {
    Reflection.BoundResource bound = byBinding.get(binding);
    return bound == null ? "" : ByteStrings.decode(bound.resource().name());
  }

  /** Tells whether the field at an offset of a structured buffer's element is known to have no sign. */
  boolean isUnsigned(@Nullable Binding binding, long offset) {
    Reflection.BoundResource bound = byBinding.get(binding);
    BufferLayouts.Layout layout = bound == null ? null : bound.layout();
    if (layout == null) {
      return false;
    }
    Field field = layout.root();
    for (List<Field> members = field.members(); members != null && !members.isEmpty(); members = field.members()) {
      field = members.getFirst();
      for (Field member : members) {
        field = member.offset() <= offset ? member : field;
      }
    }
    return field.type().contains("uint");
  }
}
