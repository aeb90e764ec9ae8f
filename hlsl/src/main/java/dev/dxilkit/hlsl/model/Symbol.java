package dev.dxilkit.hlsl.model;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a name stands for. */
public sealed interface Symbol
    permits Variable, Scope, Template, Symbol.TypeName, Symbol.Enumerator, Symbol.Overloads, Symbol.Member,
    Symbol.Generic {
  /** A struct, an enumeration, an alias or a template's type parameter. */
  record TypeName(HlslType type, boolean constant) implements Symbol {}

  /** An enumerator, or a template's numeric parameter. */
  record Enumerator(HlslType type, long value) implements Symbol {}

  /** The functions and function templates of one name. */
  record Overloads(List<FunctionDecl> functions, List<Template> templates) implements Symbol {}

  /** A field of a struct by its index, and for a bit-field the part of it. */
  record Member(Struct owner, int index, @Nullable BitField bits) implements Symbol {}

  /** A built-in type that may take arguments: an {@link ObjectKind}, or the shape of a vector or a matrix. */
  record Generic(Object which) implements Symbol {}
}
