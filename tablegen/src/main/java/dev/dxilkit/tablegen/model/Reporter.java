package dev.dxilkit.tablegen.model;

import dev.dxilkit.diagnostics.Diagnostic;
import dev.dxilkit.diagnostics.Place;
import dev.dxilkit.diagnostics.Severity;
import dev.dxilkit.diagnostics.Source;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Gathers the diagnostics of a parse, and adds to each the chain of includes that leads to its file. */
public final class Reporter {
  private static final int MAX_ERRORS = 50;

  private final List<Diagnostic> diagnostics = new ArrayList<>();
  private final Map<Source, Place> includers = new HashMap<>();
  private int errors;

  /** Notes where a file was included. */
  public void included(Source source, Place include) {
    includers.put(source, include);
  }

  /** Reports an error after which the parse goes on, unless there have been very many. */
  public void error(Rejection rejection) {
    if (errors == MAX_ERRORS) {
      throw Limits.exceeded(MAX_ERRORS, "errors");
    }
    fail(rejection);
  }

  /** Reports the error that ended the parse. */
  public void fail(Rejection rejection) {
    errors++;
    diagnostics.add(describe(rejection));
  }

  /** Reports a warning or a note. */
  public void remark(Severity severity, Place place, String message) {
    if (diagnostics.size() >= Limits.REMARKS) {
      throw Limits.exceeded(Limits.REMARKS, "warnings and notes").at(place);
    }
    diagnostics.add(withIncludes(Diagnostic.of(severity, place, Text.decode(message))));
  }

  public int errors() {
    return errors;
  }

  public int size() {
    return diagnostics.size();
  }

  /** Forgets all but the first diagnostics. */
  public void truncate(int size) {
    while (diagnostics.size() > size) {
      errors -= diagnostics.removeLast().isError() ? 1 : 0;
    }
  }

  public List<Diagnostic> diagnostics() {
    return List.copyOf(diagnostics);
  }

  public Diagnostic describe(Rejection rejection) {
    Diagnostic error = Diagnostic.error(rejection.place(), Text.decode(String.valueOf(rejection.getMessage())));
    for (Rejection.Note note : rejection.notes()) {
      error = error.withNote(note.place(), Text.decode(note.message()));
    }
    return withIncludes(error);
  }

  private Diagnostic withIncludes(Diagnostic diagnostic) {
    Diagnostic noted = diagnostic;
    Place place = diagnostic.place();
    Source file = place == null ? null : place.source();
    for (Place include = includers.get(file); include != null; include = includers.get(file)) {
      noted = noted.withNote(include, "'" + file + "' is included from here");
      file = include.source();
    }
    return noted;
  }
}
