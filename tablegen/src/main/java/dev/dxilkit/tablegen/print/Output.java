package dev.dxilkit.tablegen.print;

import dev.dxilkit.diagnostics.Place;
import dev.dxilkit.tablegen.model.Text;
import dev.dxilkit.tablegen.model.TextBuffer;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;

/** Gathers byte strings and writes them in large pieces. An {@link IOException} leaves as an unchecked one. */
final class Output {
  /** The text that is not yet written. */
  final TextBuffer text = new TextBuffer();

  private final OutputStream stream;
  private final int enough;

  Output(OutputStream stream) {
    this(stream, 1 << 16);
  }

  /** {@code enough} is the number of bytes at which {@link #drain} writes. */
  Output(OutputStream stream, int enough) {
    this.stream = stream;
    this.enough = enough;
  }

  /** Writes the text if there is enough of it. */
  void drain() {
    if (text.length() >= enough) {
      flush();
    }
  }

  void flush() {
    try {
      stream.write(text.bytes(), 0, text.length());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    text.truncate(0);
  }

  /** A place as LLVM's listings give it: the file's name without its folder, and the line. */
  static String brief(Place place) {
    String file = place.source().name();
    return Text.encode(file.substring(Math.max(file.lastIndexOf('/'), file.lastIndexOf('\\')) + 1)) + ":"
        + place.line();
  }
}
