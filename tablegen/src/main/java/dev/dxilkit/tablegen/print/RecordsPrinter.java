package dev.dxilkit.tablegen.print;

import dev.dxilkit.diagnostics.DeepStack;
import dev.dxilkit.tablegen.model.Database;
import dev.dxilkit.tablegen.model.Lineage;
import dev.dxilkit.tablegen.model.Parameter;
import dev.dxilkit.tablegen.model.RecordNode;
import dev.dxilkit.tablegen.model.RecordText;
import dev.dxilkit.tablegen.model.Rejection;
import dev.dxilkit.tablegen.model.Template;
import dev.dxilkit.tablegen.model.TextBuffer;
import java.io.OutputStream;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Future;

/** {@code --print-records}. */
public final class RecordsPrinter {
  private static final int DEFS_IN_A_PIECE = 256;
  private static final int LONGEST_KEPT_OPENING = 1 << 10;

  private final Output output;
  private final FieldLines fields = new FieldLines();
  private final Map<Lineage, String> openings = new HashMap<>();

  private RecordsPrinter(Output output) {
    this.output = output;
  }

  public static void print(Database database, OutputStream stream) {
    Future<List<RecordNode>> sorting = DeepStack.start(database::sortedDefs);
    new RecordsPrinter(new Output(stream)).printClasses(database.sortedClasses());
    List<RecordNode> defs = DeepStack.join(sorting);
    OrderedOutput.run(stream, Math.ceilDiv(defs.size(), DEFS_IN_A_PIECE), output -> {
      RecordsPrinter printer = new RecordsPrinter(output);
      return piece -> printer.printDefs(defs, piece * DEFS_IN_A_PIECE);
    });
  }

  private void printClasses(List<Template> classes) {
    output.text.append("------------- Classes -----------------\n");
    for (Template template : classes) {
      print("class ", template.body, template.parameters());
    }
    output.text.append("------------- Defs -----------------\n");
    output.flush();
  }

  private void printDefs(List<RecordNode> defs, int first) {
    int end = Math.min(first + DEFS_IN_A_PIECE, defs.size());
    for (int i = first; i < end; i++) {
      print("def ", defs.get(i), List.of());
    }
  }

  private void print(String keyword, RecordNode record, List<Parameter> parameters) {
    TextBuffer out = output.text;
    try {
      RecordText.printName(out.append(keyword), record, parameters);
      fields.print(out.append(opening(record.lineage())), record);
      out.append('}').append('\n');
    } catch (Rejection rejection) {
      throw rejection.in(record);
    }
    output.drain();
  }

  private String opening(Lineage lineage) {
    String opening = openings.get(lineage);
    if (opening == null) {
      opening = RecordText.opening(lineage);
      if (opening.length() <= LONGEST_KEPT_OPENING) {
        openings.put(lineage, opening);
      }
    }
    return opening;
  }
}
