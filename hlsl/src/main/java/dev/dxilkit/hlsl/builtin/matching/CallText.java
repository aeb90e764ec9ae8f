package dev.dxilkit.hlsl.builtin.matching;

import dev.dxilkit.hlsl.model.Expr;
import dev.dxilkit.hlsl.model.ObjectKind;
import dev.dxilkit.hlsl.model.ObjectType;
import dev.dxilkit.hlsl.model.TemplateArgument;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A call as it is written.
 *
 * @param object that of a method
 * @param explicit what stands between angle brackets
 */
record CallText(@Nullable Expr object, String name, int at, List<TemplateArgument> explicit, List<Expr> arguments) {
  /** The kind of the object; null for a function. */
  @Nullable
  ObjectKind owner() {
    return object == null ? null : ((ObjectType) object.type()).kind();
  }
}
