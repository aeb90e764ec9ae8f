package dev.dxilkit.tablegen.eval;

import dev.dxilkit.tablegen.model.BitOf;
import dev.dxilkit.tablegen.model.Composite;
import dev.dxilkit.tablegen.model.Database;
import dev.dxilkit.tablegen.model.ListNode;
import dev.dxilkit.tablegen.model.Mistakes;
import dev.dxilkit.tablegen.model.Node;
import dev.dxilkit.tablegen.model.Operation;
import dev.dxilkit.tablegen.model.Operator;
import dev.dxilkit.tablegen.model.RecordNode;
import dev.dxilkit.tablegen.model.StringNode;
import dev.dxilkit.tablegen.model.Variable;
import org.jspecify.annotations.Nullable;

/** Says in words why an expression has not become a value. */
final class Unresolved {
  private Unresolved() {}

  /** The cause, or else the part of the expression at which evaluation stopped. */
  static String explain(Database database, @Nullable RecordNode record, Node value) {
    Node stuck = innermost(value);
    String cause = null;
    if (stuck instanceof Operation operation) {
      cause = explain(database, operation);
    } else if (stuck instanceof Variable variable && record != null && record.field(variable.name) != null) {
      boolean unset = record.values()[record.shape().find(variable.name)].isUnset();
      cause = "field '" + variable + "' " + (unset ? "is not set" : "depends on itself");
    }
    return cause != null ? cause : "evaluation stops at " + stuck.brief();
  }

  private static @Nullable String explain(Database database, Operation operation) {
    Node first = operation.parts[0];
    if (operation.operator == Operator.CAST && !first.isUnset()) {
      if (first instanceof StringNode name && operation.type().isRecord()) {
        return database.def(name.text) == null ? Mistakes.noRecord(database, name.text).getMessage() : null;
      }
      return first.brief() + " does not fit the type '" + operation.type() + "'";
    }
    if (first instanceof ListNode list && !operation.operator.isBang()) {
      return "the index " + operation.parts[1].brief() + " is outside a list of size " + list.parts.length;
    }
    return null;
  }

  /** The first open part that has no open operand. The body of an operator such as {@code !foreach} is no operand. */
  private static Node innermost(Node value) {
    if (value instanceof BitOf bit) {
      return innermost(bit.source);
    }
    if (value instanceof Composite composite) {
      boolean hasBody = value instanceof Operation operation && operation.form.bound.length > 0;
      for (int i = 0; i < composite.parts.length - (hasBody ? 1 : 0); i++) {
        if (!composite.parts[i].isConcrete()) {
          return innermost(composite.parts[i]);
        }
      }
    }
    return value;
  }
}
