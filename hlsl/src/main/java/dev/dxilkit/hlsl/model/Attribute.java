package dev.dxilkit.hlsl.model;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Something in square brackets before a declaration or a statement.
 *
 * @param name in small letters, since the case does not matter
 * @param arguments each a {@link Expr.Literal} if it is a constant number, or a {@link Expr.Text}
 */
public record Attribute(String name, int at, List<Expr> arguments) {
  /** The last attribute of that name, or null. */
  public static @Nullable Attribute find(List<Attribute> attributes, String name) {
    for (int i = attributes.size() - 1; i >= 0; i--) {
      if (attributes.get(i).name.equals(name)) {
        return attributes.get(i);
      }
    }
    return null;
  }

  /** An argument that is known to be a number. */
  public int integer(int index) {
    return (int) ((Expr.Literal) arguments.get(index)).asLong();
  }

  /** An argument that is known to be a string. */
  public String text(int index) {
    return ((Expr.Text) arguments.get(index)).text();
  }
}
