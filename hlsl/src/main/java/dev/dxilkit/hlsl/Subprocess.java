package dev.dxilkit.hlsl;

import dev.dxilkit.diagnostics.DiagnosticException;
import dev.dxilkit.diagnostics.InputFiles;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;

/** A finished run of another program: its exit status, and all that it printed. */
record Subprocess(int status, String output) {
  /** Runs a command with no shell and no input. */
  static Subprocess run(List<String> command) {
    return run(new ProcessBuilder(command).redirectErrorStream(true));
  }

  /** The same, but its standard output goes to a file. */
  static Subprocess run(List<String> command, Path standardOutput) {
    return run(new ProcessBuilder(command).redirectOutput(standardOutput.toFile()));
  }

  private static Subprocess run(ProcessBuilder builder) {
    try {
      Process process = builder.start();
      try {
        process.getOutputStream().close();
        InputStream printed = builder.redirectErrorStream() ? process.getInputStream() : process.getErrorStream();
        String output = new String(printed.readAllBytes(), StandardCharsets.UTF_8);
        return new Subprocess(process.waitFor(), output);
      } finally {
        process.destroy();
      }
    } catch (IOException e) {
      throw new DiagnosticException(InputFiles.reason(e));
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new DiagnosticException("interrupted while " + builder.command().getFirst() + " ran");
    }
  }

  /** Whether clang died, and did not just reject its input. */
  boolean crashed() {
    return status != 0 && output.contains("Stack dump:");
  }
}
