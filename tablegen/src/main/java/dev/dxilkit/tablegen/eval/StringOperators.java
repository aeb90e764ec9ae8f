package dev.dxilkit.tablegen.eval;

import dev.dxilkit.tablegen.model.ListNode;
import dev.dxilkit.tablegen.model.Mask;
import dev.dxilkit.tablegen.model.Node;
import dev.dxilkit.tablegen.model.NumberNode;
import dev.dxilkit.tablegen.model.Operation;
import dev.dxilkit.tablegen.model.Operator;
import dev.dxilkit.tablegen.model.RecordNode;
import dev.dxilkit.tablegen.model.RecordText;
import dev.dxilkit.tablegen.model.Rejection;
import dev.dxilkit.tablegen.model.StringNode;
import dev.dxilkit.tablegen.model.TextBuffer;
import dev.dxilkit.tablegen.model.Type;
import dev.dxilkit.tablegen.model.Variable;
import org.jspecify.annotations.Nullable;

/** The operators on strings. Each method returns null where it must wait. */
final class StringOperators {
  private StringOperators() {}

  static @Nullable Node fold(Evaluator evaluator, Operation.Form form, Node[] operands) {
    Node result = switch (form.operator) {
      case INTERLEAVE -> operands[0] instanceof ListNode list && operands[1] instanceof StringNode separator
          ? interleave(list, separator.text) : null;
      case SUBST -> substitute(evaluator.budget, form.type, operands[0], operands[1], operands[2]);
      case REPR -> operands[0].isConcrete() ? represent(operands[0]) : null;
      default -> operands[0] instanceof StringNode string ? fold(evaluator, form.operator, string, operands) : null;
    };
    // Unlike a concatenation, these operators go through their text byte by byte.
    evaluator.budget.spend(result instanceof StringNode string ? string.text.length() / 4 : 0);
    if (form.operator == Operator.INTERLEAVE) {
      evaluator.budget.spendOn(operands[0]);
    }
    return result;
  }

  private static @Nullable Node fold(Evaluator evaluator, Operator operator, StringNode string, Node[] operands) {
    return switch (operator) {
      case TOLOWER -> shiftCase(string.text, 'A', 'a');
      case TOUPPER -> shiftCase(string.text, 'a', 'A');
      case MATCH -> operands[1] instanceof StringNode regex
          ? NumberNode.ofBit(evaluator.regexes.matcher(regex.text).test(string.text)) : null;
      case SUBSTR -> NumberNode.isInt(operands[1]) && NumberNode.isInt(operands[2])
          ? substring(string, start(operator, string, operands[1]), operands[2].number()) : null;
      default -> operands[1] instanceof StringNode target && NumberNode.isInt(operands[2])
          ? find(evaluator.budget, string.text, target.text, start(operator, string, operands[2])) : null;
    };
  }

  private static Node find(Budget budget, String text, String wanted, int start) {
    budget.spendOnSearch(text, wanted);
    return NumberNode.ofInt(text.indexOf(wanted, start));
  }

  private static int start(Operator operator, StringNode string, Node position) {
    if (position.number() < 0 || position.number() > string.text.length()) {
      throw new Rejection("the start position of !" + operator.spelling + " must be in 0..." + string.text.length()
          + ", but is " + position);
    }
    return (int) position.number();
  }

  private static Node substring(StringNode string, int start, long length) {
    if (length < 0) {
      throw new Rejection("the length of !substr must not be negative, but is " + length);
    }
    int end = start + (int) Math.min(length, string.text.length() - start);
    return new StringNode(string.text.substring(start, end), string.code);
  }

  /** Only ASCII letters change: the other characters are bytes of UTF-8. */
  private static Node shiftCase(String text, char from, char to) {
    char[] chars = text.toCharArray();
    for (int i = 0; i < chars.length; i++) {
      if (chars[i] >= from && chars[i] < from + 26) {
        chars[i] = (char) (chars[i] - from + to);
      }
    }
    return new StringNode(new String(chars));
  }

  private static @Nullable Node interleave(ListNode list, String separator) {
    boolean strings = list.type().element() == Type.STRING;
    StringBuilder text = new StringBuilder();
    boolean code = false;
    for (int i = 0; i < list.parts.length; i++) {
      Node element = list.parts[i];
      text.append(i == 0 ? "" : separator);
      if (strings && element instanceof StringNode string) {
        text.append(string.text);
        // LLVM overlooks whether the first element is code.
        code |= string.code && i > 0;
      } else if (!strings && element.isNumber()) {
        text.append(element.number());
      } else {
        return null;
      }
      StringNode.checkLength(text.length());
    }
    return new StringNode(text.toString(), code);
  }

  private static @Nullable Node substitute(Budget budget, Type type, Node target, Node replacement, Node value) {
    if (target instanceof RecordNode && replacement instanceof RecordNode && value instanceof RecordNode) {
      return value == target ? replacement : value;
    }
    if (target instanceof Variable from && replacement instanceof Variable to && value instanceof Variable in) {
      Variable chosen = in.name == from.name ? to : in;
      return new Variable(chosen.name, type, chosen.mask & Mask.VARIABLES);
    }
    if (target instanceof StringNode from && replacement instanceof StringNode to && value instanceof StringNode in) {
      budget.spendOnSearch(in.text, from.text);
      return replaceAll(in.text, from.text, to.text);
    }
    return null;
  }

  private static Node replaceAll(String text, String from, String to) {
    if (from.isEmpty()) {
      throw new Rejection("!subst cannot replace the empty string");
    }
    long length = text.length();
    for (int at = text.indexOf(from); at >= 0; at = text.indexOf(from, at + from.length())) {
      length += to.length() - from.length();
    }
    StringNode.checkLength(length);
    return new StringNode(text.replace(from, to));
  }

  private static Node represent(Node value) {
    TextBuffer text = new TextBuffer();
    if (value instanceof RecordNode record) {
      RecordText.print(text, record);
    } else {
      value.print(text);
    }
    return new StringNode(text.toString());
  }
}
