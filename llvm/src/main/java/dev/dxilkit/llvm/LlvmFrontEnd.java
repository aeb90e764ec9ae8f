package dev.dxilkit.llvm;

import dev.dxilkit.diagnostics.Diagnostic;
import dev.dxilkit.diagnostics.DiagnosticException;
import dev.dxilkit.diagnostics.Source;
import dev.dxilkit.dxil.finish.Draft;
import dev.dxilkit.dxil.finish.DraftOptions;
import dev.dxilkit.dxil.finish.Finisher;
import dev.dxilkit.ir.ByteStrings;
import dev.dxilkit.ir.IrModule;
import dev.dxilkit.ir.text.Dialect;
import dev.dxilkit.ir.text.IrPrinter;
import dev.dxilkit.ir.text.IrReader;
import dev.dxilkit.llvm.legalize.TypedPointers;
import dev.dxilkit.llvm.unit.Unit;
import dev.dxilkit.spec.table.OpTable;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Reads LLVM IR text and lowers it to DXIL. Threads may share one.
 *
 * @param triple the target, whatever triple a module has; null for the module's own
 * @param entryPoint null for a module's only one, or else {@code main}
 */
public record LlvmFrontEnd(OpTable table, @Nullable String triple, @Nullable String entryPoint) {
  /**
   * Lowers a module's text to a draft, for {@link Finisher}. The module itself settles the options that bear on its
   * flags, and the validator's version.
   *
   * @throws DiagnosticException if the module is malformed or cannot be expressed in DXIL
   */
  public Draft translate(Source source, DraftOptions options) {
    Unit unit = located(source, () -> read(source));
    Draft draft = located(source, () -> Pipeline.lower(unit, entryPoint, options));
    TypedPointers.convert(unit);
    if (draft.module().droppedDebugInfo()) {
      draft.warn(Diagnostic.warning(null, "debug information is dropped"));
    }
    draft.setName(source.name());
    return draft;
  }

  /**
   * Lowers a module's text, and gives the result as modern LLVM IR in UTF-8. It is not validated.
   *
   * @throws DiagnosticException if the module is malformed or cannot be expressed in DXIL
   */
  public byte[] compileToText(Source source) {
    Draft draft = located(source, () -> Pipeline.lower(read(source), entryPoint, DraftOptions.DEFAULT));
    Finisher.describe(draft);
    return IrPrinter.print(draft.module(), Dialect.MODERN);
  }

  /**
   * Reads a module's text for single passes, as LLVM's {@code opt} runs them.
   *
   * @throws DiagnosticException if the module is malformed
   */
  public SinglePasses open(Source source) {
    return new SinglePasses(source, () -> read(source));
  }

  private Unit read(Source source) {
    InputKinds.requireText(source);
    IrModule module = IrReader.read(source, Dialect.MODERN);
    if (triple != null) {
      module.setTriple(ByteStrings.encode(triple));
    }
    if (module.dataLayout().text().isEmpty()) {
      module.setDataLayout(Draft.dataLayout(true));
    }
    if (module.dataLayout().unknownEntry() instanceof String entry) {
      throw new DiagnosticException(
          "the entry '" + ByteStrings.decode(entry) + "' of the data layout is not supported");
    }
    return new Unit(module, table);
  }

  /** Does some work, whose errors name the source if they have no place. */
  static <T> T located(Source source, Supplier<T> work) {
    try {
      return work.get();
    } catch (DiagnosticException e) {
      throw new DiagnosticException(e.diagnostics().stream().map(found -> found.orInFile(source.name())).toList());
    }
  }
}
