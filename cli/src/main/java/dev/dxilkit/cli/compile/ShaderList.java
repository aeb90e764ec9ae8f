package dev.dxilkit.cli.compile;

import dev.dxilkit.cli.compile.Permutations.Permutation;
import dev.dxilkit.cli.frame.Batch;
import dev.dxilkit.cli.frame.Input;
import dev.dxilkit.cli.frame.Invocation;
import dev.dxilkit.cli.frame.ResponseFiles;
import dev.dxilkit.compiler.dxc.DxcArguments;
import dev.dxilkit.compiler.dxc.DxcOption;
import dev.dxilkit.compiler.dxc.OptionException;
import dev.dxilkit.diagnostics.Diagnostic;
import dev.dxilkit.diagnostics.DiagnosticException;
import dev.dxilkit.diagnostics.Place;
import dev.dxilkit.diagnostics.Severity;
import dev.dxilkit.diagnostics.Source;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Turns the file of {@code compile --list} into a batch's tasks. A bad line becomes a task that only fails. */
public final class ShaderList {
  private final CompileJob.Shared shared;
  private final Invocation call;
  private final Path folder;
  private final DxcArguments common;
  private final @Nullable String outputFolder;
  private final List<Batch.Task> tasks = new ArrayList<>();
  private final Map<Path, Place> writers = new HashMap<>();

  private ShaderList(CompileJob.Shared shared, Input list) {
    this.shared = shared;
    this.call = shared.call();
    this.folder = list.path() instanceof Path path ? path.resolveSibling("") : Path.of("");
    this.outputFolder = call.dxc().value(DxcOption.OBJECT);
    this.common = call.dxc().without(DxcOption.OBJECT);
  }

  /** One task for each permutation of each line. */
  public static List<Batch.Task> tasks(CompileJob.Shared shared, Input list) {
    ShaderList reader = new ShaderList(shared, list);
    Source source = list.source();
    for (ListFile.Line line : ListFile.lines(source, reader.common.values(DxcOption.DEFINE))) {
      try {
        List<String> words = ResponseFiles.split(source, line.start().offset(), line.end());
        for (Permutation permutation : Permutations.of(words, Permutations.LIMIT - reader.tasks.size())) {
          reader.add(permutation, line.start());
        }
      } catch (OptionException | InvalidPathException | DiagnosticException bad) {
        reader.tasks.add(new Batch.Task(list, null, (input, outcome) -> {
          throw bad instanceof DiagnosticException located ? located
              : new DiagnosticException(line.start(), String.valueOf(bad.getMessage()));
        }));
      }
    }
    return reader.tasks;
  }

  private void add(Permutation permutation, Place place) {
    ListLine line = new ListLine(permutation.arguments(), call.value("--shader-model", "6_5").replace('.', '_'),
        call::exists);
    DxcArguments arguments = line.withWholeProfile(common.then(line.arguments().from(folder)));
    if (arguments.has(DxcOption.RELEASE)) {
      throw new OptionException("--version belongs on the command line");
    }
    Path output = output(line, arguments);
    if (output != null && writers.putIfAbsent(call.real(output), place) instanceof Place other) {
      throw new OptionException("'" + output + "' is already written by line " + other.line()
          + (other.equals(place) ? "; leave -Fo out, and name a folder with -o on the command line" : ""));
    }
    Batch.Job job = shared.job(arguments);
    String which = permutation.choices().isEmpty() ? "" : " with " + String.join(", ", permutation.choices());
    tasks.add(new Batch.Task(call.input(arguments.inputs().getFirst()), output, (input, outcome) -> {
      try {
        job.process(input, outcome);
      } catch (OptionException bad) {
        throw new DiagnosticException(place, String.valueOf(bad.getMessage()));
      }
      if (outcome.isRejected() && !arguments.has(DxcOption.MESSAGES)) {
        outcome.report(Diagnostic.of(Severity.NOTE, place, "in compiling this line" + which));
      }
    }));
  }

  private @Nullable Path output(ListLine line, DxcArguments arguments) {
    if (arguments.value(DxcOption.OBJECT) instanceof String file) {
      return file.equals("-") ? null : Path.of(file);
    }
    if (outputFolder != null) {
      return Path.of(outputFolder).resolve(line.outputName(arguments.value(DxcOption.ENTRY, "main")));
    }
    for (DxcOption option : ContainerOutputs.OPTIONS) {
      if (arguments.has(option)) {
        return null;
      }
    }
    if (arguments.has(DxcOption.PREPROCESS) || arguments.has(DxcOption.PRINT_RULE)) {
      return null;
    }
    throw new OptionException("this line has no output; add -Fo, or name a folder with -o on the command line");
  }
}
