package dev.dxilkit.tablegen;

import dev.dxilkit.diagnostics.DeepStack;
import dev.dxilkit.diagnostics.Diagnostic;
import dev.dxilkit.diagnostics.DiagnosticException;
import dev.dxilkit.diagnostics.Source;
import dev.dxilkit.diagnostics.Suggestions;
import dev.dxilkit.tablegen.model.Database;
import dev.dxilkit.tablegen.model.RecordNode;
import dev.dxilkit.tablegen.model.Rejection;
import dev.dxilkit.tablegen.model.Reporter;
import dev.dxilkit.tablegen.model.Template;
import dev.dxilkit.tablegen.model.Text;
import dev.dxilkit.tablegen.parse.Parse;
import dev.dxilkit.tablegen.print.DetailedPrinter;
import dev.dxilkit.tablegen.print.JsonPrinter;
import dev.dxilkit.tablegen.print.RecordsPrinter;
import dev.dxilkit.tablegen.print.SetsPrinter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** The result of a parse. It no longer changes, and any thread may read it. */
public final class Records {
  private final Source source;
  private final Database database;
  private final Reporter reporter;
  private final List<Path> includedFiles;

  Records(Source source, Parse.Result result) {
    this.source = source;
    this.database = result.database();
    this.reporter = result.reporter();
    this.includedFiles = result.includedFiles();
  }

  /** The top file. */
  public Source source() {
    return source;
  }

  /** The files that it included, directly or not, sorted and each once. */
  public List<Path> includedFiles() {
    return includedFiles;
  }

  /** The warnings, and the notes that {@code dump} statements wrote. */
  public List<Diagnostic> diagnostics() {
    return reporter.diagnostics();
  }

  /** The def with this name. */
  public Optional<Def> def(String name) {
    RecordNode record = database.def(Text.encode(name));
    return record == null ? Optional.empty() : Optional.of(new Def(this, record));
  }

  /** All defs, sorted by name. */
  public List<Def> defs() {
    return wrap(database.sortedDefs());
  }

  /** Whether a class has this name. */
  public boolean hasClass(String name) {
    return database.classes.containsKey(name);
  }

  /**
   * The defs that derive from a class, in the order that LLVM's back ends see them: by name, with runs of digits
   * compared as numbers.
   *
   * @throws DiagnosticException if there is no such class
   */
  public List<Def> derivedFrom(String className) {
    return wrap(database.derivedFrom(classNamed(className)));
  }

  /** Writes all classes and defs, as {@code --print-records} does. */
  public void printRecords(OutputStream stream) throws IOException {
    print(() -> RecordsPrinter.print(database, stream));
  }

  /** Writes variables, classes and defs with their places, as {@code --print-detailed-records} does. */
  public void printDetailedRecords(OutputStream stream) throws IOException {
    print(() -> DetailedPrinter.print(source.name(), database, stream));
  }

  /** Writes all defs, as {@code --dump-json} does. */
  public void printJson(OutputStream stream) throws IOException {
    print(() -> JsonPrinter.print(database, stream));
  }

  /**
   * Writes the members of each def of the class {@code Set}, as {@code --print-sets} does.
   *
   * @throws DiagnosticException if there is no such class, or a set expression is wrong
   */
  public void printSets(OutputStream stream) throws IOException {
    Template sets = classNamed("Set");
    print(() -> SetsPrinter.print(database, sets, stream));
  }

  private void print(Runnable printer) throws IOException {
    try {
      DeepStack.call(() -> {
        printer.run();
        return this;
      });
    } catch (UncheckedIOException e) {
      throw e.getCause();
    } catch (Rejection rejection) {
      throw error(rejection);
    }
  }

  private Template classNamed(String name) {
    Template found = database.classes.get(name);
    if (found == null) {
      throw new DiagnosticException(Diagnostic.error(source.name(),
          "no class named '" + name + "' is defined" + Suggestions.didYouMean(name, database.classes.keySet())));
    }
    return found;
  }

  private List<Def> wrap(List<RecordNode> records) {
    List<Def> defs = new ArrayList<>(records.size());
    for (RecordNode record : records) {
      defs.add(new Def(this, record));
    }
    return Collections.unmodifiableList(defs);
  }

  Database database() {
    return database;
  }

  DiagnosticException error(Rejection rejection) {
    return new DiagnosticException(reporter.describe(rejection));
  }
}
