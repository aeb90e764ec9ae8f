package dev.dxilkit.tablegen.eval;

import dev.dxilkit.diagnostics.Severity;
import dev.dxilkit.tablegen.model.BitOf;
import dev.dxilkit.tablegen.model.BitsNode;
import dev.dxilkit.tablegen.model.Node;
import dev.dxilkit.tablegen.model.RecordNode;
import dev.dxilkit.tablegen.model.Rejection;
import dev.dxilkit.tablegen.model.Shape;
import dev.dxilkit.tablegen.model.Statement;
import dev.dxilkit.tablegen.model.StringNode;
import dev.dxilkit.tablegen.model.Variable;
import org.jspecify.annotations.Nullable;

/** Runs assertions and dumps, and checks that a finished record has no open field. */
final class Checks {
  private Checks() {}

  static Statement.Check resolve(Statement.Check check, Resolver resolver) {
    try {
      Node condition = check.condition() == null ? null : resolver.resolve(check.condition());
      return new Statement.Check(check.place(), condition, resolver.resolve(check.message()));
    } catch (Rejection rejection) {
      throw resolver.current == null ? rejection.at(check.place())
          : rejection.at(resolver.current.place()).note(check.place(), "while evaluating this statement");
    }
  }

  /** Runs the checks of a record that has had its last pass. */
  static void run(Evaluator evaluator, RecordNode record) {
    if (record.checks().isEmpty()) {
      return;
    }
    Resolver resolver = new FieldResolver(evaluator, record, null);
    for (Statement.Check check : record.checks()) {
      Rejection failure = run(evaluator, record, resolve(check, resolver));
      if (failure != null) {
        evaluator.reporter.error(failure.in(record));
      }
    }
    record.clearChecks();
  }

  /** Runs a resolved check, and returns the error if it fails. */
  static @Nullable Rejection run(Evaluator evaluator, @Nullable RecordNode record, Statement.Check check) {
    Node condition = check.condition();
    Node message = check.message();
    Node needed = condition != null ? condition : message;
    if (!needed.isConcrete()) {
      return new Rejection(check.place(), "this " + (condition != null ? "assert" : "dump") + " could not be resolved: "
          + Unresolved.explain(evaluator.database, record, needed));
    }
    if (condition == null) {
      if (!(message instanceof StringNode string)) {
        return new Rejection(check.place(), "dump needs a string, but got " + message.brief());
      }
      evaluator.reporter.remark(Severity.NOTE, check.place(), string.text);
      return null;
    }
    if (!condition.isNumber()) {
      return new Rejection(check.place(),
          "the condition of an assert must be a bit, bits or an int, but is " + condition.brief());
    }
    return condition.number() != 0 ? null : new Rejection(check.place(), "assertion failed: " + message.unquoted());
  }

  static void requireConcrete(Evaluator evaluator, RecordNode record) {
    Node[] values = record.values();
    Shape shape = record.shape();
    for (int i = 0; i < shape.size(); i++) {
      if (!values[i].isConcrete() && !shape.slot(i).loose() && !isEncoding(record, values[i])) {
        evaluator.reporter.error(new Rejection(record.place(), "field '" + shape.slot(i).name() + "' of '" + record
            + "' could not be resolved: " + Unresolved.explain(evaluator.database, record, values[i]))
            .note(record.fieldPlaces()[i], "the field gets that value here").in(record));
      }
    }
  }

  /** Whether the value is bits that are known or refer to the record's own unset fields. */
  private static boolean isEncoding(RecordNode record, Node value) {
    if (!(value instanceof BitsNode bits)) {
      return false;
    }
    for (Node bit : bits.parts) {
      boolean reference = bit instanceof BitOf part
          ? part.source instanceof Variable variable && record.shape().find(variable.name) >= 0
          : bit instanceof Variable;
      if (!reference && !bit.isConcrete()) {
        return false;
      }
    }
    return true;
  }
}
