package dev.dxilkit.hlsl.preprocess;

import dev.dxilkit.hlsl.text.Spellings;
import dev.dxilkit.hlsl.text.Token;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The macros that are defined. */
final class Macros {
  private @Nullable Macro[] byToken;

  Macros(Spellings spellings) {
    byToken = new Macro[spellings.count() + 1024];
  }

  @Nullable
  Macro get(Token name) {
    int id = name.id();
    return id < byToken.length ? byToken[id] : null;
  }

  /** Defines a macro, or with null undefines it. */
  void put(Token name, @Nullable Macro macro) {
    if (name.id() >= byToken.length) {
      byToken = Arrays.copyOf(byToken, name.id() * 2);
    }
    byToken[name.id()] = macro;
  }

  /** The first token in a range that names a macro, or the range's end. */
  int firstIn(Token[] tokens, int start, int end) {
    @Nullable Macro[] table = byToken;
    int at = start;
    while (at < end && (tokens[at].id() >= table.length || table[tokens[at].id()] == null)) {
      at++;
    }
    return at;
  }
}
