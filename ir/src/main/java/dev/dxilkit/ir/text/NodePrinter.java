package dev.dxilkit.ir.text;

import dev.dxilkit.ir.ByteStrings;
import dev.dxilkit.ir.MdKind;
import dev.dxilkit.ir.MdNode;
import dev.dxilkit.ir.MdNumber;
import dev.dxilkit.ir.MdString;
import dev.dxilkit.ir.Metadata;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** Prints the content of metadata nodes. */
final class NodePrinter {
  private final OperandPrinter operands;

  NodePrinter(OperandPrinter operands) {
    this.operands = operands;
  }

  void node(StringBuilder out, MdNode node) {
    out.append(node.isDistinct() ? "distinct !" : "!").append(node.kind().keyword());
    if (node.kind() == MdKind.TUPLE) {
      out.append('{');
      for (int i = 0; i < node.size(); i++) {
        operands.metadata(i == 0 ? out : out.append(", "), node.operand(i));
      }
      out.append('}');
    } else if (node.kind() == MdKind.EXPRESSION) {
      out.append(expression(node));
    } else {
      fields(out.append('('), node);
      out.append(')');
    }
  }

  /** Operators have names only if the whole expression is well formed. */
  private static StringJoiner expression(MdNode node) {
    StringJoiner named = new StringJoiner(", ", "(", ")");
    StringJoiner plain = new StringJoiner(", ", "(", ")");
    boolean wellFormed = true;
    int nextOperator = 0;
    for (int i = 0; i < node.size(); i++) {
      long value = node.operand(i) instanceof MdNumber number ? number.value() : 0;
      plain.add(Long.toUnsignedString(value));
      named.add(i == nextOperator ? DebugSyntax.name("DW_OP_", value) : Long.toUnsignedString(value));
      if (i == nextOperator && value == DebugSyntax.OP_BIT_PIECE) {
        nextOperator += 3;
        wellFormed &= nextOperator == node.size();
      } else if (i == nextOperator) {
        nextOperator += value == DebugSyntax.OP_PLUS ? 2 : 1;
        wellFormed &= value == DebugSyntax.OP_PLUS || value == DebugSyntax.OP_DEREF;
      }
    }
    return wellFormed && nextOperator == node.size() ? named : plain;
  }

  private void fields(StringBuilder out, MdNode node) {
    MdKind kind = node.kind();
    String separator = "";
    for (String entry : DebugSyntax.printOrder(kind)) {
      boolean always = entry.endsWith("!");
      String name = always ? entry.substring(0, entry.length() - 1) : entry;
      always |= name.equals("arg") && node.number("tag") != DebugSyntax.TAG_AUTO_VARIABLE;
      int index = kind.indexOf(name);
      Metadata field = node.operand(index);
      if (!always && isDefault(kind, name, field)) {
        continue;
      }
      out.append(separator).append(name).append(": ");
      separator = ", ";
      if (field instanceof MdNumber number) {
        out.append(DebugSyntax.spell(name, number.value()));
      } else if (kind.fields().get(index).type() == MdKind.FieldType.STRING) {
        ByteStrings.appendQuoted(out, field instanceof MdString string ? string.value() : "");
      } else {
        operands.metadata(out, field);
      }
    }
  }

  private static boolean isDefault(MdKind kind, String name, @Nullable Metadata field) {
    return field == null
        || (field instanceof MdNumber number && number.value() == DebugSyntax.defaultValue(kind, name));
  }
}
