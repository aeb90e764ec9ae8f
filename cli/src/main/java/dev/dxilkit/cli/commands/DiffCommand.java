package dev.dxilkit.cli.commands;

import dev.dxilkit.cli.compile.Shaders;
import dev.dxilkit.cli.frame.Batch;
import dev.dxilkit.cli.frame.Command;
import dev.dxilkit.cli.frame.ExitStatus;
import dev.dxilkit.cli.frame.Input;
import dev.dxilkit.cli.frame.Invocation;
import dev.dxilkit.cli.frame.Outcome;
import dev.dxilkit.cli.frame.Usage;
import dev.dxilkit.cli.frame.UsageException;
import dev.dxilkit.diagnostics.Diagnostic;
import dev.dxilkit.diagnostics.DiagnosticException;
import dev.dxilkit.diagnostics.InputFiles;
import dev.dxilkit.dxil.container.Container;
import dev.dxilkit.dxil.container.Part;
import dev.dxilkit.dxil.metadata.ShaderMetadata;
import dev.dxilkit.executor.diff.DiffOptions;
import dev.dxilkit.executor.diff.DiffReport;
import dev.dxilkit.executor.diff.ShaderDiff;
import dev.dxilkit.ir.ByteStrings;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Runs two builds of a shader on the same generated inputs, and says whether they differ. */
public final class DiffCommand implements Command {
  private static final List<String> SHADER_EXTENSIONS = List.of(".dxil", ".cso", ".bin", ".hlsl", ".ll");

  @Override
  public Usage usage() {
    return Shaders.withOptions(new Usage("diff [OPTION...] FIRST SECOND", """
        Runs two builds of a shader on the same generated inputs, and says whether they differ.
        Each is a container, or HLSL or IR to compile first. Two folders compare their shaders pairwise, by name.""",
        "diff dxc/blur.dxil blur.hlsl")
        .value("--seed", "N", "pick other inputs; 0 by default")
        .value("--effort", "N", "search N times as long; 1 by default")
        .flag("--json", "print one line of JSON for each pair"));
  }

  @Override
  public ExitStatus run(Invocation call) {
    List<String> operands = call.operands();
    if (operands.size() != 2) {
      throw new UsageException("expected two shaders, or two folders");
    }
    Comparer comparer = new Comparer(new Shaders(call), options(call), call.has("--json"));
    Path first = Path.of(operands.get(0));
    Path second = Path.of(operands.get(1));
    boolean folders = Files.isDirectory(call.resolve(first));
    if (folders != Files.isDirectory(call.resolve(second)) && call.exists(operands.get(folders ? 1 : 0))) {
      throw new UsageException("expected two shaders or two folders, not one of each");
    }
    if (!folders && !Files.isDirectory(call.resolve(second))) {
      return Batch.run(call, List.of(comparer.task(call.input(operands.get(0)), call.input(operands.get(1)))));
    }
    // A shader that only one folder has is reported as a file that cannot be read.
    Set<Path> names = new TreeSet<>(shadersIn(call, first));
    names.addAll(shadersIn(call, second));
    if (names.isEmpty()) {
      throw new DiagnosticException("neither folder has a file that ends in " + String.join(", ", SHADER_EXTENSIONS));
    }
    List<Batch.Task> tasks = new ArrayList<>();
    for (Path name : names) {
      tasks.add(comparer.task(call.input(first.resolve(name).toString()), call.input(second.resolve(name).toString())));
    }
    return Batch.run(call, tasks);
  }

  private static DiffOptions options(Invocation call) {
    try {
      return new DiffOptions(Counts.of(call, "--seed", 0, DiffOptions.DEFAULT.seed()),
          Math.clamp(Counts.of(call, "--effort", 1, DiffOptions.DEFAULT.effort()), 0, Integer.MAX_VALUE));
    } catch (IllegalArgumentException e) {
      throw new UsageException(String.valueOf(e.getMessage()));
    }
  }

  private static List<Path> shadersIn(Invocation call, Path folder) {
    Path root = call.real(folder);
    try (Stream<Path> files = Files.walk(root, FileVisitOption.FOLLOW_LINKS)) {
      return files.filter(file -> !Files.isDirectory(file) && isShader(file)).map(root::relativize).toList();
    } catch (IOException e) {
      throw unreadable(folder, e);
    } catch (UncheckedIOException e) {
      throw unreadable(folder, Objects.requireNonNull(e.getCause()));
    }
  }

  private static boolean isShader(Path file) {
    return SHADER_EXTENSIONS.stream().anyMatch(file.toString().toLowerCase(Locale.ROOT)::endsWith);
  }

  private static DiagnosticException unreadable(Path folder, IOException cause) {
    return new DiagnosticException(Diagnostic.error(folder.toString(), "cannot read: " + InputFiles.reason(cause)));
  }

  private record Comparer(Shaders shaders, DiffOptions options, boolean json) {
    Batch.Task task(Input first, Input second) {
      return new Batch.Task(first, null, (input, outcome) -> {
        try {
          DiffReport report = compare(first, second, outcome);
          outcome.print(json ? report.toJson(first.name(), second.name()) : report.toText(first.name(), second.name()));
          if (!report.agrees()) {
            outcome.reject();
          }
        } catch (DiagnosticException refusal) {
          if (json) {
            outcome.print(DiffReport.refusalToJson(first.name(), second.name(), refusal));
          }
          throw refusal;
        }
      });
    }

    /** A source takes its profile and entry point from the other shader, unless options name them. */
    private DiffReport compare(Input first, Input second, Outcome outcome) {
      boolean swap = first.name().toLowerCase(Locale.ROOT).endsWith(".hlsl");
      Container known = container(swap ? second : first, null, outcome);
      Container other = container(swap ? first : second, known, outcome);
      return ShaderDiff.compare(swap ? other : known, swap ? known : other, options);
    }

    private Container container(Input input, @Nullable Container like, Outcome outcome) {
      boolean copies = like != null && input.name().toLowerCase(Locale.ROOT).endsWith(".hlsl");
      ShaderMetadata model = like != null && copies ? ShaderMetadata.read(like.module(Part.PROGRAM)) : null;
      try {
        return model == null || model.model().isLibrary()
            ? shaders.container(input, null, null, outcome)
            : shaders.container(input, ByteStrings.decode(model.entryPoint().name()), model.model().toString(),
                outcome);
      } catch (DiagnosticException e) {
        throw new DiagnosticException(e.diagnostics().stream().map(found -> found.orInFile(input.name())).toList());
      }
    }
  }
}
