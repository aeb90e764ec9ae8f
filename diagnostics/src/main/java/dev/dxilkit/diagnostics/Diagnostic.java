package dev.dxilkit.diagnostics;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One finding about an input.
 *
 * @param file the input's name, if known
 * @param place where in the input, if it is text
 * @param notes what helps to understand it, such as the chain of includes
 */
public record Diagnostic(Severity severity, @Nullable String file, @Nullable Place place, String message,
    List<Diagnostic> notes) {

  public Diagnostic {
    notes = List.copyOf(notes);
  }

  /** A diagnostic at a place, or with no place and no file if that is null. */
  public static Diagnostic of(Severity severity, @Nullable Place place, String message) {
    return new Diagnostic(severity, place == null ? null : place.source().name(), place, message, List.of());
  }

  /** An error at a place. */
  public static Diagnostic error(@Nullable Place place, String message) {
    return of(Severity.ERROR, place, message);
  }

  /** An error about a whole file, or a binary one. */
  public static Diagnostic error(String file, String message) {
    return error(message).orInFile(file);
  }

  /** An error from code that does not know its input's name; see {@link #orInFile}. */
  public static Diagnostic error(String message) {
    return of(Severity.ERROR, null, message);
  }

  /** A warning at a place. */
  public static Diagnostic warning(@Nullable Place place, String message) {
    return of(Severity.WARNING, place, message);
  }

  /** This diagnostic with one more note. */
  public Diagnostic withNote(@Nullable Place notePlace, String text) {
    List<Diagnostic> more = new ArrayList<>(notes);
    more.add(of(Severity.NOTE, notePlace, text));
    return new Diagnostic(severity, file, place, message, more);
  }

  /** This diagnostic, put in {@code name} if it has no file yet. */
  public Diagnostic orInFile(String name) {
    return file != null ? this : new Diagnostic(severity, name, place, message, notes);
  }

  /** Whether this diagnostic rejects the input. */
  public boolean isError() {
    return severity == Severity.ERROR;
  }

  /** The text that the command line prints, with source lines, carets and notes. */
  @Override
  public String toString() {
    return DiagnosticRenderer.PLAIN.render(this).stripTrailing();
  }
}
