package dev.dxilkit.hlsl;

import dev.dxilkit.diagnostics.DiagnosticException;
import dev.dxilkit.diagnostics.InputFiles;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;

/** A finished run of another program: its exit status, and all that it printed. */
record Subprocess(int status, String output) {
  /** Runs a command with no shell and no input. */
  static Subprocess run(List<String> command) {
    try {
      Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
      try {
        process.getOutputStream().close();
        String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        return new Subprocess(process.waitFor(), output);
      } finally {
        process.destroy();
      }
    } catch (IOException e) {
      throw new DiagnosticException(InputFiles.reason(e));
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new DiagnosticException("interrupted while " + command.getFirst() + " ran");
    }
  }
}
