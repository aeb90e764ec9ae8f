package dev.dxilkit.hlsl.preprocess;

import dev.dxilkit.diagnostics.Source;
import dev.dxilkit.hlsl.text.LexedFile;
import dev.dxilkit.hlsl.text.Token;
import dev.dxilkit.hlsl.text.TokenKind;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A macro's definition, which is a run of a file's tokens. It belongs to one compilation. */
final class Macro {
  /** The macros whose text the preprocessor computes. */
  enum Special {
    NONE(""), LINE("__LINE__"), FILE("__FILE__"), COUNTER("__COUNTER__"), PRAGMA("_Pragma"),
    HAS_INCLUDE("__has_include");

    final String spelling;

    Special(String spelling) {
      this.spelling = spelling;
    }
  }

  final Source source;
  final LexedFile file;
  final int start;
  final int end;
  /** Null for a macro without parentheses. */
  final @Nullable List<Token> parameters;
  final boolean variadic;
  Special special = Special.NONE;
  /** Whether its expansion is being read, within which its name means nothing. */
  boolean active;

  Macro(Source source, LexedFile file, int start, int end, @Nullable List<Token> parameters, boolean variadic) {
    this.source = source;
    this.file = file;
    this.start = start;
    this.end = end;
    this.parameters = parameters;
    this.variadic = variadic;
  }

  /** Which parameter a token of the body is, or -1. */
  int parameterAt(int index) {
    return parameters == null || index >= end ? -1 : parameters.indexOf(file.tokens()[index]);
  }

  boolean is(int index, TokenKind kind) {
    return index >= start && index < end && file.tokens()[index].kind() == kind;
  }

  boolean isSameAs(Macro other) {
    return Objects.equals(parameters, other.parameters)
        && Arrays.equals(file.tokens(), start, end, other.file.tokens(), other.start, other.end);
  }
}
