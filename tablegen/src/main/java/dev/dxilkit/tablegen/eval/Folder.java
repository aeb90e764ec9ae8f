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
import org.jspecify.annotations.Nullable;

/** Evaluates an operator whose operands may be known. Each method returns null where it must wait. */
final class Folder {
  private Folder() {}

  static @Nullable Node fold(Evaluator evaluator, Operation.Form form, Node[] operands, @Nullable RecordNode current,
      boolean last) {
    Operator operator = form.operator;
    Node first = operands[0];
    return switch (operator) {
      case ADD, SUB, MUL, AND, OR, XOR, EQ, NE, LE, LT, GE, GT, STRCONCAT, ELEMENT ->
          foldInfallible(evaluator.budget, operator, first, operands[1]);
      case DIV, SHL, SRA, SRL -> arithmetic(operator, first, operands[1]);
      case NOT -> first.isNumber() ? NumberNode.ofInt(first.number() == 0) : null;
      case LOGTWO -> first.isNumber() ? logarithm(first.number()) : null;
      case IF -> first.isNumber() ? evaluator.force(operands[first.number() != 0 ? 1 : 2], current) : null;
      case COND, SWITCH -> choose(evaluator, form, operands, current);
      case SIZE, EMPTY -> measure(operator, first);
      case INITIALIZED -> first.isConcrete() ? NumberNode.ofInt(!first.isUnset()) : null;
      case INTERLEAVE, SUBSTR, FIND, SUBST, TOLOWER, TOUPPER, MATCH, REPR ->
          StringOperators.fold(evaluator, form, operands);
      case LISTCONCAT, LISTSPLAT, LISTREMOVE, LISTFLATTEN, HEAD, TAIL, RANGE, SLICE, SPAN ->
          ListOperators.fold(evaluator, form, operands);
      case FOREACH, FILTER, SORT, FOLDL -> new Comprehension(evaluator, form, operands, current).fold();
      case CON, DAG, GETDAGOP, GETDAGOPNAME, GETDAGARG, GETDAGNAME, SETDAGOP, SETDAGOPNAME, SETDAGARG, SETDAGNAME ->
          DagOperators.fold(evaluator.budget, form, operands);
      case CAST, ISA, EXISTS, INSTANCES -> TypeOperators.fold(evaluator, form, first, current, last);
    };
  }

  /** Folds an operator of two operands if no mistake in them can make it fail. Any other gives null. */
  static @Nullable Node foldInfallible(Budget budget, Operator operator, Node left, Node right) {
    if (left instanceof StringNode) {
      budget.spendOn(left);
      budget.spendOn(right);
    }
    return switch (operator) {
      case ADD, SUB, MUL, AND, OR, XOR -> arithmetic(operator, left, right);
      case EQ, NE, LE, LT, GE, GT -> compare(operator, left, right);
      case STRCONCAT -> left instanceof StringNode start && right instanceof StringNode end ? start.concat(end) : null;
      case ELEMENT -> left instanceof ListNode list ? ListOperators.element(list, right) : null;
      default -> null;
    };
  }

  private static @Nullable Node arithmetic(Operator operator, Node left, Node right) {
    return left.isNumber() && right.isNumber() ? NumberNode.ofInt(arithmetic(operator, left.number(), right.number()))
        : null;
  }

  private static long arithmetic(Operator operator, long left, long right) {
    return switch (operator) {
      case ADD -> left + right;
      case SUB -> left - right;
      case MUL -> left * right;
      case DIV -> divide(left, right);
      case AND -> left & right;
      case OR -> left | right;
      case XOR -> left ^ right;
      case SHL -> left << shift(right);
      case SRA -> left >> shift(right);
      default -> left >>> shift(right);
    };
  }

  private static long divide(long left, long right) {
    if (right == 0) {
      throw new Rejection("division by zero");
    }
    if (left == Long.MIN_VALUE && right == -1) {
      throw new Rejection("dividing " + left + " by -1 overflows");
    }
    return left / right;
  }

  private static int shift(long count) {
    if (count < 0 || count >= Long.SIZE) {
      throw new Rejection("a shift count must be in 0...63, but is " + count);
    }
    return (int) count;
  }

  private static Node logarithm(long value) {
    if (value <= 0) {
      throw new Rejection("!logtwo needs a positive number, but got " + value);
    }
    return NumberNode.ofInt(Long.SIZE - 1L - Long.numberOfLeadingZeros(value));
  }

  private static @Nullable Node compare(Operator operator, Node left, Node right) {
    int order;
    if (left.isNumber() && right.isNumber()) {
      order = Long.compare(left.number(), right.number());
    } else if (left instanceof StringNode a && right instanceof StringNode b) {
      order = a.text.compareTo(b.text);
    } else if (left instanceof RecordNode && right instanceof RecordNode) {
      order = left == right ? 0 : 1;
    } else {
      return null;
    }
    return NumberNode.ofBit(switch (operator) {
      case EQ -> order == 0;
      case NE -> order != 0;
      case LE -> order <= 0;
      case LT -> order < 0;
      case GE -> order >= 0;
      default -> order > 0;
    });
  }

  private static @Nullable Node choose(Evaluator evaluator, Operation.Form form, Node[] arms,
      @Nullable RecordNode current) {
    for (int i = 0; i < arms.length; i += 2) {
      Node condition = evaluator.force(arms[i], current);
      if (!condition.isNumber()) {
        return null;
      }
      if (condition.number() != 0) {
        Node value = evaluator.force(arms[i + 1], current);
        Node converted = Conversions.convert(value, form.type);
        // An arm that does not convert now goes on as it is, as those of !if do, and its user converts it.
        return converted != null ? converted : value;
      }
    }
    throw new Rejection("no condition is true in " + new Operation(form, arms).brief());
  }

  private static @Nullable Node measure(Operator operator, Node value) {
    long size;
    if (value instanceof ListNode list) {
      size = list.parts.length;
    } else if (value instanceof DagNode dag) {
      size = dag.size();
    } else if (value instanceof StringNode string) {
      size = string.text.length();
    } else {
      return null;
    }
    return operator == Operator.SIZE ? NumberNode.ofInt(size) : NumberNode.ofInt(size == 0);
  }
}
