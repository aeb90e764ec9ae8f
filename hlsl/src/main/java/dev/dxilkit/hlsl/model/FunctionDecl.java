package dev.dxilkit.hlsl.model;

import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/**
 * One declaration of a function or a method. Calls name the first, and {@link Program#definition} leads to the body.
 *
 * @param owner the struct of a method that is not static
 * @param annotations those of the result
 * @param instance whether a template made it
 */
public record FunctionDecl(String name, int at, Scope scope, HlslType result, List<Variable> parameters,
    @Nullable Struct owner, long modifiers, Annotations annotations, List<Attribute> attributes, boolean instance) {
  public boolean has(Modifier modifier) {
    return modifier.isIn(modifiers);
  }

  /** This declaration with the attributes of an earlier one before its own. */
  public FunctionDecl inheriting(FunctionDecl earlier) {
    if (equals(earlier) || earlier.attributes.isEmpty()) {
      return this;
    }
    List<Attribute> all = new ArrayList<>(earlier.attributes);
    all.addAll(attributes);
    return new FunctionDecl(name, at, scope, result, parameters, owner, modifiers, annotations, all, instance);
  }

  /** The attribute with this name in small letters, or null. */
  public @Nullable Attribute attribute(String attributeName) {
    return Attribute.find(attributes, attributeName);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return this == other;
  }

  @Override
  public int hashCode() {
    return System.identityHashCode(this);
  }

  /** The signature, for a message. */
  @Override
  public String toString() {
    StringJoiner text = new StringJoiner(", ", result + " " + scope.qualify(name) + "(", ")");
    for (Variable parameter : parameters) {
      text.add((!parameter.isOut() ? "" : parameter.isIn() ? "inout " : "out ") + parameter.type());
    }
    return text.toString();
  }
}
