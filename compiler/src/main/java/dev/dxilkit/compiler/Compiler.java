package dev.dxilkit.compiler;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.dxilkit.diagnostics.Diagnostic;
import dev.dxilkit.diagnostics.DiagnosticException;
import dev.dxilkit.diagnostics.Source;
import dev.dxilkit.dxil.container.Container;
import dev.dxilkit.dxil.container.Part;
import dev.dxilkit.dxil.finish.Draft;
import dev.dxilkit.dxil.finish.DraftOptions;
import dev.dxilkit.dxil.finish.Finished;
import dev.dxilkit.dxil.finish.Finisher;
import dev.dxilkit.dxil.op.DxilOp;
import dev.dxilkit.hlsl.HlslFrontEnd;
import dev.dxilkit.hlsl.HlslOptions;
import dev.dxilkit.hlsl.IncludeHandler;
import dev.dxilkit.hlsl.Preprocessed;
import dev.dxilkit.hlsl.Translation;
import dev.dxilkit.llvm.LlvmFrontEnd;
import dev.dxilkit.llvm.SinglePasses;
import dev.dxilkit.optimizer.Optimizer;
import dev.dxilkit.spec.table.OpTable;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Compiles HLSL, or the LLVM IR of clang, to signed containers. A compiler is immutable, so threads may share one. It
 * and its copies remember the headers that they have checked, so keep one for many shaders.
 *
 * {@snippet :
 * HlslOptions options = DxcArguments.parse("-T", "ps_6_0").hlslOptions();
 * byte[] dxil = new Compiler().compileHlsl(Path.of("shader.hlsl"), options).container().toBytes();
 * }
 *
 * Each method that takes a source throws a {@link DiagnosticException} if it is malformed, cannot be expressed in DXIL,
 * or fails validation.
 */
public final class Compiler {
  private final Tables tables;
  private final IncludeHandler includes;
  private final @Nullable String triple;
  private final @Nullable String entryPoint;
  private final boolean validates;

  /** The ops, and the HLSL front end for them, which is made only when it is needed. */
  private static final class Tables {
    final OpTable ops;
    private @Nullable HlslFrontEnd hlsl;

    Tables(OpTable ops) {
      this.ops = ops;
    }

    synchronized HlslFrontEnd hlsl() {
      if (hlsl == null) {
        hlsl = new HlslFrontEnd(ops);
      }
      return hlsl;
    }
  }

  /** A compiler with the built-in ops, which reads the file system, and validates and signs what it makes. */
  public Compiler() {
    this(new Tables(DxilOp.table()), IncludeHandler.FILES, null, null, true);
  }

  private Compiler(Tables tables, IncludeHandler includes, @Nullable String triple, @Nullable String entryPoint,
      boolean validates) {
    this.tables = tables;
    this.includes = includes;
    this.triple = triple;
    this.entryPoint = entryPoint;
    this.validates = validates;
  }

  /** The same compiler with the ops of another specification. */
  @SuppressWarnings("ReferenceEquality") // Comparing the ops would cost more than it could save.
  public Compiler withOps(OpTable ops) {
    return ops == tables.ops ? this : new Compiler(new Tables(ops), includes, triple, entryPoint, validates);
  }

  /** The same compiler, but one that gets every HLSL file from {@code handler}. */
  public Compiler withIncludes(IncludeHandler handler) {
    return new Compiler(tables, handler, triple, entryPoint, validates);
  }

  /** The same compiler for this target of LLVM IR, whatever triple a module has; null for the module's own. */
  public Compiler withTriple(@Nullable String target) {
    return new Compiler(tables, includes, target, entryPoint, validates);
  }

  /** The same compiler for this entry point of LLVM IR; null for a module's only one, or else {@code main}. */
  public Compiler withEntryPoint(@Nullable String name) {
    return new Compiler(tables, includes, triple, name, validates);
  }

  /** The same compiler, but one that neither validates nor signs. */
  public Compiler withoutValidation() {
    return new Compiler(tables, includes, triple, entryPoint, false);
  }

  /** Compiles an HLSL file. */
  public Compilation compileHlsl(Path file, HlslOptions options) {
    byte[] bytes = includes.read(file);
    if (bytes == null) {
      throw new DiagnosticException(Diagnostic.error(file.toString(), "cannot read: no such file"));
    }
    return compileHlsl(file, bytes, options);
  }

  /** Compiles HLSL text. The path names it in messages, and tells the folder of its includes. */
  public Compilation compileHlsl(Path name, String text, HlslOptions options) {
    return compileHlsl(name, text.getBytes(UTF_8), options);
  }

  /** The same for the bytes of a file as it was saved. */
  public Compilation compileHlsl(Path name, byte[] bytes, HlslOptions options) {
    HlslOptions chosen = validates ? options : options.withDraft(options.draft().withValidate(false));
    Translation translation = tables.hlsl().translate(name, bytes, chosen, includes);
    int judged = translation.draft().warnings().size();
    return finish(translation.draft(), translation.includes()).judged(judged, options.warnings());
  }

  /** Expands the includes and macros of HLSL. */
  public Preprocessed preprocess(Path name, byte[] bytes, HlslOptions options) {
    return tables.hlsl().preprocess(name, bytes, options, includes);
  }

  /** Makes a container of the root signature alone that the options' macro for it holds. */
  public Compilation compileRootSignature(Path name, byte[] bytes, HlslOptions options) {
    Preprocessed read = preprocess(name, bytes, options);
    Part part = new Part(Part.ROOT_SIGNATURE, tables.hlsl().rootSignature(name, bytes, options, includes).toBytes());
    return new Compilation(Container.of(List.of(part)).signed(), read.warnings(), read.includes(), null);
  }

  /** Compiles the text of an LLVM module. */
  public Compilation compile(Source source) {
    return finish(llvm().translate(source, DraftOptions.DEFAULT.withValidate(validates)), List.of());
  }

  private static Compilation finish(Draft draft, List<Path> included) {
    Optimizer.run(draft);
    Finished finished = Finisher.finish(draft);
    return new Compilation(finished.container(), finished.warnings(), included, finished.debugFile());
  }

  /** Lowers the text of an LLVM module, and gives the result as modern LLVM IR in UTF-8. It is not validated. */
  public byte[] compileToText(Source source) {
    return llvm().compileToText(source);
  }

  /** Runs single passes on the text of an LLVM module, as LLVM's {@code opt} does. */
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
    return new LlvmFrontEnd(tables.ops, triple, entryPoint);
  }
}
