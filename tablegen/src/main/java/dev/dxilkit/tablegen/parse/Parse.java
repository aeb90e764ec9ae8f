package dev.dxilkit.tablegen.parse;

import dev.dxilkit.diagnostics.DiagnosticException;
import dev.dxilkit.diagnostics.Place;
import dev.dxilkit.diagnostics.Source;
import dev.dxilkit.tablegen.eval.Conversions;
import dev.dxilkit.tablegen.eval.Evaluator;
import dev.dxilkit.tablegen.lex.Includes;
import dev.dxilkit.tablegen.lex.Lexer;
import dev.dxilkit.tablegen.model.Database;
import dev.dxilkit.tablegen.model.Limits;
import dev.dxilkit.tablegen.model.Node;
import dev.dxilkit.tablegen.model.Operation;
import dev.dxilkit.tablegen.model.Operator;
import dev.dxilkit.tablegen.model.RecordNode;
import dev.dxilkit.tablegen.model.Rejection;
import dev.dxilkit.tablegen.model.Reporter;
import dev.dxilkit.tablegen.model.Type;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One parse: the state that the parts of the grammar share. */
public final class Parse {
  /** What a parse without errors leaves. */
  public record Result(Database database, Reporter reporter, List<Path> includedFiles) {}

  final Database database = new Database();
  final Reporter reporter;
  final Settings settings;
  final Lexer lexer;
  final Evaluator evaluator;
  final Scopes scopes;
  final TypeParser types;
  final ValueParser values;

  /** The record whose parents or body are being read. */
  @Nullable RecordNode record;

  private int nesting;

  private Parse(Includes includes, Reporter reporter, Settings settings) {
    this.reporter = reporter;
    this.settings = settings;
    lexer = new Lexer(includes, database.symbols);
    evaluator = new Evaluator(database, reporter, settings.exhaustive());
    scopes = new Scopes(lexer.symbol());
    types = new TypeParser(lexer, database);
    values = new ValueParser(this, lexer);
  }

  /**
   * Evaluates a file. It needs a deep stack.
   *
   * @throws DiagnosticException if the file has errors
   */
  public static Result run(Source source, Settings settings) {
    Reporter reporter = new Reporter();
    Includes includes =
        new Includes(source, settings.directories(), settings.builtInFiles(), settings.macros(), reporter,
            settings.locator());
    try {
      Database database = new Parse(includes, reporter, settings).readFile();
      if (reporter.errors() == 0) {
        return new Result(database, reporter, includes.files());
      }
    } catch (Rejection rejection) {
      reporter.fail(rejection.at(includes.place()));
    } catch (StackOverflowError e) {
      reporter.fail(new Rejection(includes.place(), "the recursion of this statement is too deep to evaluate"));
    } catch (OutOfMemoryError e) {
      // Nothing refers to the records any more, so there is room for the message.
      reporter.fail(new Rejection(includes.place(), "the records up to here do not fit in the Java heap"));
    }
    throw new DiagnosticException(reporter.diagnostics());
  }

  private Database readFile() {
    lexer.next();
    new StatementParser(this).readFile();
    return database;
  }

  /** Enters a nested construct. */
  void enter() {
    if (++nesting > Limits.DEPTH) {
      throw Limits.exceeded(Limits.DEPTH, "levels of nesting").at(lexer.place());
    }
  }

  void leave() {
    nesting--;
  }

  /** Applies an operator that is written at a place. */
  Node apply(Place place, Operator operator, Type type, Node... operands) {
    return apply(place, new Operation.Form(operator, type), operands);
  }

  Node apply(Place place, Operation.Form form, Node... operands) {
    try {
      return evaluator.apply(form, record, operands);
    } catch (Rejection rejection) {
      throw located(rejection, place);
    }
  }

  /**
   * Places an error of evaluation. As in LLVM a mistake belongs to the record, and here a note shows the expression.
   */
  Rejection located(Rejection rejection, Place expression) {
    if (record != null && rejection.reason() == Rejection.Cause.MISTAKE) {
      rejection.at(record.place());
    }
    return rejection.at(expression).note(expression, "while evaluating this expression");
  }

  /** The error for a value of the wrong type. */
  static Rejection mismatch(Place place, String expected, Node found) {
    return new Rejection(place, "expected " + expected + ", but got " + Conversions.describe(found));
  }
}
