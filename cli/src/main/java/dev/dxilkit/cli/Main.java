package dev.dxilkit.cli;

import dev.dxilkit.cli.frame.Caller;
import dev.dxilkit.cli.frame.ExitStatus;
import dev.dxilkit.cli.frame.Release;
import dev.dxilkit.cli.frame.Runner;
import dev.dxilkit.cli.frame.Terminal;
import dev.dxilkit.cli.frame.UsageException;
import dev.dxilkit.diagnostics.Source;
import dev.dxilkit.diagnostics.Suggestions;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;

/** The {@code dxilkit} command. */
public final class Main {
  private Main() {}

  public static void main(String[] arguments) throws IOException {
    if (arguments.length == 1 && arguments[0].equals(BazelWorker.OPTION)) {
      BazelWorker.serve(System.in, new FileOutputStream(FileDescriptor.out));
      return;
    }
    // Nothing is buffered, and no draft is left for the shutdown hook.
    // System.exit would first load the logging classes.
    Runtime.getRuntime().halt(run(List.of(arguments), standardStreams()).code());
  }

  static Terminal standardStreams() {
    // Java cannot ask whether standard error is a terminal, so the launcher does.
    boolean interactive = Boolean.getBoolean("dxilkit.terminal");
    String noColour = System.getenv("NO_COLOR");
    return new Terminal(System.in, new FileOutputStream(FileDescriptor.out),
        new FileOutputStream(FileDescriptor.err), interactive, noColour == null || noColour.isEmpty());
  }

  /** Runs one command line. */
  public static ExitStatus run(List<String> arguments, Terminal terminal) {
    return run(arguments, new Caller(terminal));
  }

  /** Runs one command line for a caller that may be another process. */
  public static ExitStatus run(List<String> arguments, Caller caller) {
    Terminal terminal = caller.terminal();
    if (arguments.isEmpty()) {
      terminal.printError(help());
      return ExitStatus.WRONG_USAGE;
    }
    String word = arguments.getFirst();
    for (Commands command : Commands.values()) {
      if (command.word().equals(word)) {
        return Runner.run(word, command.create(), arguments.subList(1, arguments.size()), caller);
      }
    }
    if (word.startsWith("@") && arguments.size() == 1) {
      // Where Bazel uses no worker, the whole request comes in a file, one argument to a line.
      return Runner.guard("dxilkit", caller, () -> {
        List<String> lines = Source.read(caller.resolve(Path.of(word.substring(1)))).text().lines().toList();
        return run(lines.size() == 1 && lines.getFirst().startsWith("@") ? List.of() : lines, caller);
      });
    }
    if (word.equals("help") && arguments.size() > 1) {
      return run(List.of(arguments.get(1), "--help"), caller);
    }
    return Runner.guard("dxilkit", caller, () -> {
      terminal.print(answer(word));
      return ExitStatus.DONE;
    });
  }

  private static String answer(String word) {
    if (word.equals("help") || Runner.asksForHelp(List.of(word))) {
      return help();
    }
    if (word.equals("--version") || word.equals("-version")) {
      return Release.line();
    }
    List<String> words = word.startsWith("-") ? List.of("--help", "--version")
        : Arrays.stream(Commands.values()).map(Commands::word).toList();
    throw new UsageException("unknown command '" + word + "'" + Suggestions.didYouMean(word, words));
  }

  private static String help() {
    StringBuilder commands = new StringBuilder();
    for (Commands command : Commands.values()) {
      commands.append("  %-10s%s\n".formatted(command.word(), command.summary()));
    }
    return """
        usage: dxilkit COMMAND [OPTION...] [FILE...]

        %s
        'dxilkit COMMAND --help' explains a command, and 'dxilkit --version' names this release.

        example: dxilkit compile -T ps_6_0 shader.hlsl -Fo shader.dxil
        """.formatted(commands);
  }
}
