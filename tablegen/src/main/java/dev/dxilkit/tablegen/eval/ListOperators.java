package dev.dxilkit.tablegen.eval;

import dev.dxilkit.tablegen.model.ListNode;
import dev.dxilkit.tablegen.model.Node;
import dev.dxilkit.tablegen.model.NumberNode;
import dev.dxilkit.tablegen.model.Operation;
import dev.dxilkit.tablegen.model.Operator;
import dev.dxilkit.tablegen.model.RecordNode;
import dev.dxilkit.tablegen.model.Rejection;
import dev.dxilkit.tablegen.model.StringNode;
import dev.dxilkit.tablegen.model.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The operators that build and take apart lists. Each method returns null where it must wait. */
final class ListOperators {
  private ListOperators() {}

  static @Nullable Node fold(Evaluator evaluator, Operation.Form form, Node[] operands) {
    Node first = operands[0];
    if (form.operator == Operator.LISTREMOVE && first instanceof ListNode list
        && operands[1] instanceof ListNode other) {
      evaluator.budget.spend(4L * (list.parts.length + other.parts.length));
    }
    Node result = switch (form.operator) {
      case LISTSPLAT -> !first.isUnset() && NumberNode.isInt(operands[1]) ? splat(first, operands[1].number()) : null;
      case RANGE -> NumberNode.isInt(first) && NumberNode.isInt(operands[1]) && NumberNode.isInt(operands[2])
          ? range(first.number(), operands[1].number(), operands[2].number()) : null;
      case SPAN -> NumberNode.isInt(first) && NumberNode.isInt(operands[1])
          ? span(first.number(), operands[1].number()) : null;
      default -> first instanceof ListNode list ? fold(form.operator, list, operands[operands.length - 1]) : null;
    };
    if (result instanceof ListNode list && form.operator != Operator.HEAD) {
      evaluator.budget.spendOnElements(list.parts.length);
    }
    return result;
  }

  private static @Nullable Node fold(Operator operator, ListNode list, Node other) {
    return switch (operator) {
      case HEAD -> nonEmpty(operator, list)[0];
      case TAIL -> new ListNode(list.type(), Arrays.copyOfRange(nonEmpty(operator, list), 1, list.parts.length));
      case LISTFLATTEN -> list.type().element().isList() ? flatten(list) : list;
      case SLICE -> other instanceof ListNode indices ? slice(list, indices) : null;
      case LISTREMOVE -> other instanceof ListNode unwanted ? remove(list, unwanted) : null;
      default -> other instanceof ListNode more ? list.concat(more) : null;
    };
  }

  private static Node[] nonEmpty(Operator operator, ListNode list) {
    if (list.parts.length == 0) {
      throw new Rejection("!" + operator.spelling + " needs a list that is not empty");
    }
    return list.parts;
  }

  private static Node splat(Node value, long count) {
    if (count < 0) {
      throw new Rejection("the count of !listsplat must not be negative, but is " + count);
    }
    ListNode.checkLength(count);
    Node[] elements = new Node[(int) count];
    Arrays.fill(elements, value);
    return new ListNode(value.type().list(), elements);
  }

  private static Node range(long start, long end, long step) {
    if (step == 0) {
      throw new Rejection("the step of !range must not be 0");
    }
    if (step > 0 ? start >= end : start <= end) {
      return progression(start, step, 0);
    }
    long distance = step > 0 ? end - start : start - end;
    return progression(start, step, Long.divideUnsigned(distance - 1, step > 0 ? step : -step) + 1);
  }

  private static Node span(long first, long last) {
    long distance = first <= last ? last - first : first - last;
    ListNode.checkLength(distance);
    return progression(first, first <= last ? 1 : -1, distance + 1);
  }

  private static Node progression(long start, long step, long count) {
    ListNode.checkLength(count);
    Node[] elements = new Node[(int) count];
    for (int i = 0; i < elements.length; i++) {
      elements[i] = NumberNode.ofInt(start + i * step);
    }
    return new ListNode(Type.INT_LIST, elements);
  }

  /** An index out of range is no error yet: the expression may lie in an arm that is never chosen. */
  static @Nullable Node element(ListNode list, Node index) {
    boolean valid = NumberNode.isInt(index) && index.number() >= 0 && index.number() < list.parts.length;
    return valid ? list.parts[(int) index.number()] : null;
  }

  private static @Nullable Node slice(ListNode list, ListNode indices) {
    Node[] elements = new Node[indices.parts.length];
    for (int i = 0; i < elements.length; i++) {
      Node element = element(list, indices.parts[i]);
      if (element == null) {
        return null;
      }
      elements[i] = element;
    }
    return new ListNode(list.type(), elements);
  }

  private static @Nullable Node flatten(ListNode lists) {
    List<Node> elements = new ArrayList<>();
    for (Node inner : lists.parts) {
      if (!(inner instanceof ListNode list)) {
        return null;
      }
      ListNode.checkLength((long) elements.size() + list.parts.length);
      Collections.addAll(elements, list.parts);
    }
    return new ListNode(lists.type().element(), elements);
  }

  private static Node remove(ListNode list, ListNode unwanted) {
    Set<Object> keys = new HashSet<>();
    for (Node element : unwanted.parts) {
      keys.add(key(element));
    }
    List<Node> kept = new ArrayList<>();
    for (Node element : list.parts) {
      if (!keys.contains(key(element))) {
        kept.add(element);
      }
    }
    return new ListNode(list.type(), kept);
  }

  /** Keys are equal where {@code !eq} is known to hold. */
  private static Object key(Node element) {
    if (element.isNumber()) {
      return element.number();
    }
    if (element instanceof StringNode string) {
      return string.text;
    }
    return element instanceof RecordNode ? element : new Object();
  }
}
