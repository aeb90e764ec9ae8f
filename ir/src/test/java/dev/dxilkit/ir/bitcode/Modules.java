package dev.dxilkit.ir.bitcode;

import dev.dxilkit.diagnostics.Source;
import dev.dxilkit.ir.IrModule;
import dev.dxilkit.ir.text.Dialect;
import dev.dxilkit.ir.text.IrPrinter;
import dev.dxilkit.ir.text.IrReader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;

/** Modules for the tests of bitcode, as LLVM 3.7 text and back. */
final class Modules {
  private Modules() {}

  static IrModule parse(String text) {
    return IrReader.read(Source.of("test.ll", text), Dialect.LLVM_3_7);
  }

  static String print(IrModule module) {
    return new String(IrPrinter.print(module, Dialect.LLVM_3_7), StandardCharsets.ISO_8859_1);
  }

  /** A module with every kind of record. */
  static IrModule everything() {
    Path path = Path.of("src/test/resources/dev/dxilkit/ir/bitcode/everything.ll");
    return IrReader.read(Source.read(path), Dialect.LLVM_3_7);
  }
}
