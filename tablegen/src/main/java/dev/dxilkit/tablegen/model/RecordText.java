package dev.dxilkit.tablegen.model;

import java.util.List;

/** Spells records as {@code --print-records} and {@code !repr} do. */
public final class RecordText {
  private RecordText() {}

  /** Appends a whole record, with the template arguments of a class. */
  public static void print(StringBuilder out, RecordNode record, List<Parameter> parameters) {
    record.print(out);
    for (int i = 0; i < parameters.size(); i++) {
      out.append(i == 0 ? "<" : ", ");
      printParameter(out, parameters.get(i));
    }
    if (!parameters.isEmpty()) {
      out.append('>');
    }
    printOpening(out, record.lineage());
    for (int position : fieldOrder(record.shape())) {
      printLine(out, record.shape().slot(position), record.values()[position]);
    }
    out.append("}\n");
  }

  /** Appends the rest of the first line, after the name. */
  public static void printOpening(StringBuilder out, Lineage lineage) {
    out.append(lineage.parents().isEmpty() ? " {" : " {\t//");
    for (Template superclass : lineage.superclasses()) {
      out.append(' ').append(superclass.name);
    }
    out.append('\n');
  }

  /** The positions of the fields in printing order: those declared with {@code field} come first. */
  public static int[] fieldOrder(Shape shape) {
    int[] order = new int[shape.size()];
    int next = 0;
    for (int pass = 0; pass < 2; pass++) {
      for (int i = 0; i < order.length; i++) {
        if (shape.slot(i).loose() == (pass == 0)) {
          order[next++] = i;
        }
      }
    }
    return order;
  }

  /** Appends a field's line. */
  public static void printLine(StringBuilder out, Slot slot, Node value) {
    out.append("  ");
    printField(out, slot, value);
    out.append(";\n");
  }

  public static void printField(StringBuilder out, Slot slot, Node value) {
    printDeclaration(out.append(slot.loose() ? "field " : ""), slot.type(), slot.name(), value);
  }

  public static void printParameter(StringBuilder out, Parameter parameter) {
    printDeclaration(out, parameter.variable.type, parameter.variable.name, parameter.fallback());
  }

  private static void printDeclaration(StringBuilder out, Type type, Symbol name, Node value) {
    boolean code = type == Type.STRING && value instanceof StringNode string && string.code;
    out.append(code ? "code" : type.toString()).append(' ').append(name.text).append(" = ");
    value.print(out);
  }
}
