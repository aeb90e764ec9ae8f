package dev.dxilkit.tablegen.lex;

import dev.dxilkit.diagnostics.Severity;
import dev.dxilkit.tablegen.model.Reporter;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** The conditionals of one file. */
final class Preprocessor {
  private static final List<String> DIRECTIVES = List.of("ifdef", "ifndef", "else", "endif", "define");

  /** An open {@code #ifdef}. {@code live} also requires that all around it are live. */
  private record Conditional(int offset, boolean holds, boolean live, boolean inElse) {}

  private final Cursor cursor;
  private final Set<String> macros;
  private final Reporter reporter;
  private final List<Conditional> open = new ArrayList<>();

  Preprocessor(Cursor cursor, Set<String> macros, Reporter reporter) {
    this.cursor = cursor;
    this.macros = macros;
    this.reporter = reporter;
  }

  /** At a {@code #} that starts a line, carries out a directive and skips what it excludes. False if there is none. */
  boolean run() {
    if (!directive()) {
      return false;
    }
    while (!isLive()) {
      cursor.skipToEndOfLine();
      cursor.skipBlanks(true);
      if (cursor.peek(0) == Cursor.END) {
        finish();
      } else if (cursor.peek(0) == '#') {
        directive();
      }
    }
    return true;
  }

  /** Checks at the end of the file that nothing is open. */
  void finish() {
    if (!open.isEmpty()) {
      throw cursor.error(cursor.at, "the file ends before an #endif")
          .note(cursor.source.at(open.getLast().offset()), "the conditional that is still open is here");
    }
  }

  private boolean isLive() {
    return open.isEmpty() || open.getLast().live();
  }

  private boolean directive() {
    int start = cursor.at++;
    String word = cursor.name();
    int next = cursor.peek(0);
    // A stray byte, such as the start of a no-break space, gets its error as part of the directive.
    boolean separated = next >= 0x80 || next == ' ' || next == '\t' || Cursor.endsLine(next)
        || (next == '/' && (cursor.peek(1) == '/' || cursor.peek(1) == '*'));
    if (!separated || !DIRECTIVES.contains(word) || (word.equals("define") && !isLive())) {
      cursor.at = start;
      return false;
    }
    switch (word) {
      case "define" -> define(start, macroName(word));
      case "endif" -> close(start, word);
      case "else" -> otherwise(start, close(start, word));
      default -> push(start, macros.contains(macroName(word)) == word.equals("ifdef"), false);
    }
    cursor.skipBlanks(false);
    if (!Cursor.endsLine(cursor.peek(0))) {
      throw cursor.error(cursor.at, "only a comment can follow #" + word + " on its line");
    }
    return true;
  }

  private void define(int start, String macro) {
    if (!macros.add(macro)) {
      reporter.remark(Severity.WARNING, cursor.source.at(start), "the macro " + macro + " is already defined");
    }
  }

  private void otherwise(int start, Conditional first) {
    if (first.inElse()) {
      throw cursor.error(start, "this conditional already has an #else")
          .note(cursor.source.at(first.offset()), "the first #else is here");
    }
    push(start, !first.holds(), true);
  }

  private void push(int start, boolean holds, boolean inElse) {
    open.add(new Conditional(start, holds, holds && isLive(), inElse));
  }

  private Conditional close(int start, String word) {
    if (open.isEmpty()) {
      throw cursor.error(start, "#" + word + " has no #ifdef or #ifndef in this file");
    }
    return open.removeLast();
  }

  private String macroName(String word) {
    while (cursor.peek(0) == ' ' || cursor.peek(0) == '\t') {
      cursor.at++;
    }
    String name = cursor.name();
    if (name.isEmpty()) {
      throw cursor.error(cursor.at,
          "expected a macro name after #" + word + ", but found " + cursor.character(cursor.at));
    }
    return name;
  }
}
