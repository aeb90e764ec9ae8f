package dev.dxilkit.hlsl.preprocess;

import dev.dxilkit.diagnostics.Place;
import dev.dxilkit.hlsl.text.Literals;
import dev.dxilkit.hlsl.text.Token;
import dev.dxilkit.hlsl.text.TokenKind;
import dev.dxilkit.hlsl.text.TokenList;
import dev.dxilkit.hlsl.text.TokenStream;

/** Writes preprocessed tokens as text that compiles the same, with each on the line that it came from. */
public final class TokenPrinter {
  /** A longer gap becomes a {@code #line}. */
  private static final int MOST_EMPTY_LINES = 8;

  private TokenPrinter() {}

  public static String print(TokenStream tokens, int start, int end) {
    StringBuilder text = new StringBuilder();
    String file = "";
    int line = 0;
    for (int i = start; i < end; i++) {
      Place place = tokens.place(i);
      Token token = tokens.token(i);
      boolean pragma = token.kind() == TokenKind.PACK_ROWS || token.kind() == TokenKind.PACK_COLUMNS;
      int gap = place.line() - line;
      boolean startsLine = gap > 0 || pragma || !file.equals(place.source().name());
      if (pragma || gap > MOST_EMPTY_LINES || !file.equals(place.source().name())) {
        file = place.source().name();
        text.append(i == start ? "" : "\n").append("#line " + place.line() + " " + Literals.quote(file) + "\n");
      } else if (gap > 0) {
        text.append("\n".repeat(gap));
      } else if ((tokens.position(i) & TokenList.SPACED) != 0 || tokens.origin(i) != tokens.origin(i - 1)
          || !touchesPrevious(tokens, i)) {
        text.append(' ');
      }
      if (startsLine) {
        line = place.line();
        text.append(" ".repeat(Math.min(place.column() - 1, 80)));
      }
      text.append(token.text());
      file = pragma ? "" : file;
    }
    return text.append('\n').toString();
  }

  /** Tokens that a macro brought together could read as one without a space. */
  private static boolean touchesPrevious(TokenStream tokens, int index) {
    return (tokens.position(index) & TokenList.OFFSET) == (tokens.position(index - 1) & TokenList.OFFSET)
        + tokens.token(index - 1).text().length();
  }
}
