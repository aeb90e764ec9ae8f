package dev.dxilkit.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.dxilkit.cli.frame.Caller;
import dev.dxilkit.cli.frame.Terminal;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.nio.file.Path;
import java.util.Arrays;

/** One run of the command line inside the test's process. */
public record Cli(int status, String out, String err) {
  /** Runs with no standard input. Paths and other objects become their text. */
  public static Cli run(Object... arguments) {
    return runWithInput("", arguments);
  }

  public static Cli runWithInput(String input, Object... arguments) {
    return runIn(Path.of(""), input, arguments);
  }

  public static Cli runIn(Path folder, String input, Object... arguments) {
    var out = new ByteArrayOutputStream();
    var err = new ByteArrayOutputStream();
    var terminal = new Terminal(new ByteArrayInputStream(input.getBytes(UTF_8)), out, err, false, false);
    Caller caller = new Caller(terminal, folder, 0);
    int status = Main.run(Arrays.stream(arguments).map(String::valueOf).toList(), caller).code();
    return new Cli(status, out.toString(UTF_8), err.toString(UTF_8));
  }
}
