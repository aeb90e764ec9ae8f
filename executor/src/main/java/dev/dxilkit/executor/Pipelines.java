package dev.dxilkit.executor;

import dev.dxilkit.diagnostics.DiagnosticException;
import dev.dxilkit.dxil.container.Container;
import dev.dxilkit.executor.decode.Decoder;
import dev.dxilkit.executor.decode.Shader;
import dev.dxilkit.executor.dispatch.Dispatch;
import dev.dxilkit.executor.dispatch.Job;
import dev.dxilkit.executor.draw.Drawing;
import dev.dxilkit.executor.machine.Program;
import dev.dxilkit.executor.pipeline.Draw;
import dev.dxilkit.executor.pipeline.Pass;
import dev.dxilkit.executor.pipeline.Pipeline;
import dev.dxilkit.executor.resource.Contents;
import dev.dxilkit.executor.resource.Descriptors;
import java.util.ArrayList;
import java.util.List;

/** Runs a whole pipeline: its dispatches in order, and then its draw. */
public final class Pipelines {
  private Pipelines() {}

  /** A shader with the program that checks it. */
  record Decoded(Shader shader, Program program) {
    static Decoded of(Shader shader) {
      return new Decoded(shader, Decoder.decode(shader, Decoder.Purpose.CHECKING));
    }
  }

  /**
   * Runs a pipeline with a shader for each of its passes. The same inputs give the same results, on any machine.
   *
   * @throws DiagnosticException if a shader cannot run or does not suit its pass, or if a thread goes wrong
   */
  public static Results run(Pipeline pipeline, List<Container> shaders, RunOptions options) {
    if (shaders.size() != pipeline.passes().size()) {
      throw new IllegalArgumentException(
          "the pipeline has " + pipeline.passes().size() + " shaders, not " + shaders.size());
    }
    List<Decoded> decoded = new ArrayList<>();
    for (Container shader : shaders) {
      decoded.add(Decoded.of(Shader.of(shader, pipeline.passes().get(decoded.size()).entry())));
    }
    return runDecoded(pipeline, decoded, options);
  }

  static Results runDecoded(Pipeline pipeline, List<Decoded> shaders, RunOptions options) {
    List<Pass> passes = pipeline.passes();
    for (int i = 0; i < passes.size(); i++) {
      Shader shader = shaders.get(i).shader();
      if (shader.stage() != passes.get(i).stage()) {
        throw new DiagnosticException("shader " + (i + 1) + " of the pipeline must be a " + passes.get(i).stage()
            + " shader, not a " + shader.metadata().model());
      }
    }
    Contents contents = new Contents();
    Draw draw = pipeline.draw();
    int dispatches = passes.size() - (draw == null ? 0 : 2);
    long groups = 0;
    for (int i = 0; i < dispatches; i++) {
      long before = groups;
      Dispatch.run(job(pipeline, i, shaders, contents, options), passes.get(i), contents,
          done -> options.progress().accept(before + done));
      groups += passes.get(i).groupCount();
    }
    if (draw != null) {
      Drawing.run(job(pipeline, dispatches, shaders, contents, options),
          job(pipeline, dispatches + 1, shaders, contents, options), draw, contents);
    }
    return new Results(pipeline, contents);
  }

  private static Job job(Pipeline pipeline, int pass, List<Decoded> shaders, Contents contents, RunOptions options) {
    Shader shader = shaders.get(pass).shader();
    Program program = options.traced().isEmpty()
        ? shaders.get(pass).program()
        : Decoder.decode(shader, Decoder.Purpose.TRACING);
    return new Job(shader, program,
        new Descriptors(pipeline.bindings(pipeline.passes().get(pass)), shader.rootSignature(), contents),
        shader.waveSize(options.waveSize()), options.maxIterations(), options.checks(), options.traced(),
        options.log());
  }
}
