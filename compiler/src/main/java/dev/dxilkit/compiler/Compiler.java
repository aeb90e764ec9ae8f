package dev.dxilkit.compiler;

import dev.dxilkit.compiler.legalize.TypedPointers;
import dev.dxilkit.compiler.unit.Unit;
import dev.dxilkit.diagnostics.Diagnostic;
import dev.dxilkit.diagnostics.DiagnosticException;
import dev.dxilkit.diagnostics.Source;
import dev.dxilkit.dxil.container.Container;
import dev.dxilkit.dxil.op.DxilOp;
import dev.dxilkit.dxil.parts.ContainerBuilder;
import dev.dxilkit.dxil.validation.Validator;
import dev.dxilkit.dxil.validation.rules.Finding;
import dev.dxilkit.ir.ByteStrings;
import dev.dxilkit.ir.IrModule;
import dev.dxilkit.ir.bitcode.BitcodeWriter;
import dev.dxilkit.ir.text.Dialect;
import dev.dxilkit.ir.text.IrPrinter;
import dev.dxilkit.ir.text.IrReader;
import dev.dxilkit.spec.table.OpTable;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Compiles compute shaders and libraries from the LLVM IR of clang 21 or 22. A compiler is immutable, so threads may
 * share one.
 *
 * {@snippet :
 * byte[] dxil = new Compiler().compile(Source.read(Path.of("shader.ll"))).container().toBytes();
 * }
 */
public final class Compiler {
  private final OpTable table;
  private final @Nullable String triple;
  private final @Nullable String entryPoint;
  private final boolean validates;

  /** A compiler with the built-in ops, which validates and signs what it makes. */
  public Compiler() {
    this(DxilOp.table(), null, null, true);
  }

  private Compiler(OpTable table, @Nullable String triple, @Nullable String entryPoint, boolean validates) {
    this.table = table;
    this.triple = triple;
    this.entryPoint = entryPoint;
    this.validates = validates;
  }

  /** The same compiler with the ops of another specification. */
  public Compiler withOps(OpTable ops) {
    return new Compiler(ops, triple, entryPoint, validates);
  }

  /** The same compiler for this target, whatever triple a module has; null for the module's own. */
  public Compiler withTriple(@Nullable String target) {
    return new Compiler(table, target, entryPoint, validates);
  }

  /** The same compiler for this entry point; null for a module's only one, or else {@code main}. */
  public Compiler withEntryPoint(@Nullable String name) {
    return new Compiler(table, triple, name, validates);
  }

  /** The same compiler, but one that neither validates nor signs. Only such a compiler takes libraries. */
  public Compiler withoutValidation() {
    return new Compiler(table, triple, entryPoint, false);
  }

  /**
   * Compiles a module's text to a container.
   *
   * @throws DiagnosticException if the module is malformed, cannot be expressed in DXIL, or fails validation
   */
  public Compilation compile(Source source) {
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
    return new Compilation(validates ? container.signed() : container, warnings);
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
   * Runs single passes on a module's text, as LLVM's {@code opt} does.
   *
   * @throws DiagnosticException if the module is malformed, or a pass refuses it
   */
  public PassResult run(Source source, List<Pass> passes) {
    try {
      return SinglePasses.run(() -> read(source), passes);
    } catch (DiagnosticException e) {
      throw inFile(e, source);
    }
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
    return new Unit(module, table);
  }

  private static DiagnosticException inFile(DiagnosticException failure, Source source) {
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
