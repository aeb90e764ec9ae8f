package dev.dxilkit.cli.frame;

import dev.dxilkit.diagnostics.DiagnosticException;
import dev.dxilkit.diagnostics.Source;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * Expands {@code @FILE} arguments. White space separates a file's arguments, and single or double quotes keep it.
 * A backslash is an ordinary character, so that Windows paths need no escapes. Such files do not nest.
 */
public final class ResponseFiles {
  private ResponseFiles() {}

  static List<String> expand(List<String> arguments, Workspace workspace) {
    List<String> expanded = new ArrayList<>();
    for (String argument : arguments) {
      if (argument.length() > 1 && argument.startsWith("@")) {
        String name = argument.substring(1);
        Source source = Source.of(name, workspace.read(Path.of(name)));
        expanded.addAll(split(source, 0, source.bytes().length));
      } else {
        expanded.add(argument);
      }
    }
    return expanded;
  }

  /** The arguments between two offsets. */
  public static List<String> split(Source source, int start, int end) {
    List<String> arguments = new ArrayList<>();
    byte[] text = source.bytes();
    byte[] word = new byte[end - start];
    int length = 0;
    int openQuote = -1;
    boolean inWord = false;
    for (int i = start; i <= end; i++) {
      byte c = i < end ? text[i] : (byte) ' ';
      if (openQuote >= 0 ? c == text[openQuote] : (c == '"' || c == '\'')) {
        openQuote = openQuote >= 0 ? -1 : i;
        inWord = true;
      } else if (openQuote >= 0 || (c != ' ' && c != '\t' && c != '\n' && c != '\r')) {
        if (i == end) {
          throw new DiagnosticException(source.at(openQuote), "this quote is never closed");
        }
        word[length++] = c;
        inWord = true;
      } else if (inWord) {
        arguments.add(new String(word, 0, length, StandardCharsets.UTF_8));
        length = 0;
        inWord = false;
      }
    }
    return arguments;
  }
}
