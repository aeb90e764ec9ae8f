package dev.dxilkit.tablegen.eval;

import dev.dxilkit.tablegen.model.ListNode;
import dev.dxilkit.tablegen.model.Mistakes;
import dev.dxilkit.tablegen.model.Node;
import dev.dxilkit.tablegen.model.NumberNode;
import dev.dxilkit.tablegen.model.Operation;
import dev.dxilkit.tablegen.model.Operator;
import dev.dxilkit.tablegen.model.RecordNode;
import dev.dxilkit.tablegen.model.Rejection;
import dev.dxilkit.tablegen.model.StringNode;
import dev.dxilkit.tablegen.model.Template;
import dev.dxilkit.tablegen.model.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The operators that take a type, and look records up by name. Each method returns null where it must wait. */
final class TypeOperators {
  private TypeOperators() {}

  static @Nullable Node fold(Evaluator evaluator, Operation.Form form, Node value, @Nullable RecordNode current,
      boolean last) {
    Type type = form.subject;
    if (form.operator == Operator.ISA) {
      return isA(value, type);
    }
    if (form.operator == Operator.CAST && !(type.isRecord() && value instanceof StringNode)) {
      Node result = cast(value, type);
      evaluator.budget.spendOn(result);
      return result;
    }
    if (!(value instanceof StringNode name)) {
      return null;
    }
    evaluator.budget.spendOn(name);
    if (form.operator == Operator.INSTANCES) {
      return current == null || last ? instances(evaluator, form, name.text) : null;
    }
    RecordNode found = evaluator.database.def(name.text);
    if (found == null) {
      if (!last) {
        return null;
      }
      found = current != null && current.isNamed(name.text) ? current : null;
    }
    if (form.operator == Operator.EXISTS) {
      return NumberNode.ofInt(found != null && found.type().isA(type));
    }
    if (found == null) {
      throw Mistakes.noRecord(evaluator.database, name.text);
    }
    if (!found.type().isA(type)) {
      throw new Rejection("!cast finds the record '" + found + "', but it does not derive from '" + type + "'");
    }
    return found;
  }

  private static @Nullable Node cast(Node value, Type type) {
    if (type == Type.STRING && value instanceof RecordNode record) {
      return new StringNode(record.name().unquoted());
    }
    if (type == Type.STRING && value.isNumber()) {
      return new StringNode(Long.toString(value.number()));
    }
    return Conversions.convert(value, type);
  }

  private static @Nullable Node isA(Node value, Type type) {
    if (value.isUnset()) {
      return null;
    }
    if (value.type().convertsTo(type)) {
      return NumberNode.ofInt(true);
    }
    boolean ruledOut =
        !type.isRecord() || value instanceof RecordNode || (value.isConcrete() && !type.convertsTo(value.type()));
    return ruledOut ? NumberNode.ofInt(false) : null;
  }

  private static Node instances(Evaluator evaluator, Operation.Form form, String regex) {
    Predicate<String> matcher = evaluator.regexes.matcher(regex);
    evaluator.budget.spend(evaluator.database.classes.size());
    List<Node> found = new ArrayList<>();
    for (Template wanted : form.subject.classes()) {
      found.addAll(evaluator.database.derivedFrom(wanted, matcher));
    }
    return new ListNode(form.type, found);
  }
}
