package dev.dxilkit.tablegen.print;

import dev.dxilkit.tablegen.model.Database;
import dev.dxilkit.tablegen.model.Lineage;
import dev.dxilkit.tablegen.model.Node;
import dev.dxilkit.tablegen.model.RecordNode;
import dev.dxilkit.tablegen.model.RecordText;
import dev.dxilkit.tablegen.model.Shape;
import dev.dxilkit.tablegen.model.Template;
import java.io.OutputStream;
import java.util.HashMap;
import java.util.Map;

/** {@code --print-records}. */
public final class RecordsPrinter {
  /** The printing order of a shape, and the last line printed for each field. Most values repeat from def to def. */
  private static final class Layout {
    final Shape shape;
    final int[] order;
    final Node[] values;
    final String[] lines;

    Layout(Shape shape) {
      this.shape = shape;
      order = RecordText.fieldOrder(shape);
      values = new Node[order.length];
      lines = new String[order.length];
    }
  }

  private final Output output;
  private final Map<Shape, Layout> layouts = new HashMap<>();
  private final Map<Lineage, String> openings = new HashMap<>();

  private RecordsPrinter(OutputStream stream) {
    output = new Output(stream);
  }

  public static void print(Database database, OutputStream stream) {
    new RecordsPrinter(stream).print(database);
  }

  private void print(Database database) {
    StringBuilder out = output.text;
    out.append("------------- Classes -----------------\n");
    for (Template template : database.sortedClasses()) {
      RecordText.print(out.append("class "), template.body, template.parameters());
      output.drain();
    }
    out.append("------------- Defs -----------------\n");
    for (RecordNode def : database.sortedDefs()) {
      printDef(out, def);
      output.drain();
    }
    output.flush();
  }

  private void printDef(StringBuilder out, RecordNode def) {
    def.print(out.append("def "));
    String opening = openings.get(def.lineage());
    if (opening == null) {
      int start = out.length();
      RecordText.printOpening(out, def.lineage());
      openings.put(def.lineage(), out.substring(start));
    } else {
      out.append(opening);
    }
    Layout layout = layouts.computeIfAbsent(def.shape(), Layout::new);
    Node[] values = def.values();
    for (int position : layout.order) {
      if (layout.values[position] == values[position]) {
        out.append(layout.lines[position]);
      } else {
        int start = out.length();
        RecordText.printLine(out, layout.shape.slot(position), values[position]);
        layout.values[position] = values[position];
        layout.lines[position] = out.substring(start);
      }
    }
    out.append("}\n");
  }
}
