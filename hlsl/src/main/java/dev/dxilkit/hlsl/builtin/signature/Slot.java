package dev.dxilkit.hlsl.builtin.signature;

import dev.dxilkit.hlsl.model.ObjectKind;
import dev.dxilkit.hlsl.model.ScalarKind;
import dev.dxilkit.spec.table.HlslValue;
import dev.dxilkit.spec.table.HlslValue.Form;
import dev.dxilkit.spec.table.HlslValue.Passing;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/**
 * A parameter or the result of a {@link Signature}.
 *
 * @param variable slots with the same number get the same kind of scalar
 * @param kinds the scalars that a number may have
 * @param usual the one that any other is converted to
 * @param objects the objects that it may be; none for any
 */
public record Slot(HlslValue value, int variable, Set<ScalarKind> kinds, ScalarKind usual, Set<ObjectKind> objects) {
  static Slot of(HlslValue value, List<String> variables) {
    HlslValue.Components components = value.components();
    if (!variables.contains(components.name())) {
      variables.add(components.name());
    }
    Set<ScalarKind> kinds = EnumSet.noneOf(ScalarKind.class);
    ScalarKind usual = ScalarKind.FLOAT;
    for (String member : components.members()) {
      for (ScalarKind kind : ScalarKind.values()) {
        if (member.equals(kind == ScalarKind.FLOAT16 ? "float16_t" : kind.toString())) {
          usual = kinds.isEmpty() ? kind : usual;
          kinds.add(kind);
        }
      }
    }
    return new Slot(value, variables.indexOf(components.name()), kinds, usual,
        objectsNamed(value.form() == Form.OBJECT ? components.members() : List.of()));
  }

  static Set<ObjectKind> objectsNamed(List<String> names) {
    Set<ObjectKind> objects = EnumSet.noneOf(ObjectKind.class);
    if (!names.isEmpty()) {
      for (ObjectKind kind : ObjectKind.values()) {
        if (names.contains(kind.toString())) {
          objects.add(kind);
        }
      }
    }
    return objects;
  }

  public Form form() {
    return value.form();
  }

  public Passing passing() {
    return value.passing();
  }
}
