package dev.dxilkit.hlsl.model;

import dev.dxilkit.hlsl.text.Token;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A template of a struct, a function, an alias or a variable. It is kept as tokens, which each instance parses anew.
 *
 * @param scope where it was declared
 * @param start the first token after its list of parameters; for an alias, that of its type
 * @param patterns the types of a function's parameters, or the arguments of a struct's specialization
 */
public record Template(Sort sort, Token name, int at, Scope scope, List<Parameter> parameters, int start,
    List<TemplateArgument> patterns, boolean isDefined) implements Symbol {
  /** What an instance is. */
  public enum Sort {
    STRUCT, FUNCTION, ALIAS, VARIABLE
  }

  /**
   * A parameter of a template.
   *
   * @param typeAt where the type of a numeric parameter is written; -1 for a type parameter
   * @param defaultAt where its default is written, or -1
   */
  public record Parameter(@Nullable Token name, int typeAt, int defaultAt) {
    public boolean isType() {
      return typeAt < 0;
    }
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return this == other;
  }

  @Override
  public int hashCode() {
    return start;
  }

  @Override
  public String toString() {
    return name.text();
  }
}
