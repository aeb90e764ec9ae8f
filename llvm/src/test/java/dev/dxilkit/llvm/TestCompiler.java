package dev.dxilkit.llvm;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.dxilkit.diagnostics.Diagnostic;
import dev.dxilkit.diagnostics.Source;
import dev.dxilkit.dxil.container.Container;
import dev.dxilkit.dxil.finish.Draft;
import dev.dxilkit.dxil.finish.DraftOptions;
import dev.dxilkit.dxil.finish.Finished;
import dev.dxilkit.dxil.finish.Finisher;
import dev.dxilkit.dxil.op.DxilOp;
import dev.dxilkit.ir.analysis.Verifier;
import dev.dxilkit.optimizer.Optimizer;
import java.util.List;

/** Takes a module through the front end and on to a container. */
public record TestCompiler(String triple, String entryPoint, boolean validates) {
  /** A container and the warnings on the way to it. */
  public record Output(Container container, List<Diagnostic> warnings) {}

  public TestCompiler() {
    this(null, null, true);
  }

  public TestCompiler withTriple(String target) {
    return new TestCompiler(target, entryPoint, validates);
  }

  public TestCompiler withEntryPoint(String name) {
    return new TestCompiler(triple, name, validates);
  }

  public TestCompiler withoutValidation() {
    return new TestCompiler(triple, entryPoint, false);
  }

  public Output compile(Source source) {
    Draft draft = frontEnd().translate(source, DraftOptions.DEFAULT.withValidate(validates));
    Optimizer.run(draft, (pass, function) -> assertThat(Verifier.firstProblem(function)).as(pass).isNull());
    Finished result = Finisher.finish(draft);
    return new Output(result.container(), result.warnings());
  }

  public String text(Source source) {
    return new String(frontEnd().compileToText(source), UTF_8);
  }

  public LlvmFrontEnd frontEnd() {
    return new LlvmFrontEnd(DxilOp.table(), triple, entryPoint);
  }
}
