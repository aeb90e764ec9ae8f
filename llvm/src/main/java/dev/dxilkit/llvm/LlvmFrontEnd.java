package dev.dxilkit.llvm;

import dev.dxilkit.diagnostics.Diagnostic;
import dev.dxilkit.diagnostics.DiagnosticException;
import dev.dxilkit.diagnostics.Source;
import dev.dxilkit.dxil.container.Container;
import dev.dxilkit.dxil.parts.ContainerBuilder;
import dev.dxilkit.dxil.validation.Validator;
import dev.dxilkit.dxil.validation.rules.Finding;
import dev.dxilkit.ir.ByteStrings;
import dev.dxilkit.ir.IrModule;
import dev.dxilkit.ir.bitcode.BitcodeWriter;
import dev.dxilkit.ir.text.Dialect;
import dev.dxilkit.ir.text.IrPrinter;
import dev.dxilkit.ir.text.IrReader;
import dev.dxilkit.llvm.legalize.TypedPointers;
import dev.dxilkit.llvm.unit.Unit;
import dev.dxilkit.spec.table.OpTable;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Reads LLVM IR text and lowers it to DXIL. Threads may share one.
 *
 * @param triple the target, whatever triple a module has; null for the module's own
 * @param entryPoint null for a module's only one, or else {@code main}
 */
public record LlvmFrontEnd(OpTable table, @Nullable String triple, @Nullable String entryPoint) {
  /** A container, and what was remarked on the way to it. */
  public record Result(Container container, List<Diagnostic> warnings) {}

  /**
   * Compiles a module's text to a container.
   *
   * @throws DiagnosticException if the module is malformed, cannot be expressed in DXIL, or fails validation
   */
  public Result compile(Source source, boolean validates) {
    Pipeline.Lowered lowered = lower(source, !validates);
    IrModule module = lowered.unit().module();
    TypedPointers.convert(lowered.unit());
    List<Diagnostic> warnings = new ArrayList<>(lowered.unit().warnings());
    if (module.droppedDebugInfo()) {
      warnings.add(Diagnostic.warning(null, "debug information is dropped").orInFile(source.name()));
    }
    if (validates) {
      warnings.addAll(validate(source, lowered));
    }
    Container container = ContainerBuilder.build(module, lowered.metadata(), BitcodeWriter.write(module),
        lowered.rootSignature());
    return new Result(validates ? container.signed() : container, warnings);
  }

  /**
   * Lowers a module's text, and gives the result as modern LLVM IR in UTF-8. It is not validated.
   *
   * @throws DiagnosticException if the module is malformed or cannot be expressed in DXIL
   */
  public byte[] compileToText(Source source) {
    return IrPrinter.print(lower(source, true).unit().module(), Dialect.MODERN);
  }

  /**
   * Reads a module's text for single passes, as LLVM's {@code opt} runs them.
   *
   * @throws DiagnosticException if the module is malformed
   */
  public SinglePasses open(Source source) {
    return new SinglePasses(source, () -> read(source));
  }

  private Pipeline.Lowered lower(Source source, boolean takesLibraries) {
    try {
      Unit unit = read(source);
      if (unit.target().isLibrary() && !takesLibraries) {
        throw new DiagnosticException("a library is written only without validation (-Vd), since its container lacks "
            + "the RDAT part that a valid one has");
      }
      return Pipeline.lower(unit, entryPoint);
    } catch (DiagnosticException e) {
      throw inFile(e, source);
    }
  }

  private Unit read(Source source) {
    InputKinds.requireText(source);
    IrModule module = IrReader.read(source, Dialect.MODERN);
    if (triple != null) {
      module.setTriple(ByteStrings.encode(triple));
    }
    if (module.dataLayout().text().isEmpty()) {
      module.setDataLayout(TypedPointers.NATIVE_LAYOUT);
    }
    if (module.dataLayout().unknownEntry() instanceof String entry) {
      throw new DiagnosticException(
          "the entry '" + ByteStrings.decode(entry) + "' of the data layout is not supported");
    }
    return new Unit(module, table);
  }

  static DiagnosticException inFile(DiagnosticException failure, Source source) {
    return new DiagnosticException(failure.diagnostics().stream().map(found -> found.orInFile(source.name())).toList());
  }

  private List<Diagnostic> validate(Source source, Pipeline.Lowered lowered) {
    List<Finding> findings = new Validator(table).validate(lowered.unit().module(), lowered.rootSignature());
    List<Diagnostic> diagnostics = new ArrayList<>();
    for (Finding finding : findings) {
      diagnostics.add(finding.toDiagnostic(source).orInFile(source.name()));
    }
    if (!Finding.allPass(findings)) {
      throw new DiagnosticException(diagnostics);
    }
    return diagnostics;
  }
}
