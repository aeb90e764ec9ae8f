package dev.dxilkit.cli.commands;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.dxilkit.cli.compile.Shaders;
import dev.dxilkit.cli.frame.Batch;
import dev.dxilkit.cli.frame.Command;
import dev.dxilkit.cli.frame.Content;
import dev.dxilkit.cli.frame.ExitStatus;
import dev.dxilkit.cli.frame.Input;
import dev.dxilkit.cli.frame.Invocation;
import dev.dxilkit.cli.frame.Outcome;
import dev.dxilkit.cli.frame.Usage;
import dev.dxilkit.cli.frame.UsageException;
import dev.dxilkit.compiler.dxc.DxcOption;
import dev.dxilkit.diagnostics.Diagnostic;
import dev.dxilkit.diagnostics.DiagnosticException;
import dev.dxilkit.diagnostics.Source;
import dev.dxilkit.diagnostics.Suggestions;
import dev.dxilkit.dxil.container.Container;
import dev.dxilkit.dxil.container.FileKind;
import dev.dxilkit.executor.ComputeShader;
import dev.dxilkit.executor.Pipelines;
import dev.dxilkit.executor.Results;
import dev.dxilkit.executor.RunOptions;
import dev.dxilkit.executor.image.Png;
import dev.dxilkit.executor.pipeline.Buffer;
import dev.dxilkit.executor.pipeline.Pass;
import dev.dxilkit.executor.pipeline.Pipeline;
import dev.dxilkit.executor.yaml.PipelineReader;
import dev.dxilkit.spec.table.Stage;
import java.io.BufferedWriter;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;

/** Runs shaders on the CPU and checks their results. */
public final class RunCommand implements Command {
  @Override
  public Usage usage() {
    return Shaders.withOptions(new Usage("run [OPTION...] PIPELINE SHADER...", """
        Runs compute shaders, or draws with a vertex and a pixel shader, on the CPU, and checks the results.
        PIPELINE, in the YAML of llvm/offload-test-suite, gives the buffers and the expected values. Each of its
        shaders is a container, or IR or HLSL to compile first; one source may hold them all. The buffers that
        the shaders can write to are printed.""", "run examples/saxpy.yaml examples/saxpy.ll")
        .value("-o", "FILE", "the file for the buffers; standard output by default")
        .value("-r", "BUFFER", "write only this one: as a picture if FILE ends in .png, as bytes if in .bin")
        .value("--trace", "X,Y,Z", "follow one thread, or pixel X,Y, or vertex X, line by line")
        .flag("--unchecked", "allow races and undefined values, for code that relies on waves moving in step")
        .value("--wave-size", "N", "lanes in a wave, from 4 to 128; by default 32, or what the shader asks for")
        .value("--max-iterations", "N",
            "how often a thread may go round its loops; " + RunOptions.DEFAULT.maxIterations() + " by default"));
  }

  @Override
  public ExitStatus run(Invocation call) {
    List<String> operands = call.operands();
    if (operands.size() < 2) {
      throw new UsageException("expected a pipeline file and a shader");
    }
    RunOptions options = options(call);
    Pipeline pipeline = pipeline(call, call.input(operands.getFirst()));
    List<Input> inputs = operands.stream().skip(1).map(call::input).toList();
    if (inputs.size() != 1 && inputs.size() != pipeline.passes().size()) {
      throw new UsageException(
          "the pipeline takes " + pipeline.passes().size() + " shader files, not " + inputs.size());
    }
    checkOutput(call, pipeline);
    long groups = pipeline.passes().stream().mapToLong(Pass::groupCount).sum();
    // With several shaders, an error that names no file is the pipeline's.
    return Batch.runOne(call, inputs.size() == 1 ? inputs.getFirst() : call.input(operands.getFirst()),
        (input, outcome) -> {
          AtomicLong lines = new AtomicLong();
          RunOptions running = options.withProgress(done -> call.terminal().progress(done, groups)).withLog(line -> {
            lines.incrementAndGet();
            call.terminal().printError(line + "\n");
          });
          List<Container> shaders = shaders(call, pipeline, inputs, outcome);
          Results results = call.dxc().has(DxcOption.ENTRY) && pipeline.draw() == null && shaders.size() == 1
              ? ComputeShader.of(shaders.getFirst(), call.dxc().value(DxcOption.ENTRY)).run(pipeline, running)
              : Pipelines.run(pipeline, shaders, running);
          if (call.has("--trace") && lines.get() == 0) {
            outcome.report(Diagnostic.warning(null, "nothing ran at --trace " + call.value("--trace")));
          }
          write(call, results);
          results.mismatches().forEach(outcome::report);
        });
  }

  private static List<Container> shaders(Invocation call, Pipeline pipeline, List<Input> inputs, Outcome outcome) {
    Shaders compiler = Shaders.forRunning(call);
    List<Container> shaders = new ArrayList<>();
    for (Pass pass : pipeline.passes()) {
      Input input = inputs.get(inputs.size() == 1 ? 0 : shaders.size());
      String profile = pass.stage() == Stage.COMPUTE ? null : pass.stage() == Stage.VERTEX ? "vs_6_6" : "ps_6_6";
      try {
        shaders.add(compiler.container(input, pass.entry(), profile, outcome));
      } catch (DiagnosticException e) {
        throw new DiagnosticException(e.diagnostics().stream().map(found -> found.orInFile(input.name())).toList());
      }
    }
    return shaders;
  }

  private static boolean endsIn(Invocation call, String extension) {
    return call.value("-o", "-").toLowerCase(Locale.ROOT).endsWith(extension);
  }

  private static void checkOutput(Invocation call, Pipeline pipeline) {
    String name = call.value("-r");
    if (name == null && endsIn(call, ".png")) {
      throw new UsageException("name the picture's buffer with -r");
    }
    if (name != null && !pipeline.buffers().containsKey(name)) {
      throw new UsageException(
          "the pipeline has no buffer named '" + name + "'"
              + Suggestions.didYouMean(name, pipeline.buffers().keySet()));
    }
  }

  private static void write(Invocation call, Results results) {
    String name = call.value("-r");
    if (name != null && (endsIn(call, ".png") || endsIn(call, ".bin"))) {
      Buffer buffer = results.buffer(name);
      call.write(call.value("-o", "-"), Content.of(endsIn(call, ".png") ? Png.write(buffer) : buffer.bytes()));
      return;
    }
    call.write(call.value("-o", "-"), stream -> {
      Writer writer = new BufferedWriter(new OutputStreamWriter(stream, UTF_8));
      if (name == null) {
        results.writeTo(writer);
      } else {
        results.writeTo(writer, name);
      }
      writer.flush();
    });
  }

  /** Names a binary file, which is what swapped operands give. */
  private static Pipeline pipeline(Invocation call, Input input) {
    byte[] bytes = input.bytes();
    FileKind kind = FileKind.of(bytes);
    if (kind != FileKind.TEXT && kind != FileKind.EMPTY) {
      throw new DiagnosticException(
          Diagnostic.error(input.name(), "not a pipeline: the file is " + kind.description()));
    }
    Path own = input.path();
    return PipelineReader.read(Source.of(input.name(), bytes),
        file -> call.read(own == null ? file : own.resolveSibling(file)));
  }

  private static RunOptions options(Invocation call) {
    String trace = call.value("--trace");
    if (trace != null && !trace.matches("[0-9]{1,9}(,[0-9]{1,9}){0,2}")) {
      throw new UsageException("--trace takes one to three whole numbers with commas between, not '" + trace + "'");
    }
    try {
      return RunOptions.DEFAULT.withChecks(!call.has("--unchecked"))
          .withTrace(trace == null ? List.of() : Stream.of(trace.split(",", -1)).map(Integer::valueOf).toList())
          .withWaveSize(Math.clamp(Counts.of(call, "--wave-size", 1, RunOptions.SHADER_CHOICE), 0, Integer.MAX_VALUE))
          .withMaxIterations(Counts.of(call, "--max-iterations", 1, RunOptions.DEFAULT.maxIterations()));
    } catch (IllegalArgumentException e) {
      throw new UsageException(String.valueOf(e.getMessage()));
    }
  }
}
