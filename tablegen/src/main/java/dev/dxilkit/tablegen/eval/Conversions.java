package dev.dxilkit.tablegen.eval;

import dev.dxilkit.tablegen.model.BitsNode;
import dev.dxilkit.tablegen.model.ListNode;
import dev.dxilkit.tablegen.model.Node;
import dev.dxilkit.tablegen.model.NumberNode;
import dev.dxilkit.tablegen.model.Operation;
import dev.dxilkit.tablegen.model.Operator;
import dev.dxilkit.tablegen.model.Type;
import org.jspecify.annotations.Nullable;

/** Converts values between types. */
public final class Conversions {
  private Conversions() {}

  /** The value as another type, or null if that cannot be done now. */
  static @Nullable Node convert(Node value, Type type) {
    Type own = value.type();
    if (own == type || value.isUnset()) {
      return value;
    }
    if (value instanceof ListNode list) {
      return type.isList() ? convertElements(list, type) : null;
    }
    if (own.isA(type)) {
      return value;
    }
    if (type == Type.INT) {
      return value.isNumber() ? NumberNode.ofInt(value.number()) : null;
    }
    if (value instanceof BitsNode bits) {
      return type == Type.BIT && bits.parts.length == 1 ? bits.parts[0] : null;
    }
    if (NumberNode.isInt(value)) {
      return convertInt(value, type);
    }
    return own == Type.BIT && type.isBits() && type.width == 1 ? new BitsNode(type, new Node[] {value}) : null;
  }

  private static @Nullable Node convertInt(Node value, Type type) {
    long number = value.number();
    if (type == Type.BIT) {
      return number == 0 || number == 1 ? NumberNode.ofBit(number == 1) : null;
    }
    boolean fits = type.width >= Long.SIZE || number >> type.width == 0 || number >> (type.width - 1) == -1;
    return type.isBits() && fits ? BitsNode.spread(type, value) : null;
  }

  /** A list whose elements need no conversion keeps its own type, which is part of a {@code Class<args>} key. */
  private static @Nullable Node convertElements(ListNode list, Type type) {
    if (list.type().same(type)) {
      return list;
    }
    Node[] elements = list.parts;
    for (int i = 0; i < elements.length; i++) {
      Node element = convert(elements[i], type.element());
      if (element == null && list.type().element() == Type.INT && elements[i].isNumber()) {
        element = convert(NumberNode.ofInt(elements[i].number()), type.element());
      }
      if (element == null) {
        return null;
      }
      if (element != elements[i]) {
        elements = elements == list.parts ? elements.clone() : elements;
        elements[i] = element;
      }
    }
    return elements == list.parts ? list : new ListNode(type, elements);
  }

  /** The value as another type, under a {@code !cast} if it is not yet known, or null if the types rule that out. */
  public static @Nullable Node cast(Node value, Type type) {
    if (value.type().isA(type)) {
      return value;
    }
    Node converted = convert(value, type);
    if (converted != null || !value.type().convertsTo(type)) {
      return converted;
    }
    return new Operation(new Operation.Form(Operator.CAST, type), value);
  }

  /**
   * The resolved operand of an operation. An {@code int} expression can turn out to be an arm of type {@code bit} or
   * {@code bits}, which a cast to another width must still take as the integer that it was promised.
   */
  static Node operand(Operation operation, Node resolved) {
    boolean stuck = operation.operator == Operator.CAST && operation.parts[0].type() == Type.INT
        && operation.type().isNumeric() && !resolved.type().convertsTo(operation.type());
    Node integer = stuck ? cast(resolved, Type.INT) : null;
    return integer != null ? integer : resolved;
  }

  /** The value as a field of this type holds it, or null. A {@code bits} field always holds single bits. */
  public static @Nullable Node store(Node value, Type type) {
    Node cast = cast(value, type);
    return cast != null && type.isBits() && !(cast instanceof BitsNode) ? BitsNode.spread(type, cast) : cast;
  }

  /** Words for a value and its type in a message. */
  public static String describe(Node value) {
    return value.isUnset() ? "'?'" : "a value of type '" + value.type() + "' (" + value.brief() + ")";
  }
}
