package dev.dxilkit.cli.frame;

import dev.dxilkit.diagnostics.DeepStack;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;

/** Runs a command, and turns whatever happens into messages and an exit status. */
public final class Runner {
  private Runner() {}

  /** Parses the arguments that follow the command's name, and runs it. */
  public static ExitStatus run(String name, Command command, List<String> arguments, Caller caller) {
    return DeepStack.call(() -> guard("dxilkit " + name, caller, () -> {
      Workspace workspace = new Workspace(caller);
      try {
        List<String> expanded = takeFormat(ResponseFiles.expand(arguments, workspace), caller.terminal());
        if (asksForHelp(expanded)) {
          caller.terminal().print(command.usage().help());
          return ExitStatus.DONE;
        }
        ExitStatus result = command.run(command.usage().parse(expanded, workspace));
        workspace.finish();
        return result;
      } finally {
        workspace.close();
      }
    }));
  }

  /** The format comes first, since it applies to errors in the other arguments too. */
  private static List<String> takeFormat(List<String> arguments, Terminal terminal) {
    List<String> others = new ArrayList<>();
    for (String argument : arguments) {
      if (argument.startsWith("-") && argument.contains("=")
          && Usage.nameOf(argument).equals(DiagnosticFormat.OPTION)) {
        terminal.setFormat(DiagnosticFormat.named(argument.substring(argument.indexOf('=') + 1)));
      } else {
        others.add(argument);
      }
    }
    return others;
  }

  /** Runs {@code work}, and explains its failure as that of {@code subject}. */
  public static ExitStatus guard(String subject, Caller caller, Supplier<ExitStatus> work) {
    try {
      return work.get();
    } catch (RuntimeException | Error failure) {
      StringBuilder text = new StringBuilder();
      ExitStatus status = Failures.explain(failure, subject, caller, text);
      if (status == ExitStatus.WRONG_USAGE) {
        text.append("See '").append(subject).append(" --help'.\n");
      }
      caller.terminal().printError(text.toString());
      return status;
    } finally {
      caller.terminal().clearProgress();
    }
  }

  /** Whether the arguments hold {@code --help}, in any spelling. */
  public static boolean asksForHelp(List<String> arguments) {
    for (String argument : arguments) {
      if (List.of("--help", "-help", "-h", "/help", "-?", "/?", "--help-hidden").contains(argument)) {
        return true;
      }
    }
    return false;
  }
}
