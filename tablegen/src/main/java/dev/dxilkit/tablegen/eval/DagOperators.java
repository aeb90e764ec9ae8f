package dev.dxilkit.tablegen.eval;

import dev.dxilkit.tablegen.model.DagNode;
import dev.dxilkit.tablegen.model.ListNode;
import dev.dxilkit.tablegen.model.Node;
import dev.dxilkit.tablegen.model.NumberNode;
import dev.dxilkit.tablegen.model.Operation;
import dev.dxilkit.tablegen.model.Operator;
import dev.dxilkit.tablegen.model.RecordNode;
import dev.dxilkit.tablegen.model.Rejection;
import dev.dxilkit.tablegen.model.StringNode;
import dev.dxilkit.tablegen.model.Type;
import dev.dxilkit.tablegen.model.Unset;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The operators on dags. Each method returns null where it must wait. */
final class DagOperators {
  private DagOperators() {}

  static @Nullable Node fold(Budget budget, Operation.Form form, Node[] operands) {
    if (form.operator == Operator.DAG) {
      budget.spendOn(operands[operands[1].isUnset() ? 2 : 1]);
      return build(operands[0], operands[1], operands[2]);
    }
    if (!(operands[0] instanceof DagNode dag)) {
      return null;
    }
    Node last = operands[operands.length - 1];
    if (form.type == Type.DAG || last instanceof StringNode) {
      budget.spendOn(dag);
      budget.spendOn(last);
    }
    return switch (form.operator) {
      case CON -> last instanceof DagNode other ? concat(dag, other) : null;
      case GETDAGOP -> operator(dag, form.type);
      case GETDAGOPNAME -> dag.operatorName();
      case SETDAGOP -> last instanceof RecordNode
          ? new DagNode(with(dag.parts, dag.size(), last), with(dag.names, dag.size(), Unset.VALUE)) : null;
      case SETDAGOPNAME ->
          last instanceof StringNode ? new DagNode(dag.parts, with(dag.names, dag.size(), last)) : null;
      default -> NumberNode.isInt(operands[1]) || operands[1] instanceof StringNode
          ? foldArgument(form, dag, find(form.operator, dag, operands[1]), last) : null;
    };
  }

  private static @Nullable Node foldArgument(Operation.Form form, DagNode dag, int index, Node last) {
    return switch (form.operator) {
      case GETDAGARG -> dag.parts[index].type().convertsTo(form.type) ? dag.parts[index] : Unset.VALUE;
      case GETDAGNAME -> dag.names[index];
      case SETDAGARG -> new DagNode(with(dag.parts, index, last), dag.names);
      default -> new DagNode(dag.parts, with(dag.names, index, last instanceof StringNode ? last : Unset.VALUE));
    };
  }

  private static int find(Operator operator, DagNode dag, Node key) {
    if (key instanceof StringNode wanted) {
      for (int i = 0; i < dag.size(); i++) {
        if (dag.names[i] instanceof StringNode name && name.text.equals(wanted.text)) {
          return i;
        }
      }
    } else if (key.number() >= 0 && key.number() < dag.size()) {
      return (int) key.number();
    }
    throw new Rejection("!" + operator.spelling + " finds no argument " + key + " in " + dag.brief());
  }

  private static Node[] with(Node[] nodes, int index, Node replacement) {
    Node[] copy = nodes.clone();
    copy[index] = replacement;
    return copy;
  }

  private static Node operator(DagNode dag, Type type) {
    if (!dag.operator().type().isA(type)) {
      throw new Rejection("!getdagop expected " + (type.classes().isEmpty() ? "a record" : "type '" + type + "'")
          + ", but the operator is " + Conversions.describe(dag.operator()));
    }
    return dag.operator();
  }

  private static @Nullable Node concat(DagNode left, DagNode right) {
    if (!isSettled(left.operator()) || !isSettled(right.operator())) {
      return null;
    }
    Node operator = left.operator().isUnset() ? right.operator() : left.operator();
    if (operator != right.operator() && !right.operator().isUnset()) {
      throw new Rejection("!con needs dags with the same operator, but got " + left.brief() + " and " + right.brief());
    }
    Node name = left.operatorName().isUnset() ? right.operatorName() : left.operatorName();
    return new DagNode(join(left.parts, right.parts, operator), join(left.names, right.names, name));
  }

  private static boolean isSettled(Node operator) {
    return operator instanceof RecordNode || operator.isUnset();
  }

  /** Joins the argument entries of two dags, and ends them with an entry for the operator. */
  private static Node[] join(Node[] left, Node[] right, Node end) {
    Node[] joined = Node.copy(left, left.length + right.length - 1);
    System.arraycopy(right, 0, joined, left.length - 1, right.length - 1);
    joined[joined.length - 1] = end;
    return joined;
  }

  private static @Nullable Node build(Node operator, Node arguments, Node names) {
    Node known = arguments.isUnset() ? names : arguments;
    if (!(known instanceof ListNode list)) {
      return null;
    }
    Node[] parts = padded(arguments, list.parts.length);
    Node[] labels = padded(names, list.parts.length);
    if (parts == null || labels == null) {
      return null;
    }
    for (Node label : labels) {
      if (!(label instanceof StringNode) && !label.isUnset()) {
        return null;
      }
    }
    parts[list.parts.length] = operator;
    return new DagNode(parts, labels);
  }

  /** The elements of a list of this size, or all {@code ?} for an unset list, and one more {@code ?}. */
  private static Node @Nullable [] padded(Node list, int size) {
    Node[] nodes = new Node[size + 1];
    Arrays.fill(nodes, Unset.VALUE);
    if (list instanceof ListNode known && known.parts.length == size) {
      System.arraycopy(known.parts, 0, nodes, 0, size);
      return nodes;
    }
    return list.isUnset() ? nodes : null;
  }
}
