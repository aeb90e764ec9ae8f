package dev.dxilkit.tablegen.eval;

import dev.dxilkit.tablegen.model.DagNode;
import dev.dxilkit.tablegen.model.ListNode;
import dev.dxilkit.tablegen.model.Node;
import dev.dxilkit.tablegen.model.Operation;
import dev.dxilkit.tablegen.model.Operator;
import dev.dxilkit.tablegen.model.RecordNode;
import dev.dxilkit.tablegen.model.StringNode;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One evaluation of an operator that runs an expression for each element of a list or dag. */
final class Comprehension {
  private final Evaluator evaluator;
  private final Operation.Form form;
  private final Node[] operands;
  private final Node[] variables;
  private final Substitution substitution;

  Comprehension(Evaluator evaluator, Operation.Form form, Node[] operands, @Nullable RecordNode current) {
    this.evaluator = evaluator;
    this.form = form;
    this.operands = operands;
    variables = new Node[form.bound.length];
    substitution = new Substitution(evaluator, new Bindings(form.bound, variables, variables.length), current);
  }

  /** The result, or null if that must wait. */
  @Nullable
  Node fold() {
    Node source = operands[operands.length - 2];
    if (source instanceof DagNode dag && form.operator == Operator.FOREACH) {
      return map(dag);
    }
    if (!(source instanceof ListNode list) || (!form.type.isList() && form.operator != Operator.FOLDL)) {
      return null;
    }
    evaluator.budget.spendOn(list);
    return switch (form.operator) {
      case FOREACH -> new ListNode(form.type, map(list));
      case FILTER -> filter(list);
      case SORT -> sort(list);
      default -> reduce(list);
    };
  }

  /** The body's value for one element, which the last variable stands for. */
  private Node body(Node element) {
    evaluator.budget.spendOnIteration();
    variables[variables.length - 1] = element;
    substitution.restart();
    return substitution.resolve(operands[operands.length - 1]);
  }

  private Node[] map(ListNode list) {
    Node[] results = new Node[list.parts.length];
    for (int i = 0; i < results.length; i++) {
      results[i] = i > 0 && list.parts[i] == list.parts[i - 1] ? results[i - 1] : body(list.parts[i]);
    }
    return results;
  }

  private Node map(DagNode dag) {
    Node[] parts = new Node[dag.parts.length];
    parts[dag.size()] = body(dag.operator());
    for (int i = 0; i < dag.size(); i++) {
      parts[i] = dag.parts[i] instanceof DagNode inner ? map(inner) : body(dag.parts[i]);
    }
    return new DagNode(parts, dag.names);
  }

  private @Nullable Node filter(ListNode list) {
    List<Node> kept = new ArrayList<>();
    int truth = Node.UNKNOWN;
    for (int i = 0; i < list.parts.length; i++) {
      Node element = list.parts[i];
      truth = i > 0 && element == list.parts[i - 1] ? truth : body(element).truth();
      if (truth == Node.UNKNOWN) {
        return null;
      }
      if (truth == 1) {
        kept.add(element);
      }
    }
    return new ListNode(form.type, kept);
  }

  private @Nullable Node sort(ListNode list) {
    Node[] keys = map(list);
    evaluator.budget.spend(2L * keys.length * (Integer.SIZE - Integer.numberOfLeadingZeros(keys.length)));
    Integer[] order = new Integer[keys.length];
    for (int i = 0; i < keys.length; i++) {
      if (!(keys[0].isNumber() ? keys[i].isNumber() : keys[i] instanceof StringNode)) {
        return null;
      }
      order[i] = i;
    }
    Arrays.sort(order, (a, b) -> keys[a].isNumber() ? Long.compare(keys[a].number(), keys[b].number())
        : keys[a].unquoted().compareTo(keys[b].unquoted()));
    Node[] sorted = new Node[keys.length];
    for (int i = 0; i < sorted.length; i++) {
      sorted[i] = list.parts[order[i]];
    }
    return new ListNode(form.type, sorted);
  }

  private Node reduce(ListNode list) {
    variables[0] = operands[0];
    for (Node element : list.parts) {
      variables[0] = body(element);
    }
    return variables[0];
  }
}
