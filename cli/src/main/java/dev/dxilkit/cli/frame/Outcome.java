package dev.dxilkit.cli.frame;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.dxilkit.diagnostics.Diagnostic;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a batch's job makes of one input. Messages are held back, so that they appear in the order of the inputs. */
public final class Outcome {
  private final Terminal terminal;
  private final String inputName;
  private final @Nullable Path outputPath;
  private final TakenFiles taken;
  private final List<byte[]> standardOutput = new ArrayList<>();
  private final StringBuilder standardError = new StringBuilder();
  private ExitStatus status = ExitStatus.DONE;

  Outcome(Terminal terminal, String inputName, @Nullable Path outputPath, TakenFiles taken) {
    this.terminal = terminal;
    this.inputName = inputName;
    this.outputPath = outputPath;
    this.taken = taken;
  }

  /** This input's output file, or null for standard output. */
  public @Nullable Path outputPath() {
    return outputPath;
  }

  /** A file named like the output but for its extension. With no output file, it is named like the input. */
  public Path besideOutput(String extension) {
    return OutputPlan.withExtension(outputPath != null ? outputPath : Path.of(inputName), extension);
  }

  /** Writes this input's output, whole. */
  public void write(byte[] bytes) {
    if (outputPath == null) {
      standardOutput.add(bytes);
    } else {
      OutputFiles.write(outputPath, Content.of(bytes), false);
    }
  }

  /** Writes a further file, unless it is an input or another output. */
  public void writeBeside(Path path, byte[] bytes) {
    taken.claim(path);
    OutputFiles.write(path, Content.of(bytes), false);
  }

  /** Adds text to standard output. */
  public void print(String text) {
    standardOutput.add(text.getBytes(UTF_8));
  }

  /** Adds text to standard error. */
  public void printError(String text) {
    standardError.append(text);
  }

  /** Reports a diagnostic, in this input if it names no file. An error rejects the input. */
  public void report(Diagnostic diagnostic) {
    printError(terminal.render(diagnostic.orInFile(inputName)));
    if (diagnostic.isError()) {
      reject();
    }
  }

  /** Rejects the input, for a reason that is already printed. */
  public void reject() {
    status = status.orWorse(ExitStatus.REJECTED);
  }

  void fail(Throwable failure) {
    status = status.orWorse(Failures.explain(failure, inputName, terminal, standardError));
  }

  ExitStatus flush() {
    if (!standardError.isEmpty()) {
      terminal.printError(standardError.toString());
    }
    for (byte[] bytes : standardOutput) {
      terminal.print(Content.of(bytes));
    }
    return status;
  }
}
