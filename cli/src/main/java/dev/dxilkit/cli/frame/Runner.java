package dev.dxilkit.cli.frame;

import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;

/** Runs a command, and turns whatever happens into messages and an exit status. */
public final class Runner {
  private Runner() {}

  /** Parses the arguments that follow the command's name, and runs it. */
  public static ExitStatus run(String name, Command command, List<String> arguments, Terminal terminal) {
    AtomicReference<ExitStatus> status = new AtomicReference<>(ExitStatus.BUG);
    Workers.join(Workers.start(() -> status.set(guard("dxilkit " + name, terminal, () -> {
      List<String> expanded = ResponseFiles.expand(arguments);
      if (asksForHelp(expanded)) {
        terminal.print(command.usage().help());
        return ExitStatus.DONE;
      }
      return command.run(new Invocation(command.usage().parse(expanded), terminal));
    }))));
    return status.get();
  }

  /** Runs {@code work}, and explains its failure as that of {@code subject}. */
  public static ExitStatus guard(String subject, Terminal terminal, Supplier<ExitStatus> work) {
    try {
      return work.get();
    } catch (Terminal.ClosedPipeException e) {
      return ExitStatus.DONE;
    } catch (RuntimeException | Error failure) {
      StringBuilder text = new StringBuilder();
      ExitStatus status = Failures.explain(failure, subject, terminal, text);
      if (status == ExitStatus.WRONG_USAGE) {
        text.append("See '").append(subject).append(" --help'.\n");
      }
      terminal.printError(text.toString());
      return status;
    } finally {
      terminal.clearProgress();
    }
  }

  /** Whether the arguments hold {@code --help}, in any spelling. */
  public static boolean asksForHelp(List<String> arguments) {
    return arguments.contains("--help") || arguments.contains("-help") || arguments.contains("-h");
  }
}
