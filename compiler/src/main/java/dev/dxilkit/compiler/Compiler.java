package dev.dxilkit.compiler;

import dev.dxilkit.diagnostics.DiagnosticException;
import dev.dxilkit.diagnostics.Source;
import dev.dxilkit.dxil.finish.DraftOptions;
import dev.dxilkit.dxil.finish.Finished;
import dev.dxilkit.dxil.finish.Finisher;
import dev.dxilkit.dxil.op.DxilOp;
import dev.dxilkit.llvm.LlvmFrontEnd;
import dev.dxilkit.llvm.SinglePasses;
import dev.dxilkit.spec.table.OpTable;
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

  /** The same compiler, but one that neither validates nor signs.  */
  public Compiler withoutValidation() {
    return new Compiler(table, triple, entryPoint, false);
  }

  /**
   * Compiles a module's text to a container.
   *
   * @throws DiagnosticException if the module is malformed, cannot be expressed in DXIL, or fails validation
   */
  public Compilation compile(Source source) {
    Finished result = Finisher.finish(llvm().translate(source, DraftOptions.DEFAULT.withValidate(validates)));
    return new Compilation(result.container(), result.warnings());
  }

  /**
   * Lowers a module's text, and gives the result as modern LLVM IR in UTF-8. It is not validated.
   *
   * @throws DiagnosticException if the module is malformed or cannot be expressed in DXIL
   */
  public byte[] compileToText(Source source) {
    return llvm().compileToText(source);
  }

  /**
   * Runs single passes on a module's text, as LLVM's {@code opt} does.
   *
   * @throws DiagnosticException if the module is malformed, or a pass refuses it
   */
  public PassResult run(Source source, List<Pass> passes) {
    SinglePasses module = llvm().open(source);
    StringBuilder report = new StringBuilder();
    for (Pass pass : passes) {
      switch (pass) {
        case INTRINSIC_EXPANSION -> module.expandIntrinsics();
        case SCALARIZER, SCALARIZER_WITH_MEMORY -> module.scalarize(pass == Pass.SCALARIZER_WITH_MEMORY);
        case OP_LOWERING -> module.lowerOps();
        case PRINT_SHADER_FLAGS -> report.append(module.describeFlags());
      }
    }
    return new PassResult(module.text(), report.toString());
  }

  private LlvmFrontEnd llvm() {
    return new LlvmFrontEnd(table, triple, entryPoint);
  }
}
