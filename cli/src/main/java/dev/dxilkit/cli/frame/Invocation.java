package dev.dxilkit.cli.frame;

import dev.dxilkit.compiler.dxc.DxcArguments;
import dev.dxilkit.compiler.dxc.DxcOption;
import dev.dxilkit.diagnostics.Diagnostic;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.cli.CommandLine;
import org.jspecify.annotations.Nullable;

/** One run of a command: its parsed arguments and its streams. Options are named with or without their dashes. */
public final class Invocation {
  private final CommandLine line;
  private final @Nullable DxcArguments dxc;
  private final Workspace workspace;

  Invocation(CommandLine line, @Nullable DxcArguments dxc, Workspace workspace) {
    this.line = line;
    this.dxc = dxc;
    this.workspace = workspace;
  }

  /** DXC's options, if the command takes them. */
  public DxcArguments dxc() {
    return dxc == null ? DxcArguments.parse() : dxc;
  }

  /** Whether the option, one of the command's own, was given. */
  public boolean has(String option) {
    return line.hasOption(Usage.nameOf(option));
  }

  /** The option's last value, or null if it was not given. */
  public @Nullable String value(String option) {
    List<String> values = values(option);
    return values.isEmpty() ? null : values.getLast();
  }

  /** The option's last value, or the fallback if it was not given. */
  public String value(String option, String fallback) {
    String value = value(option);
    return value == null ? fallback : value;
  }

  /** Each value of a repeated option, in order. */
  public List<String> values(String option) {
    String[] values = line.getOptionValues(Usage.nameOf(option));
    return values == null ? List.of() : List.of(values);
  }

  /** Each value of a repeated option, as a path. */
  public List<Path> paths(String option) {
    List<Path> paths = new ArrayList<>();
    for (String value : values(option)) {
      paths.add(Path.of(value));
    }
    return paths;
  }

  /** The folders of {@code -I}. */
  public List<Path> includeFolders() {
    List<Path> folders = paths("-I");
    for (String folder : dxc == null ? List.<String>of() : dxc.values(DxcOption.INCLUDE)) {
      folders.add(Path.of(folder));
    }
    return folders;
  }

  /** The arguments that are not options. */
  public List<String> operands() {
    return line.getArgList();
  }

  /** The file that an argument names; {@code -} is standard input. */
  public Input input(String argument) {
    return new Input(argument, workspace);
  }

  /** The path by which this process finds a file of the caller's, who may have another working folder. */
  public Path resolve(Path path) {
    return workspace.resolve(path);
  }

  /** The one name of the caller's file, with its links followed. It need not exist. */
  public Path real(Path path) {
    return workspace.real(path);
  }

  /** Whether the caller has this file. */
  public boolean exists(String path) {
    return workspace.exists(path);
  }

  /** Reads a file of the caller's that no argument names. */
  public byte[] read(Path path) {
    return workspace.read(path);
  }

  /** Keeps outputs off a file that a library has read. */
  public void noteRead(Path path) {
    workspace.noteRead(path);
  }

  Workspace workspace() {
    return workspace;
  }

  /** The input of a command that takes one. With no operand it is standard input, as in LLVM's tools. */
  public Input onlyInput() {
    if (operands().size() > 1) {
      throw new UsageException("expected one input file, but got " + operands().size());
    }
    return input(operands().isEmpty() ? "-" : operands().getFirst());
  }

  /** The standard streams. */
  public Terminal terminal() {
    return workspace.caller().terminal();
  }

  /** Prints diagnostics, and tells whether they reject the input. */
  public ExitStatus report(List<Diagnostic> diagnostics) {
    ExitStatus status = ExitStatus.DONE;
    for (Diagnostic diagnostic : diagnostics) {
      terminal().report(diagnostic);
      status = diagnostic.isError() ? ExitStatus.REJECTED : status;
    }
    return status;
  }

  /** Replaces a file atomically, when the command ends without an exception; {@code -} is standard output. */
  public void write(String output, Content content) {
    write(output, content, false);
  }

  /** The same, but with {@code onlyIfChanged} a file that already has this content keeps its time stamp. */
  public void write(String output, Content content, boolean onlyIfChanged) {
    if (output.equals("-")) {
      terminal().print(content);
    } else {
      Output.Kind kind = onlyIfChanged ? Output.Kind.IF_CHANGED : Output.Kind.REPLACING;
      workspace.write(List.of(new Output(Path.of(output), content, kind)), true);
    }
  }
}
