package dev.dxilkit.executor.decode;

import dev.dxilkit.diagnostics.Diagnostic;
import dev.dxilkit.diagnostics.DiagnosticException;
import dev.dxilkit.ir.ByteStrings;
import dev.dxilkit.ir.Function;
import dev.dxilkit.ir.Instruction;
import dev.dxilkit.ir.IrModule;
import dev.dxilkit.ir.MdKind;
import dev.dxilkit.ir.MdNode;
import dev.dxilkit.ir.text.Dialect;
import dev.dxilkit.ir.text.IrPrinter;

/** Points a message at an instruction. */
public final class Origins {
  private Origins() {}

  /** Returns an error with a note that quotes the instruction, and gives its source line if the shader has those. */
  public static DiagnosticException error(Instruction instruction, String message) {
    Function function = instruction.function();
    IrModule module = function.module();
    String text;
    // Printing numbers the function's values, and runs on several threads may share the module.
    synchronized (module) {
      text = new IrPrinter(module, Dialect.LLVM_3_7).instruction(instruction).strip();
    }
    String where = "in function '" + ByteStrings.decode(function.name()) + "'";
    MdNode location = instruction.debugLocation();
    if (location != null && location.kind() == MdKind.LOCATION) {
      where += ", from source line " + location.number("line");
    }
    return new DiagnosticException(Diagnostic.error(message).withNote(null, where + ", at: " + text));
  }
}
