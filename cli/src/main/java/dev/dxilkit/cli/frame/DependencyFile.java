package dev.dxilkit.cli.frame;

import dev.dxilkit.diagnostics.DiagnosticException;
import java.util.List;

/** Writes the dependency files that Make and Ninja read. */
public final class DependencyFile {
  private DependencyFile() {}

  /** One rule, with a final newline. */
  public static String rule(String target, List<String> dependencies) {
    StringBuilder text = new StringBuilder();
    if (target.contains("%")) {
      throw refusal(target, "'%'");
    }
    appendEscaped(text, target);
    text.append(':');
    for (String dependency : dependencies) {
      appendEscaped(text.append(' '), dependency);
    }
    return text.append('\n').toString();
  }

  private static void appendEscaped(StringBuilder text, String path) {
    int backslashes = 0;
    for (int i = 0; i < path.length(); i++) {
      char c = path.charAt(i);
      switch (c) {
        case '\n', '\r', '\t' -> throw refusal(path, "a tab or a line break");
        // No escape of these is read alike by Make and by Ninja.
        case ';', '|', '=', '*', '?', '<', '>', '^', '`' -> throw refusal(path, "'" + c + "'");
        case ' ' -> text.append("\\".repeat(backslashes + 1));
        case '#' -> text.append('\\');
        case ':' -> text.append(i == 1 ? "" : "\\"); // That of a Windows drive stays as it is.
        case '$' -> text.append('$');
        default -> {
        }
      }
      backslashes = c == '\\' ? backslashes + 1 : 0;
      text.append(c);
    }
    if (path.endsWith("\\") || path.endsWith(")")) {
      throw refusal(path, "'" + path.charAt(path.length() - 1) + "' at its end");
    }
  }

  private static DiagnosticException refusal(String path, String cause) {
    return new DiagnosticException("a dependency file cannot name '" + path + "', which has " + cause);
  }
}
