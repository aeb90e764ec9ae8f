package dev.dxilkit.ir;

import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** The signature of a function. */
public record FunctionType(Type result, List<Type> parameters, boolean varArgs) implements Type {
  public FunctionType {
    parameters = List.copyOf(parameters);
  }

  /** A signature with a fixed number of parameters. */
  public FunctionType(Type result, List<Type> parameters) {
    this(result, parameters, false);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return this == other || (other instanceof FunctionType that && varArgs == that.varArgs
        && result.equals(that.result) && parameters.equals(that.parameters));
  }

  @Override
  public int hashCode() {
    return result.hashCode() * 31 + parameters.hashCode();
  }

  @Override
  public String toString() {
    StringJoiner text = new StringJoiner(", ", result + " (", ")");
    for (Type parameter : parameters) {
      text.add(parameter.toString());
    }
    if (varArgs) {
      text.add("...");
    }
    return text.toString();
  }
}
