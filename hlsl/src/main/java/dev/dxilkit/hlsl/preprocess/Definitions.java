package dev.dxilkit.hlsl.preprocess;

import dev.dxilkit.diagnostics.Source;
import dev.dxilkit.hlsl.options.WarningOptions;
import dev.dxilkit.hlsl.text.Messages;
import dev.dxilkit.hlsl.text.Spellings;
import dev.dxilkit.hlsl.text.Token;
import dev.dxilkit.hlsl.text.TokenKind;
import dev.dxilkit.hlsl.text.TokenList;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads {@code #define} and {@code #undef}. */
final class Definitions {
  private final Macros macros;
  private final Messages messages;
  private final Spellings spellings;

  Definitions(Preprocessor preprocessor) {
    this.macros = preprocessor.macros;
    this.messages = preprocessor.messages;
    this.spellings = preprocessor.spellings;
  }

  /** The macro's name after a directive's, or null after an error. */
  @Nullable
  Token name(Reading file, int directive) {
    if (file.kind(directive + 1).isWord()) {
      return file.tokens[directive + 1];
    }
    messages.error(file.origin, file.position(Math.min(directive + 1, file.lineEnd - 1)), "expected a macro's name");
    return null;
  }

  void undefine(Reading file, int directive) {
    if (name(file, directive) instanceof Token name) {
      macros.put(name, null);
    }
  }

  void define(Reading file, int directive) {
    Token name = name(file, directive);
    Macro macro = name == null ? null : read(file, directive + 2);
    if (name == null || macro == null) {
      return;
    }
    if (macro.is(macro.start, TokenKind.PASTE) || macro.is(macro.end - 1, TokenKind.PASTE)) {
      messages.error(file.origin, file.position(directive + 1), "'##' needs a token on each side");
      return;
    }
    if (macros.get(name) instanceof Macro earlier && !earlier.isSameAs(macro)) {
      messages.warning("macro-redefined", WarningOptions.Level.WARNING, file.origin, file.position(directive + 1),
          "the macro '" + name + "' is defined again, differently");
    }
    macros.put(name, macro);
  }

  private @Nullable Macro read(Reading file, int start) {
    Source source = file.origin.source();
    if (file.kind(start) != TokenKind.OPEN_PAREN || (file.position(start) & TokenList.SPACED) != 0) {
      return new Macro(source, file.file, start, file.lineEnd, null, false);
    }
    List<Token> parameters = new ArrayList<>(4);
    boolean variadic = false;
    int at = start + 1;
    for (boolean more = file.kind(at) != TokenKind.CLOSE_PAREN; more; at += more ? 1 : 0) {
      boolean named = file.kind(at).isWord();
      parameters.add(named ? file.tokens[at++] : spellings.word("__VA_ARGS__"));
      variadic = file.kind(at) == TokenKind.ELLIPSIS;
      at += variadic ? 1 : 0;
      more = !variadic && file.kind(at) == TokenKind.COMMA;
      if (!(named || variadic) || !(more || file.kind(at) == TokenKind.CLOSE_PAREN)) {
        messages.error(file.origin, file.position(Math.min(at, file.lineEnd - 1)),
            "expected the names of the macro's parameters, and then ')'");
        return null;
      }
    }
    return new Macro(source, file.file, at + 1, file.lineEnd, parameters, variadic);
  }
}
