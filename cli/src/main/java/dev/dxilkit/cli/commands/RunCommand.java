package dev.dxilkit.cli.commands;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.dxilkit.cli.compile.Shaders;
import dev.dxilkit.cli.frame.Batch;
import dev.dxilkit.cli.frame.Command;
import dev.dxilkit.cli.frame.ExitStatus;
import dev.dxilkit.cli.frame.Input;
import dev.dxilkit.cli.frame.Invocation;
import dev.dxilkit.cli.frame.Usage;
import dev.dxilkit.cli.frame.UsageException;
import dev.dxilkit.compiler.dxc.DxcOption;
import dev.dxilkit.diagnostics.Diagnostic;
import dev.dxilkit.diagnostics.DiagnosticException;
import dev.dxilkit.diagnostics.Source;
import dev.dxilkit.dxil.container.FileKind;
import dev.dxilkit.executor.ComputeShader;
import dev.dxilkit.executor.Results;
import dev.dxilkit.executor.RunOptions;
import dev.dxilkit.executor.pipeline.Pipeline;
import dev.dxilkit.executor.yaml.PipelineReader;
import java.io.BufferedWriter;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.util.List;

/** Runs a compute shader on the CPU and checks its results. */
public final class RunCommand implements Command {
  @Override
  public Usage usage() {
    return Shaders.withOptions(new Usage("run [OPTION...] PIPELINE SHADER", """
        Runs a compute shader on the CPU and checks its results.
        SHADER is a container, or IR or HLSL to compile first. PIPELINE, in the YAML of llvm/offload-test-suite,
        gives the buffers and the expected values. The buffers that the shader can write to are printed.""",
        "run examples/saxpy.yaml examples/saxpy.ll")
        .value("-o", "FILE", "the file for the buffers; standard output by default")
        .value("--wave-size", "N", "lanes in a wave, from 4 to 128; by default 32, or what the shader asks for")
        .value("--max-iterations", "N",
            "how often a thread may go round its loops; " + RunOptions.DEFAULT.maxIterations() + " by default"));
  }

  @Override
  public ExitStatus run(Invocation call) {
    List<String> operands = call.operands();
    if (operands.size() != 2) {
      throw new UsageException("expected a pipeline file and a shader");
    }
    RunOptions options = options(call);
    Pipeline pipeline = pipeline(call.input(operands.get(0)));
    String entry = call.dxc().has(DxcOption.ENTRY) ? call.dxc().value(DxcOption.ENTRY) : pipeline.entry();
    return Batch.runOne(call, call.input(operands.get(1)), (input, outcome) -> {
      Results results = ComputeShader.of(new Shaders(call).container(input, entry, null, outcome), entry)
          .run(pipeline, options.withProgress(done -> call.terminal().progress(done, pipeline.groupCount())));
      call.write(call.value("-o", "-"), stream -> {
        Writer writer = new BufferedWriter(new OutputStreamWriter(stream, UTF_8));
        results.writeTo(writer);
        writer.flush();
      });
      results.mismatches().forEach(outcome::report);
    });
  }

  /** Names a binary file, which is what swapped operands give. */
  private static Pipeline pipeline(Input input) {
    byte[] bytes = input.bytes();
    FileKind kind = FileKind.of(bytes);
    if (kind != FileKind.TEXT && kind != FileKind.EMPTY) {
      throw new DiagnosticException(
          Diagnostic.error(input.name(), "not a pipeline: the file is " + kind.description()));
    }
    return PipelineReader.read(Source.of(input.name(), bytes));
  }

  private static RunOptions options(Invocation call) {
    try {
      return RunOptions.DEFAULT
          .withWaveSize(Math.clamp(Counts.of(call, "--wave-size", 1, RunOptions.SHADER_CHOICE), 0, Integer.MAX_VALUE))
          .withMaxIterations(Counts.of(call, "--max-iterations", 1, RunOptions.DEFAULT.maxIterations()));
    } catch (IllegalArgumentException e) {
      throw new UsageException(String.valueOf(e.getMessage()));
    }
  }

}
