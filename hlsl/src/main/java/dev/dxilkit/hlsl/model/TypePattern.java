package dev.dxilkit.hlsl.model;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A type in a template's declaration that depends on its parameters. Only deduction sees one. */
public sealed interface TypePattern extends HlslType {
  /** The template's parameter with this index, be it a type or a number. */
  record Parameter(int index) implements TypePattern {
    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Parameter that && index == that.index;
    }

    @Override
    public int hashCode() {
      return index;
    }
  }

  /** {@code vector}, {@code matrix}, an {@link ObjectKind} or a {@link Template}, with arguments. */
  record Applied(Object template, List<TemplateArgument> arguments) implements TypePattern {}

  /** An array whose length is a parameter. */
  record Sized(HlslType element, TemplateArgument length) implements TypePattern {}

  /** Anything else, from which nothing can be deduced. */
  record Opaque() implements TypePattern {}
}
