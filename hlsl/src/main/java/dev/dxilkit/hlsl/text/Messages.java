package dev.dxilkit.hlsl.text;

import dev.dxilkit.diagnostics.Diagnostic;
import dev.dxilkit.diagnostics.DiagnosticException;
import dev.dxilkit.diagnostics.Place;
import dev.dxilkit.diagnostics.Severity;
import dev.dxilkit.hlsl.options.WarningOptions;
import dev.dxilkit.hlsl.options.WarningOptions.Level;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Gathers one compilation's errors and warnings, and adds the chains of templates, macros and includes to each. */
public final class Messages {
  private static final int MOST_ERRORS = 20;
  private static final int MOST_WARNINGS = 1000;
  /** A longer chain keeps only its innermost links. */
  private static final int LONGEST_CHAIN = 10;

  /** A remark on another place. */
  public record Note(int at, String text) {}

  /** A warning by its token, which holds for any compilation whose text starts the same. */
  public record Warning(String group, Level usualLevel, int at, String text, List<Note> notes) {}

  private record Setting(int from, WarningOptions options) {}

  private final TokenStream tokens;
  private final List<Diagnostic> diagnostics = new ArrayList<>();
  private final List<Warning> warnings = new ArrayList<>();
  private final List<Setting> settings = new ArrayList<>();
  private final List<Note> context = new ArrayList<>();
  private final Set<String> said = new HashSet<>();
  private int errors;
  private int trials;

  public Messages(TokenStream tokens, WarningOptions options) {
    this.tokens = tokens;
    settings.add(new Setting(0, options));
  }

  /** Thrown by an error during a {@linkplain #beginTrial trial}. */
  public static final class TrialFailed extends RuntimeException {
    private static final long serialVersionUID = 1;

    TrialFailed(String message) {
      super(message, null, false, false);
    }
  }

  /** Until {@link #endTrial}, an error is not reported but throws {@link TrialFailed}. */
  public void beginTrial() {
    trials++;
  }

  public void endTrial() {
    trials--;
  }

  /** Makes errors count again, until {@link #resumeTrials} is given the result. */
  public int suspendTrials() {
    int open = trials;
    trials = 0;
    return open;
  }

  public void resumeTrials(int open) {
    trials = open;
  }

  /** Reports an error at a token, and carries on. */
  public void error(int at, String text, Note... notes) {
    if (trials > 0) {
      throw new TrialFailed(text);
    }
    report(Severity.ERROR, at, text, withContext(notes));
  }

  /** The exception, for the caller to throw, that ends the compilation with this error and all earlier messages. */
  public DiagnosticException fatal(int at, String text) {
    report(Severity.ERROR, at, text, withContext());
    return failure();
  }

  /** As {@link #fatal}, for an error that has no place. */
  public DiagnosticException fatal(String text) {
    diagnostics.add(Diagnostic.error(text));
    return failure();
  }

  /** Reports a warning of a group, such as {@code conversion}, unless options or pragmas turn it off. */
  public void warning(String group, int at, String text) {
    warning(group, Level.WARNING, at, text);
  }

  /** The same for a group that is ignored, or is an error, unless something says otherwise. */
  public void warning(String group, Level usualLevel, int at, String text) {
    if (trials == 0) {
      repeat(new Warning(group, usualLevel, at, text, withContext()));
    }
  }

  /** Reports a warning that another compilation of the same text found. */
  public void repeat(Warning warning) {
    warnings.add(warning);
    int last = settings.size() - 1;
    while (settings.get(last).from > warning.at) {
      last--;
    }
    Severity severity = severity(settings.get(last).options, warning.group, warning.usualLevel);
    if (severity != null) {
      report(severity, warning.at, warning.text + " [-W" + warning.group + "]", warning.notes);
    }
  }

  /** Every warning about a token so far, also those that were not shown. */
  public List<Warning> warnings() {
    return warnings;
  }

  private @Nullable Severity severity(WarningOptions options, String group, Level usualLevel) {
    Level level = options.levels().getOrDefault(group, usualLevel);
    if (level == Level.ERROR || (level == Level.WARNING && options.asErrors() && !options.silent())) {
      return Severity.ERROR;
    }
    return level == Level.IGNORED || options.silent() || diagnostics.size() > MOST_WARNINGS ? null : Severity.WARNING;
  }

  /** The options that hold at the end of the tokens so far. */
  public WarningOptions options() {
    return settings.getLast().options;
  }

  /** Changes the options from the next token on, as a pragma does. */
  public void setOptions(WarningOptions options) {
    settings.add(new Setting(tokens.size(), options));
  }

  /** Reports an error in text that is not yet preprocessed. */
  public void error(Origin origin, int position, String text) {
    add(located(Severity.ERROR, origin, position, text, List.of()));
  }

  /** Reports a warning in text that is not yet preprocessed. */
  public void warning(String group, Level usualLevel, Origin origin, int position, String text) {
    Severity severity = severity(options(), group, usualLevel);
    if (severity != null) {
      add(located(severity, origin, position, text + " [-W" + group + "]", List.of()));
    }
  }

  /** Adds a note to every message until {@link #leave}. */
  public void enter(int at, String text) {
    context.add(new Note(at, text));
  }

  public void leave() {
    context.removeLast();
  }

  private List<Note> withContext(Note... notes) {
    List<Note> all = new ArrayList<>(List.of(notes));
    all.addAll(context.subList(Math.max(0, context.size() - LONGEST_CHAIN), context.size()).reversed());
    return all;
  }

  private void report(Severity severity, int at, String text, List<Note> notes) {
    // Inlining and unrolling meet one mistake many times.
    if (said.add(at + text)) {
      int index = Math.min(at, tokens.size() - 1);
      add(located(severity, tokens.origin(index), tokens.position(index), text, notes));
    }
  }

  private void add(Diagnostic diagnostic) {
    diagnostics.add(diagnostic);
    if (diagnostic.isError() && ++errors == MOST_ERRORS) {
      throw fatal("too many errors; the rest is not checked");
    }
  }

  private Diagnostic located(Severity severity, Origin origin, int position, String text, List<Note> notes) {
    Diagnostic diagnostic = Diagnostic.of(severity, place(origin, position), text);
    List<Diagnostic> macros = new ArrayList<>();
    Origin from = origin;
    for (int offset = position; from instanceof Origin.Expansion macro; offset = macro.useOffset()) {
      macros.add(Diagnostic.of(Severity.NOTE, macro.source().at(offset & TokenList.OFFSET),
          "in the expansion of the macro '" + macro.macro() + "'"));
      from = macro.user();
    }
    for (Diagnostic macro : macros.subList(0, Math.min(macros.size(), LONGEST_CHAIN)).reversed()) {
      diagnostic = diagnostic.withNote(macro.place(), macro.message());
    }
    for (Note note : notes) {
      diagnostic = diagnostic.withNote(tokens.place(note.at), note.text);
    }
    for (int i = 0; i < LONGEST_CHAIN && from instanceof Origin.File file && file.includer() != null; i++) {
      diagnostic = diagnostic.withNote(place(file.includer(), file.includeOffset()), "in the file included here");
      from = file.includer();
    }
    return diagnostic;
  }

  /** Where the user wrote something: for a macro's body, where the outermost macro was used. */
  public static Place place(Origin origin, int position) {
    Origin from = origin;
    int offset = position;
    while (from instanceof Origin.Expansion macro) {
      offset = macro.useOffset();
      from = macro.user();
    }
    return from.source().at(offset & TokenList.OFFSET);
  }

  public int errorCount() {
    return errors;
  }

  /** Ends the compilation if there has been an error. */
  public void stopOnErrors() {
    if (errors > 0) {
      throw failure();
    }
  }

  /** The exception that carries all messages so far. */
  public DiagnosticException failure() {
    return new DiagnosticException(diagnostics);
  }

  public List<Diagnostic> diagnostics() {
    return diagnostics;
  }
}
