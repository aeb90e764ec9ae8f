package dev.dxilkit.ir.text;

import dev.dxilkit.diagnostics.Source;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;

/** Modules in the printer's own layout, which between them use all of the syntax. */
final class Samples {
  private static final Path FOLDER = Path.of("src/test/resources/dev/dxilkit/ir/text");

  static final String MODERN = Source.read(FOLDER.resolve("modern.ll")).text();
  static final String LISTING = Source.read(FOLDER.resolve("listing.ll")).text();

  private Samples() {}

  static String reprint(String text, Dialect dialect) {
    return new String(IrPrinter.print(IrReader.read(Source.of("t.ll", text), dialect), dialect),
        StandardCharsets.UTF_8);
  }
}
