package dev.dxilkit.diagnostics;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Locale;

/** Writes diagnostics as compilers do: {@code file:line:col: error: message}, the source line, and a caret. */
public enum DiagnosticRenderer {
  /** For files and pipes. */
  PLAIN,
  /** For terminals, with ANSI colours. */
  COLOURED;

  /** A longer line is cut to this many bytes on each side of the caret. */
  private static final int REACH = 160;

  /** The diagnostic and its notes, with a final newline. */
  public String render(Diagnostic diagnostic) {
    StringBuilder text = new StringBuilder();
    append(text, diagnostic);
    return text.toString();
  }

  private void append(StringBuilder text, Diagnostic diagnostic) {
    Place place = diagnostic.place();
    String where = place != null ? place.toString() : diagnostic.file();
    if (where != null) {
      text.append(paint("1", printable(where) + ":")).append(' ');
    }
    String colour = switch (diagnostic.severity()) {
      case ERROR -> "1;31";
      case WARNING -> "1;35";
      case NOTE -> "1;36";
    };
    text.append(paint(colour, diagnostic.severity().name().toLowerCase(Locale.ROOT) + ":"));
    text.append(' ').append(printable(diagnostic.message())).append('\n');
    if (place != null) {
      appendExcerpt(text, place);
    }
    for (Diagnostic note : diagnostic.notes()) {
      append(text, note);
    }
  }

  private void appendExcerpt(StringBuilder text, Place place) {
    Source source = place.source();
    int lineStart = source.startOfLine(place.line());
    int lineEnd = source.endOfLine(place.line());
    int start = Math.max(lineStart, place.offset() - REACH);
    int end = Math.min(lineEnd, place.offset() + REACH);
    String before = (start > lineStart ? "..." : "") + decode(source, start, place.offset());
    text.append(before).append(decode(source, place.offset(), end)).append(end < lineEnd ? "...\n" : "\n");
    before.codePoints().forEach(c -> text.append(c == '\t' ? '\t' : ' '));
    text.append(paint("1;32", "^")).append('\n');
  }

  private static String decode(Source source, int start, int end) {
    return printable(new String(source.bytes(), start, end - start, UTF_8));
  }

  /** Control characters from an input must not steer the user's terminal. */
  private static String printable(String text) {
    char[] chars = text.toCharArray();
    for (int i = 0; i < chars.length; i++) {
      if (Character.isISOControl(chars[i]) && chars[i] != '\t' && chars[i] != '\n') {
        chars[i] = '?';
      }
    }
    return new String(chars);
  }

  private String paint(String code, String text) {
    return this == COLOURED ? "\033[" + code + "m" + text + "\033[0m" : text;
  }
}
