package dev.dxilkit.cli.resident;

import java.io.IOException;

/**
 * Starts the resident process, and waits until it is ready. A shell could not close every pipe that it has inherited,
 * and a build would then wait for the resident process to end; Java passes on none.
 */
public final class Starter {
  private Starter() {}

  /** Takes the command line to start. */
  public static void main(String[] command) throws IOException {
    Process process = new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.INHERIT).start();
    System.exit(process.getInputStream().read() < 0 ? 1 : 0);
  }
}
