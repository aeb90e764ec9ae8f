package dev.dxilkit.cli.compile;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.dxilkit.diagnostics.DiagnosticException;
import dev.dxilkit.diagnostics.Place;
import dev.dxilkit.diagnostics.Source;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/** Finds the lines of a list that count: not comments, and not those that ShaderMake's conditions leave out. */
final class ListFile {
  /** A line, from its first word to the offset {@code end}. */
  record Line(Place start, int end) {}

  private record Condition(Place place, boolean holds, boolean enclosingHolds) {}

  private final List<String> macros;
  private final Deque<Condition> conditions = new ArrayDeque<>();

  private ListFile(List<String> macros) {
    this.macros = macros;
  }

  /** {@code #ifdef} sees the {@code macros} of the command line. */
  static List<Line> lines(Source list, List<String> macros) {
    ListFile reader = new ListFile(macros);
    List<Line> lines = new ArrayList<>();
    byte[] text = list.bytes();
    for (int start = 0; start < text.length; start++) {
      if (!Character.isWhitespace(text[start])) {
        int end = start;
        while (end < text.length && text[end] != '\n' && text[end] != '\r') {
          end++;
        }
        if (text[start] == '#') {
          reader.directive(new String(text, start, end - start, UTF_8).strip(), list.at(start));
        } else if (reader.isActive() && !(end > start + 1 && text[start] == '/' && text[start + 1] == '/')) {
          lines.add(new Line(list.at(start), end));
        }
        start = end;
      }
    }
    if (!reader.conditions.isEmpty()) {
      throw new DiagnosticException(reader.conditions.getFirst().place(), "this condition has no #endif");
    }
    return lines;
  }

  private boolean isActive() {
    Condition last = conditions.peek();
    return last == null || (last.holds() && last.enclosingHolds());
  }

  private void directive(String line, Place place) {
    String[] words = line.split("[ \t]+", 3);
    String operand = words.length > 1 ? words[1] : "";
    switch (words[0]) {
      case "#ifdef", "#ifndef" ->
          conditions.push(new Condition(place, isDefined(operand) == words[0].equals("#ifdef"), isActive()));
      case "#if" -> {
        if (!operand.equals("0") && !operand.equals("1")) {
          throw new DiagnosticException(place, "#if takes 0 or 1; for a macro, use #ifdef");
        }
        conditions.push(new Condition(place, operand.equals("1"), isActive()));
      }
      case "#else", "#endif" -> {
        if (!(conditions.poll() instanceof Condition last)) {
          throw new DiagnosticException(place, words[0] + " has no #if");
        }
        if (words[0].equals("#else")) {
          conditions.push(new Condition(last.place(), !last.holds(), last.enclosingHolds()));
        }
      }
      case "#elif", "#define", "#undef", "#include" ->
          throw new DiagnosticException(place, "a list takes only #if, #ifdef, #ifndef, #else and #endif");
      default -> {
        // A comment, as in a shell.
      }
    }
  }

  private boolean isDefined(String name) {
    for (String macro : macros) {
      if (macro.equals(name) || macro.startsWith(name + "=")) {
        return true;
      }
    }
    return false;
  }
}
