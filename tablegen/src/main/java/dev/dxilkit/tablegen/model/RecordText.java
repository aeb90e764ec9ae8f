package dev.dxilkit.tablegen.model;

import java.util.List;

/** Spells records as {@code --print-records} and {@code !repr} do. */
public final class RecordText {
  private RecordText() {}

  /** Appends a whole def. */
  public static void print(TextBuffer out, RecordNode record) {
    record.print(out);
    out.append(opening(record.lineage()));
    for (int position : fieldOrder(record.shape())) {
      printLine(out, record.shape().slot(position), record.values()[position]);
    }
    out.append("}\n");
  }

  /** Appends the name of a record, and the template arguments of a class. */
  public static void printName(TextBuffer out, RecordNode record, List<Parameter> parameters) {
    record.print(out);
    if (parameters.isEmpty()) {
      return;
    }
    for (int i = 0; i < parameters.size(); i++) {
      printParameter(out.append(i == 0 ? "<" : ", "), parameters.get(i));
    }
    out.append('>');
  }

  /** The rest of the first line, after the name. */
  public static String opening(Lineage lineage) {
    TextBuffer out = new TextBuffer().append(lineage.parents().isEmpty() ? " {" : " {\t//");
    for (Template superclass : lineage.superclasses()) {
      out.append(' ').append(superclass.name);
    }
    return out.append('\n').toString();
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
  public static void printLine(TextBuffer out, Slot slot, Node value) {
    printField(out.append(' ').append(' '), slot, value);
    out.append(';').append('\n');
  }

  public static void printField(TextBuffer out, Slot slot, Node value) {
    printDeclaration(slot.loose() ? out.append("field ") : out, slot.type(), slot.name(), value);
  }

  public static void printParameter(TextBuffer out, Parameter parameter) {
    printDeclaration(out, parameter.variable.type, parameter.variable.name, parameter.fallback());
  }

  private static void printDeclaration(TextBuffer out, Type type, Symbol name, Node value) {
    boolean code = type == Type.STRING && value instanceof StringNode string && string.code;
    out.append(code ? "code" : type.toString()).append(' ').append(name.text).append(' ').append('=').append(' ');
    value.print(out);
  }
}
