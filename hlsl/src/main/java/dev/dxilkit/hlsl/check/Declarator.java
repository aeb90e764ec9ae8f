package dev.dxilkit.hlsl.check;

import dev.dxilkit.hlsl.model.Annotations;
import dev.dxilkit.hlsl.model.Attribute;
import dev.dxilkit.hlsl.model.HlslType;
import dev.dxilkit.hlsl.model.Modifier;
import dev.dxilkit.hlsl.model.Scope;
import dev.dxilkit.hlsl.model.Storage;
import dev.dxilkit.hlsl.model.Variable;
import dev.dxilkit.hlsl.text.Token;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One name of a declaration, with all that is said about it. The name is null where it is left out. */
public record Declarator(@Nullable Token name, int at, HlslType type, long modifiers, Annotations annotations,
    List<Attribute> attributes) {
  public boolean has(Modifier modifier) {
    return modifier.isIn(modifiers);
  }

  public String text() {
    return name == null ? "" : name.text();
  }

  public Declarator withType(HlslType other) {
    return new Declarator(name, at, other, modifiers, annotations, attributes);
  }

  Variable variable(Scope scope, Storage storage) {
    return new Variable(text(), at, scope, type, storage, modifiers, annotations, attributes);
  }
}
