package dev.dxilkit.tablegen.print;

import dev.dxilkit.tablegen.model.Database;
import dev.dxilkit.tablegen.model.DeepStack;
import dev.dxilkit.tablegen.model.Lineage;
import dev.dxilkit.tablegen.model.Node;
import dev.dxilkit.tablegen.model.Parameter;
import dev.dxilkit.tablegen.model.RecordNode;
import dev.dxilkit.tablegen.model.RecordText;
import dev.dxilkit.tablegen.model.Shape;
import dev.dxilkit.tablegen.model.Template;
import dev.dxilkit.tablegen.model.TextBuffer;
import java.io.OutputStream;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Future;

/** {@code --print-records}. */
public final class RecordsPrinter {
  /**
   * The last def of one shape that was printed, and the text of its fields. Defs of a shape share most of their values,
   * so most lines are copied from here, many at a time.
   */
  private static final class Previous {
    final int[] order;
    /** Where the line of each field starts in {@code text}, in printing order, and where the last ends. */
    final int[] starts;
    final TextBuffer text = new TextBuffer();
    Node[] values;

    Previous(Shape shape) {
      order = RecordText.fieldOrder(shape);
      starts = new int[order.length + 1];
      values = new Node[order.length];
    }
  }

  /** How many bytes of earlier text are kept before all are dropped. */
  private static final int KEPT_BYTES = 16 << 20;

  private final Output output;
  private final TextBuffer out;
  private final Map<Shape, Previous> previous = new IdentityHashMap<>();
  private final Map<Lineage, String> openings = new IdentityHashMap<>();
  private long kept;

  private RecordsPrinter(OutputStream stream) {
    output = new Output(stream);
    out = output.text;
  }

  public static void print(Database database, OutputStream stream) {
    new RecordsPrinter(stream).print(database);
  }

  private void print(Database database) {
    Future<List<RecordNode>> defs = DeepStack.start(database::sortedDefs);
    out.append("------------- Classes -----------------\n");
    for (Template template : database.sortedClasses()) {
      printRecord("class ", template.body, template.parameters());
    }
    out.append("------------- Defs -----------------\n");
    for (RecordNode def : DeepStack.join(defs)) {
      printRecord("def ", def, List.of());
    }
    output.flush();
  }

  private void printRecord(String keyword, RecordNode record, List<Parameter> parameters) {
    RecordText.printName(out.append(keyword), record, parameters);
    String opening = openings.get(record.lineage());
    if (opening == null) {
      opening = RecordText.opening(record.lineage());
      openings.put(record.lineage(), opening);
      kept += opening.length();
    }
    out.append(opening);
    Previous last = previous.get(record.shape());
    if (last == null) {
      last = new Previous(record.shape());
      previous.put(record.shape(), last);
    }
    printFields(record, last);
    out.append('}').append('\n');
    output.drain();
    if (kept > KEPT_BYTES) {
      previous.clear();
      openings.clear();
      kept = 0;
    }
  }

  private void printFields(RecordNode record, Previous last) {
    int[] order = last.order;
    int[] starts = last.starts;
    Node[] values = record.values();
    Node[] oldValues = last.values;
    int base = out.length();
    int line = 0;
    while (line < order.length) {
      int copyFrom = starts[line];
      int shift = out.length() - base - copyFrom;
      while (line < order.length && values[order[line]] == oldValues[order[line]]) {
        starts[line++] += shift;
      }
      if (starts[line] > copyFrom) {
        out.append(last.text.bytes(), copyFrom, starts[line]);
      }
      if (line < order.length) {
        starts[line] = out.length() - base;
        RecordText.printLine(out, record.shape().slot(order[line]), values[order[line]]);
        line++;
      }
    }
    starts[line] = out.length() - base;
    kept += Math.max(0, starts[line] - last.text.length());
    last.values = values;
    last.text.truncate(0);
    last.text.append(out.bytes(), base, out.length());
  }
}
