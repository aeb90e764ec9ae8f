package dev.dxilkit.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Runs a Java source file against the libraries, in a process of its own. */
final class JavaProgram {
  private JavaProgram() {}

  /** Returns what the program printed, once it has succeeded. */
  static String run(Path workingFolder, Path source, String... arguments) throws IOException, InterruptedException {
    List<String> command = new ArrayList<>(List.of(Path.of(System.getProperty("java.home"), "bin", "java").toString(),
        "-XX:TieredStopAtLevel=1", "-cp", System.getProperty("java.class.path"), source.toAbsolutePath().toString()));
    command.addAll(List.of(arguments));
    Process java = new ProcessBuilder(command).directory(workingFolder.toFile()).redirectErrorStream(true).start();
    String output = new String(java.getInputStream().readAllBytes(), UTF_8);
    assertThat(java.waitFor()).as(output).isZero();
    return output;
  }
}
