package dev.dxilkit.cli.frame;

import dev.dxilkit.compiler.dxc.OptionException;
import dev.dxilkit.diagnostics.Diagnostic;
import dev.dxilkit.diagnostics.DiagnosticException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.InvalidPathException;
import java.util.concurrent.CancellationException;

/** Says what each kind of exception means to the user. */
final class Failures {
  private Failures() {}

  /** Appends the explanation to {@code text}. The {@code subject} is the input at fault, or else the command. */
  static ExitStatus explain(Throwable failure, String subject, Caller caller, StringBuilder text) {
    Terminal terminal = caller.terminal();
    if (failure instanceof CancellationException) {
      return ExitStatus.REJECTED;
    }
    if (failure instanceof DiagnosticException rejected) {
      for (Diagnostic diagnostic : rejected.diagnostics()) {
        text.append(terminal.render(diagnostic.orInFile(subject)));
      }
      return ExitStatus.REJECTED;
    }
    if (failure instanceof UsageException || failure instanceof OptionException
        || failure instanceof InvalidPathException) {
      text.append(terminal.render(Diagnostic.error(subject, String.valueOf(failure.getMessage()))));
      return ExitStatus.WRONG_USAGE;
    }
    if (failure instanceof OutOfMemoryError) {
      caller.noteOutOfMemory();
      text.append(terminal.render(
          Diagnostic.error(subject, "out of memory; allow more with, for instance, DXILKIT_JAVA_OPTIONS=-Xmx8g")));
      return ExitStatus.REJECTED;
    }
    StringWriter trace = new StringWriter();
    failure.printStackTrace(new PrintWriter(trace));
    text.append(terminal.render(Diagnostic.error(subject, "a bug in dxilkit; please report it with this input")))
        .append(trace);
    return ExitStatus.BUG;
  }
}
