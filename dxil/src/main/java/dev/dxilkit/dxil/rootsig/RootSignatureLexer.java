package dev.dxilkit.dxil.rootsig;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.dxilkit.diagnostics.DiagnosticException;
import dev.dxilkit.diagnostics.Place;
import dev.dxilkit.diagnostics.Source;

/** Cuts root-signature text into words and punctuation. A number is a word too. */
final class RootSignatureLexer {
  /** A word and where it starts. */
  record Word(String text, Place place) {
    boolean is(String keyword) {
      return text.equalsIgnoreCase(keyword);
    }

    DiagnosticException error(String message) {
      return new DiagnosticException(place, "in the root signature: " + message);
    }
  }

  private final Source source;
  private final byte[] bytes;
  private final int end;
  private int at;

  RootSignatureLexer(Source source, int start, int end) {
    this.source = source;
    this.bytes = source.bytes();
    this.at = start;
    this.end = end;
  }

  boolean atEnd() {
    while (at < end && (Character.isWhitespace(bytes[at]) || bytes[at] == ';')) {
      at++;
    }
    return at == end;
  }

  boolean take(char punctuation) {
    boolean found = !atEnd() && bytes[at] == punctuation;
    if (found) {
      at++;
    }
    return found;
  }

  void expect(char punctuation) {
    if (!take(punctuation)) {
      throw new Word("", source.at(at)).error("expected '" + punctuation + "'");
    }
  }

  Word word() {
    int start = atEnd() ? end : at;
    while (at < end && isWordPart(bytes[at])) {
      at++;
    }
    Word word = new Word(new String(bytes, start, at - start, ISO_8859_1), source.at(start));
    if (at == start) {
      throw word.error("expected a name or a number");
    }
    return word;
  }

  private static boolean isWordPart(byte b) {
    return Character.isLetterOrDigit(b) || b == '_' || b == '.' || b == '-' || b == '+';
  }
}
