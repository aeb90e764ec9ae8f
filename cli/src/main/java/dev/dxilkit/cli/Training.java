package dev.dxilkit.cli;

import dev.dxilkit.cli.frame.ExitStatus;
import dev.dxilkit.cli.frame.Terminal;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Runs each command on the examples, so that the JVM records what they load and link in its start-up cache. */
public final class Training {
  private Training() {}

  /** Takes the folder of the installation, and an empty folder for outputs. */
  public static void main(String[] arguments) throws IOException {
    Terminal terminal = Main.standardStreams();
    for (List<String> command : commands(Path.of(arguments[0]), Path.of(arguments[1]))) {
      if (Main.run(command, terminal) == ExitStatus.BUG) {
        throw new IllegalStateException("failed: " + command);
      }
    }
  }

  private static List<List<String>> commands(Path home, Path outputs) throws IOException {
    List<List<String>> commands = new ArrayList<>();
    for (String line : Files.readAllLines(home.resolve("lib/training.txt"))) {
      if (!line.isBlank() && !line.startsWith("#")) {
        List<String> words = new ArrayList<>();
        for (String word : line.split(" ")) {
          words.add(word.startsWith("HOME/") ? home + word.substring("HOME".length())
              : word.startsWith("OUT/") ? outputs + word.substring("OUT".length()) : word);
        }
        commands.add(words);
      }
    }
    return commands;
  }
}
