package dev.dxilkit.tablegen.print;

import dev.dxilkit.tablegen.model.BitOf;
import dev.dxilkit.tablegen.model.BitsNode;
import dev.dxilkit.tablegen.model.Composite;
import dev.dxilkit.tablegen.model.DagNode;
import dev.dxilkit.tablegen.model.Database;
import dev.dxilkit.tablegen.model.ListNode;
import dev.dxilkit.tablegen.model.Node;
import dev.dxilkit.tablegen.model.NumberNode;
import dev.dxilkit.tablegen.model.RecordNode;
import dev.dxilkit.tablegen.model.Rejection;
import dev.dxilkit.tablegen.model.Slot;
import dev.dxilkit.tablegen.model.StringNode;
import dev.dxilkit.tablegen.model.Template;
import dev.dxilkit.tablegen.model.Text;
import dev.dxilkit.tablegen.model.TextBuffer;
import dev.dxilkit.tablegen.model.Variable;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/** {@code --dump-json}. Like LLVM's, the text has no spaces and sorts the keys of each object by their bytes. */
public final class JsonPrinter {
  private static final String INSTANCES = "!instanceof";
  private static final String VERSION = "!tablegen_json_version";

  private final Database database;
  private final Output output;
  private final TextBuffer out;

  private JsonPrinter(Database database, OutputStream stream) {
    this.database = database;
    output = new Output(stream);
    out = output.text;
  }

  public static void print(Database database, OutputStream stream) {
    new JsonPrinter(database, stream).print();
  }

  private void print() {
    Set<String> keys = new TreeSet<>(database.defNames());
    for (String reserved : List.of(INSTANCES, VERSION)) {
      RecordNode clash = database.def(reserved);
      if (clash != null) {
        throw new Rejection("JSON cannot hold a def named '" + reserved + "': the format uses that key").in(clash);
      }
      keys.add(reserved);
    }
    out.append('{');
    for (String key : keys) {
      key(key);
      RecordNode def = database.def(key);
      if (def != null) {
        def(def);
      } else if (key.equals(INSTANCES)) {
        instances();
      } else {
        out.append(1);
      }
      out.append(',');
    }
    close('}');
    out.append('\n');
    output.flush();
  }

  private void instances() {
    Map<Template, List<String>> members = new HashMap<>();
    for (RecordNode def : database.sortedDefs()) {
      for (Template superclass : def.lineage().superclasses()) {
        members.computeIfAbsent(superclass, unused -> new ArrayList<>()).add(def.name().unquoted());
      }
    }
    out.append('{');
    for (Template template : database.sortedClasses()) {
      strings(template.name, members.getOrDefault(template, List.of()));
    }
    close('}');
  }

  private void def(RecordNode def) {
    Map<String, Node> fields = new TreeMap<>();
    List<String> loose = new ArrayList<>();
    for (int i = 0; i < def.shape().size(); i++) {
      Slot slot = def.shape().slot(i);
      fields.put(slot.name().text, def.values()[i]);
      if (slot.loose()) {
        loose.add(slot.name().text);
      }
    }
    out.append("{\"!anonymous\":").append(String.valueOf(def.anonymous)).append(',');
    strings("!fields", loose);
    strings("!locs", def.places().stream().map(Output::brief).toList());
    member("!name", def.name().unquoted());
    strings("!superclasses", Template.names(def.lineage().superclasses()));
    for (Map.Entry<String, Node> field : fields.entrySet()) {
      key(field.getKey());
      value(field.getValue());
      out.append(',');
    }
    close('}');
  }

  private void value(Node value) {
    if (value.isUnset()) {
      out.append("null");
    } else if (value instanceof NumberNode number) {
      out.append(number.value);
    } else if (value instanceof StringNode string) {
      string(string.text);
    } else if (value instanceof ListNode || value instanceof BitsNode) {
      out.append('[');
      for (Node part : ((Composite) value).parts) {
        value(part);
        out.append(',');
      }
      close(']');
    } else {
      object(value);
    }
  }

  private void object(Node value) {
    out.append('{');
    String variable = null;
    switch (value) {
      case RecordNode def -> {
        member("def", def.name().unquoted());
        member("kind", "def");
      }
      case DagNode dag -> dag(dag);
      case Variable whole -> {
        member("kind", "var");
        variable = whole.name.text;
      }
      case BitOf bit when bit.source instanceof Variable source -> {
        out.append("\"index\":").append(bit.index).append(',');
        member("kind", "varbit");
        variable = source.name.text;
      }
      default -> member("kind", "complex");
    }
    member("printable", value.toString());
    if (variable != null) {
      member("var", variable);
    }
    close('}');
  }

  private void dag(DagNode dag) {
    out.append("\"args\":[");
    for (int i = 0; i < dag.size(); i++) {
      out.append('[');
      value(dag.parts[i]);
      out.append(',');
      value(dag.names[i]);
      out.append("],");
    }
    close(']');
    out.append(',');
    member("kind", "dag");
    if (dag.operatorName() instanceof StringNode name) {
      member("name", name.text);
    }
    key("operator");
    value(dag.operator());
    out.append(',');
  }

  private void strings(String key, List<String> strings) {
    key(key);
    out.append('[');
    for (String text : strings) {
      string(text);
      out.append(',');
    }
    close(']');
    out.append(',');
  }

  private void member(String key, String text) {
    key(key);
    string(text);
    out.append(',');
  }

  private void key(String key) {
    output.drain();
    string(key);
    out.append(':');
  }

  /** Every item is followed by a comma, and the last one's is dropped here. */
  private void close(char bracket) {
    if (out.bytes()[out.length() - 1] == ',') {
      out.truncate(out.length() - 1);
    }
    out.append(bracket);
  }

  private void string(String bytes) {
    String text = bytes;
    for (int i = 0; i < bytes.length(); i++) {
      if (bytes.charAt(i) >= 0x80) {
        // The round trip replaces what is not UTF-8.
        text = Text.encode(Text.decode(bytes));
        break;
      }
    }
    out.append('"');
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      switch (c) {
        case '"', '\\' -> out.append('\\').append(c);
        case '\t' -> out.append("\\t");
        case '\n' -> out.append("\\n");
        case '\r' -> out.append("\\r");
        default -> {
          if (c < ' ') {
            out.append(c < 0x10 ? "\\u000" : "\\u00").append(Integer.toHexString(c));
          } else {
            out.append(c);
          }
        }
      }
    }
    out.append('"');
  }
}
