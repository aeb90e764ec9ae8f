package dev.dxilkit.hlsl.model;

import org.jspecify.annotations.Nullable;

/** A type or an integer between angle brackets. */
public sealed interface TemplateArgument permits HlslType, TemplateArgument.Integral {
  /** An integer, a truth value or an enumerator. */
  record Integral(long value) implements TemplateArgument {
    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Integral that && value == that.value;
    }

    @Override
    public int hashCode() {
      return Long.hashCode(value);
    }

    @Override
    public String toString() {
      return Long.toString(value);
    }
  }
}
