package dev.dxilkit.ir.text;

import dev.dxilkit.ir.ArrayType;
import dev.dxilkit.ir.Attachments;
import dev.dxilkit.ir.Attribute;
import dev.dxilkit.ir.AttributeSet;
import dev.dxilkit.ir.ByteStrings;
import dev.dxilkit.ir.Constant;
import dev.dxilkit.ir.ConstantAggregate;
import dev.dxilkit.ir.ConstantExpr;
import dev.dxilkit.ir.ConstantFloat;
import dev.dxilkit.ir.ConstantInt;
import dev.dxilkit.ir.ConstantUndef;
import dev.dxilkit.ir.FloatType;
import dev.dxilkit.ir.FunctionType;
import dev.dxilkit.ir.GlobalValue;
import dev.dxilkit.ir.IntType;
import dev.dxilkit.ir.MdNode;
import dev.dxilkit.ir.MdNumber;
import dev.dxilkit.ir.MdString;
import dev.dxilkit.ir.MdValue;
import dev.dxilkit.ir.Metadata;
import dev.dxilkit.ir.MetadataOperand;
import dev.dxilkit.ir.PointerType;
import dev.dxilkit.ir.SimpleType;
import dev.dxilkit.ir.StructType;
import dev.dxilkit.ir.TrackedValue;
import dev.dxilkit.ir.Type;
import dev.dxilkit.ir.Value;
import dev.dxilkit.ir.VectorType;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Prints types, values, attributes and references to metadata. */
final class OperandPrinter {
  final Slots slots;
  final Dialect dialect;
  private final Map<Type, String> typeSpellings = new HashMap<>();
  private final Map<ConstantFloat, String> floatSpellings = new HashMap<>();

  OperandPrinter(Slots slots, Dialect dialect) {
    this.slots = slots;
    this.dialect = dialect;
  }

  void type(StringBuilder out, Type type) {
    if (type instanceof IntType || type instanceof FloatType) {
      out.append(type.toString());
      return;
    }
    String spelling = typeSpellings.get(type);
    if (spelling == null) {
      spelling = inDialect(type).toString();
      typeSpellings.put(type, spelling);
    }
    out.append(spelling);
  }

  /** The type as the dialect sees it: modern text has no pointees. */
  Type inDialect(Type type) {
    if (dialect != Dialect.MODERN) {
      return type;
    }
    if (type instanceof PointerType pointer) {
      return new PointerType(null, pointer.addressSpace());
    }
    if (type instanceof ArrayType array) {
      return new ArrayType(inDialect(array.element()), array.length());
    }
    if (type instanceof StructType struct && struct.isLiteral()) {
      return StructType.literal(inDialect(struct.fields()), struct.isPacked());
    }
    if (type instanceof FunctionType function) {
      return new FunctionType(inDialect(function.result()), inDialect(function.parameters()), function.varArgs());
    }
    return type instanceof VectorType ? type.withScalar(inDialect(type.scalar())) : type;
  }

  List<Type> inDialect(List<Type> types) {
    List<Type> converted = new ArrayList<>();
    for (Type type : types) {
      converted.add(inDialect(type));
    }
    return converted;
  }

  void typed(StringBuilder out, Value value) {
    type(out, value.type());
    value(out.append(' '), value);
  }

  void value(StringBuilder out, Value value) {
    if (value instanceof TrackedValue tracked) {
      name(out.append(value instanceof GlobalValue ? '@' : '%'), tracked);
    } else if (value instanceof ConstantInt integer) {
      integer(out, integer);
    } else if (value instanceof ConstantFloat floating) {
      out.append(floatSpellings.computeIfAbsent(floating, FloatLiterals::spell));
    } else if (value instanceof ConstantUndef undefined) {
      out.append(undefined.poison() && dialect == Dialect.MODERN ? "poison" : "undef");
    } else if (value instanceof ConstantAggregate aggregate) {
      aggregate(out, aggregate);
    } else if (value instanceof ConstantExpr expression) {
      expression(out, expression);
    } else if (value instanceof MetadataOperand operand) {
      metadata(out, operand.metadata());
    } else if (value.type() instanceof PointerType) {
      out.append("null");
    } else {
      out.append(value.type() == SimpleType.TOKEN ? "none" : "zeroinitializer");
    }
  }

  /** Prints a value's name or number without its sigil. */
  void name(StringBuilder out, TrackedValue value) {
    if (value.name().isEmpty()) {
      slot(out, slots.of(value));
    } else {
      ByteStrings.appendName(out, value.name());
    }
  }

  private static void slot(StringBuilder out, int slot) {
    if (slot < 0) {
      out.append("<badref>");
    } else {
      out.append(slot);
    }
  }

  private static void integer(StringBuilder out, ConstantInt integer) {
    if (integer.type().bits() == 1) {
      out.append(!integer.isZero());
    } else if (integer.type().bits() <= Long.SIZE) {
      out.append(integer.value());
    } else {
      out.append(integer.bigValue());
    }
  }

  private void aggregate(StringBuilder out, ConstantAggregate aggregate) {
    List<Constant> elements = aggregate.elements();
    String string = aggregate.asString();
    if (string != null) {
      ByteStrings.appendQuoted(out.append('c'), string);
    } else if (aggregate.type() instanceof StructType struct) {
      list(out.append(struct.isPacked() ? "<{ " : "{ "), elements).append(struct.isPacked() ? " }>" : " }");
    } else if (aggregate.type() instanceof ArrayType) {
      list(out.append('['), elements).append(']');
    } else if (dialect == Dialect.MODERN && elements.getFirst().type().bits() > 0
        && !(elements.getFirst() instanceof ConstantExpr)
        && Collections.frequency(elements, elements.getFirst()) == elements.size()) {
      list(out.append("splat ("), elements.subList(0, 1)).append(')');
    } else {
      list(out.append('<'), elements).append('>');
    }
  }

  private StringBuilder list(StringBuilder out, List<Constant> constants) {
    for (int i = 0; i < constants.size(); i++) {
      typed(i == 0 ? out : out.append(", "), constants.get(i));
    }
    return out;
  }

  private void expression(StringBuilder out, ConstantExpr expression) {
    Spellings.appendFlags(out.append(expression.opcode().keyword()), expression.flags(), dialect);
    if (expression.predicate() != null) {
      out.append(' ').append(expression.predicate().keyword());
    }
    out.append(" (");
    if (expression.sourceType() != null) {
      type(out, expression.sourceType());
      out.append(", ");
    }
    list(out, expression.operands());
    if (expression.opcode().isCast()) {
      type(out.append(" to "), expression.type());
    }
    out.append(')');
  }

  /** Prints a metadata operand; a node as its number. */
  void metadata(StringBuilder out, @Nullable Metadata metadata) {
    if (metadata instanceof MdNode node) {
      slot(out.append('!'), slots.of(node));
    } else if (metadata instanceof MdValue value) {
      typed(out, value.value());
    } else if (metadata instanceof MdString string) {
      ByteStrings.appendQuoted(out.append('!'), string.value());
    } else {
      out.append(metadata instanceof MdNumber number ? Long.toUnsignedString(number.value()) : "null");
    }
  }

  /** Prints {@code !} and the name of named metadata or of an attachment's kind. */
  static void metadataName(StringBuilder out, String name) {
    out.append('!');
    for (int i = 0; i < name.length(); i++) {
      char c = name.charAt(i);
      boolean letter = (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || "-$._".indexOf(c) >= 0;
      if (letter || (i > 0 && c >= '0' && c <= '9')) {
        out.append(c);
      } else {
        ByteStrings.appendEscaped(out, c);
      }
    }
  }

  /** Prints attachments, each after {@code separator}. */
  void attachments(StringBuilder out, Attachments attachments, String separator) {
    for (int i = 0; i < attachments.entries().size(); i++) {
      Attachments.Entry entry = attachments.entries().get(i);
      metadataName(out.append(separator), entry.kind());
      metadata(out.append(' '), entry.node());
    }
  }

  /** Prints attributes, each after a space. */
  void attributes(StringBuilder out, AttributeSet set) {
    for (int i = 0; i < set.attributes().size(); i++) {
      attribute(out.append(' '), set.attributes().get(i), false);
    }
  }

  void attribute(StringBuilder out, Attribute attribute, boolean inGroup) {
    String name = attribute.name();
    switch (attribute.kind()) {
      case KEYWORD -> out.append(name);
      case RAW -> out.append(name).append('(').append(attribute.text()).append(')');
      case TYPE -> {
        type(out.append(name).append('('), Objects.requireNonNull(attribute.type()));
        out.append(')');
      }
      case NUMBER -> {
        if (name.equals("align") || (inGroup && name.equals("alignstack"))) {
          out.append(name).append(inGroup ? '=' : ' ').append(attribute.number());
        } else {
          out.append(name).append('(').append(attribute.number()).append(')');
        }
      }
      case STRING -> {
        ByteStrings.appendQuoted(out, name);
        if (!attribute.text().isEmpty()) {
          ByteStrings.appendQuoted(out.append('='), attribute.text());
        }
      }
    }
  }

  /** Prints, after a space, the reference to a group of function attributes, if there are any. */
  void group(StringBuilder out, AttributeSet set) {
    if (!set.isEmpty()) {
      slot(out.append(" #"), slots.of(set));
    }
  }
}
