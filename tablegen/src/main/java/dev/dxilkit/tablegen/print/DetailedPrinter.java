package dev.dxilkit.tablegen.print;

import dev.dxilkit.diagnostics.Place;
import dev.dxilkit.tablegen.model.Database;
import dev.dxilkit.tablegen.model.Node;
import dev.dxilkit.tablegen.model.Parameter;
import dev.dxilkit.tablegen.model.RecordNode;
import dev.dxilkit.tablegen.model.RecordText;
import dev.dxilkit.tablegen.model.Template;
import dev.dxilkit.tablegen.model.Text;
import dev.dxilkit.tablegen.model.TextBuffer;
import java.io.OutputStream;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** {@code --print-detailed-records}. */
public final class DetailedPrinter {
  private static final String RULE = "--------------------";

  private DetailedPrinter() {}

  public static void print(String file, Database database, OutputStream stream) {
    Output output = new Output(stream);
    TextBuffer out = output.text;
    out.append("DETAILED RECORDS for file ").append(Text.encode(file.equals("<stdin>") ? "-" : file)).append('\n');
    heading(out, "Global Variables", database.globals.size());
    out.append('\n');
    for (Map.Entry<String, Node> global : new TreeMap<>(database.globals).entrySet()) {
      out.append(global.getKey()).append(" = ").append(global.getValue().toString()).append('\n');
      output.drain();
    }
    heading(out, "Classes", database.classes.size());
    for (Template template : database.sortedClasses()) {
      title(out, template.body);
      out.append(template.parameters().isEmpty() ? "  Template args: (none)\n" : "  Template args:\n");
      for (Parameter parameter : template.parameters()) {
        RecordText.printParameter(out.append("    "), parameter);
        endLine(out, parameter.place);
      }
      body(out, template.body, !template.parameters().isEmpty());
      output.drain();
    }
    heading(out, "Records", database.defs().size());
    for (RecordNode def : database.sortedDefs()) {
      title(out, def);
      defms(out, def.places());
      body(out, def, false);
      output.drain();
    }
    output.flush();
  }

  private static void heading(TextBuffer out, String title, int count) {
    out.append('\n' + RULE + ' ').append(title).append(" (").append(count).append(") " + RULE + '\n');
  }

  private static void title(TextBuffer out, RecordNode record) {
    String name = record.name().unquoted();
    endLine(out.append('\n').append(name.isEmpty() ? "\"\"" : name), record.place());
  }

  private static void endLine(TextBuffer out, Place place) {
    out.append("  |").append(Output.brief(place)).append("|\n");
  }

  private static void defms(TextBuffer out, List<Place> places) {
    if (places.size() > 1) {
      out.append("  Defm sequence:");
      for (Place place : places.reversed()) {
        out.append(" |").append(Output.brief(place)).append('|');
      }
      out.append('\n');
    }
  }

  private static void body(TextBuffer out, RecordNode record, boolean hasParameters) {
    List<Template> parents = record.lineage().parents();
    out.append(parents.isEmpty() ? "  Superclasses: (none)" : "  Superclasses:");
    for (Template superclass : record.lineage().superclasses()) {
      out.append(' ').append(parents.contains(superclass) ? superclass.name : "(" + superclass.name + ")");
    }
    Place[] places = record.fieldPlaces();
    out.append(places.length == 0 && !hasParameters ? "\n  Fields: (none)\n" : "\n  Fields:\n");
    for (int i = 0; i < places.length; i++) {
      RecordText.printField(out.append("    "), record.shape().slot(i), record.values()[i]);
      endLine(out, places[i]);
    }
  }
}
