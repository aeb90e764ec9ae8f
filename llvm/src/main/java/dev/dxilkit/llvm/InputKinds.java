package dev.dxilkit.llvm;

import dev.dxilkit.diagnostics.DiagnosticException;
import dev.dxilkit.diagnostics.Source;
import dev.dxilkit.dxil.container.FileKind;

/** Tells the user what to do with an input that is not IR text. */
final class InputKinds {
  private InputKinds() {}

  /** Throws if the source is a binary file of a kind that we know. */
  static void requireText(Source source) {
    FileKind kind = FileKind.of(source.bytes());
    if (kind == FileKind.BITCODE) {
      throw new DiagnosticException("the file is LLVM bitcode, but the compiler reads IR text; make that with: "
          + disassemblyCommand(source.name()));
    }
    if (kind != FileKind.TEXT && kind != FileKind.EMPTY && kind != FileKind.UNKNOWN) {
      throw new DiagnosticException("the file is " + kind.description() + ", not LLVM IR text");
    }
  }

  private static String disassemblyCommand(String name) {
    if (name.startsWith("<")) {
      return "llvm-dis - -o -";
    }
    String path = name.startsWith("-") || name.startsWith("@") ? "./" + name : name;
    return "llvm-dis " + forShell(path) + " -o " + forShell(path.replaceFirst("\\.bc$", "") + ".ll");
  }

  private static String forShell(String argument) {
    return argument.matches("[\\w./=+:,-]+") ? argument : "'" + argument.replace("'", "'\\''") + "'";
  }
}
