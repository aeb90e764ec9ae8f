package dev.dxilkit.cli.frame;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.dxilkit.diagnostics.Diagnostic;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a batch's job makes of one input. Messages are held back, so that they appear in the order of the inputs. */
public final class Outcome {
  private final Workspace workspace;
  private final Terminal terminal;
  private final String inputName;
  private final @Nullable Path outputPath;
  private final List<Output> files = new ArrayList<>();
  private final List<byte[]> standardOutput = new ArrayList<>();
  private final StringBuilder standardError = new StringBuilder();
  private ExitStatus status = ExitStatus.DONE;

  Outcome(Workspace workspace, String inputName, @Nullable Path outputPath) {
    this.workspace = workspace;
    this.terminal = workspace.caller().terminal();
    this.inputName = inputName;
    this.outputPath = outputPath;
  }

  /** This input's output file, or null for standard output. */
  public @Nullable Path outputPath() {
    return outputPath;
  }

  /** A file named like the output but for its extension. With no output file, it is named like the input. */
  public Path besideOutput(String extension) {
    return OutputPlan.withExtension(outputPath != null ? outputPath : Path.of(inputName), extension);
  }

  /** Writes this input's output, whole. No file is written unless the job ends without an exception. */
  public void write(byte[] bytes) {
    write(bytes, Output.Kind.REPLACING);
  }

  /** The same for a container that is its input but for the signature or some parts, and so may take its place. */
  public void writeEdited(byte[] bytes) {
    boolean inPlace = outputPath != null && workspace.real(outputPath).equals(workspace.real(Path.of(inputName)));
    write(bytes, inPlace ? Output.Kind.IN_PLACE : Output.Kind.REPLACING);
  }

  private void write(byte[] bytes, Output.Kind kind) {
    if (outputPath == null) {
      print(bytes);
    } else {
      files.add(new Output(outputPath, Content.of(bytes), kind));
    }
  }

  /** Writes a further file. */
  public void writeBeside(Path path, byte[] bytes) {
    files.add(new Output(path, Content.of(bytes), Output.Kind.REPLACING));
  }

  /** Writes a further file that a hash names. Of several with one name, one is written. */
  public void writeNamedByContent(Path path, byte[] bytes) {
    files.add(new Output(path, Content.of(bytes), Output.Kind.NAMED_BY_CONTENT));
  }

  /** Takes back the files that were to be written so far. */
  public void dropFiles() {
    files.clear();
  }

  void writeFiles() {
    workspace.write(files, false);
    files.clear();
  }

  /** Adds bytes to standard output. */
  public void print(byte[] bytes) {
    standardOutput.add(bytes);
  }

  /** Adds text to standard output. */
  public void print(String text) {
    print(text.getBytes(UTF_8));
  }

  /** Adds text to standard error. */
  public void printError(String text) {
    standardError.append(text);
  }

  /** Reports a diagnostic, in this input if it names no file. An error rejects the input. */
  public void report(Diagnostic diagnostic) {
    printError(render(diagnostic));
    if (diagnostic.isError()) {
      reject();
    }
  }

  /** The text that {@link #report} prints. */
  public String render(Diagnostic diagnostic) {
    return terminal.render(diagnostic.orInFile(inputName));
  }

  /** Rejects the input, for a reason that is already printed. */
  public void reject() {
    status = status.orWorse(ExitStatus.REJECTED);
  }

  /** Whether the input has been rejected. */
  public boolean isRejected() {
    return status != ExitStatus.DONE;
  }

  void fail(Throwable failure) {
    status = status.orWorse(Failures.explain(failure, inputName, workspace.caller(), standardError));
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
