package dev.dxilkit.hlsl.preprocess;

import dev.dxilkit.hlsl.text.LexedFile;
import dev.dxilkit.hlsl.text.Origin;
import dev.dxilkit.hlsl.text.Token;
import dev.dxilkit.hlsl.text.TokenKind;
import dev.dxilkit.hlsl.text.TokenList;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** A file that is being preprocessed, and how far that has come. */
final class Reading {
  /** An {@code #if} that is still open. */
  static final class Conditional {
    final int at;
    boolean taken;
    boolean sawElse;

    Conditional(int at) {
      this.at = at;
    }
  }

  final Path path;
  final LexedFile file;
  final Token[] tokens;
  final List<Conditional> conditionals = new ArrayList<>(2);
  Origin.File origin;
  /** The next token. */
  int at;
  /** Which of the file's directives is the next. */
  int directive;
  /** The end of the directive that is being read. */
  int lineEnd;

  Reading(Path path, LexedFile file, Origin.File origin) {
    this.path = path;
    this.file = file;
    this.tokens = file.tokens();
    this.origin = origin;
  }

  /** The index of the next directive's {@code #}, or of the end. */
  int textEnd() {
    return file.directives()[directive];
  }

  boolean atEnd() {
    return at == tokens.length - 1;
  }

  /** Moves past the next directive, and gives the index of its name, which is {@link #lineEnd} if it has none. */
  int takeDirective() {
    int name = file.directives()[directive++] + 1;
    lineEnd = name;
    while ((file.positions()[lineEnd] & TokenList.STARTS_LINE) == 0) {
      lineEnd++;
    }
    at = lineEnd;
    return name;
  }

  int position(int index) {
    return file.positions()[index];
  }

  /** The kind of a token of the current directive; the end past that. */
  TokenKind kind(int index) {
    return index < lineEnd ? tokens[index].kind() : TokenKind.END;
  }

  /** The tokens of the current directive from an index on. */
  TokenList rest(int index) {
    TokenList rest = new TokenList(lineEnd - index + 1);
    rest.add(file, index, lineEnd, origin);
    return rest;
  }
}
