package dev.dxilkit.spec.report;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.core.util.Separators;
import dev.dxilkit.spec.table.DxilVersion;
import dev.dxilkit.spec.table.Lowering;
import dev.dxilkit.spec.table.Op;
import dev.dxilkit.spec.table.OpAttribute;
import dev.dxilkit.spec.table.Operand;
import dev.dxilkit.spec.table.OperandEnum;
import dev.dxilkit.spec.table.OverloadSet;
import dev.dxilkit.spec.table.Stage;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** The JSON form of a table. {@code docs/specification.md} lists its keys. */
public final class OpJson {
  /** Goes up when a key changes its meaning or goes away, but not for a new key. */
  public static final int FORMAT_VERSION = 1;

  private OpJson() {}

  /** The document for these ops. */
  public static String write(List<Op> ops) {
    Map<String, Object> enums = new LinkedHashMap<>();
    for (OperandEnum enumeration : OperandEnum.usedBy(ops)) {
      Map<String, Object> members = new LinkedHashMap<>();
      enumeration.members().forEach(member -> members.put(member.name(), member.value()));
      enums.put(enumeration.name(), members);
    }
    Map<String, Object> document = new LinkedHashMap<>();
    document.put("formatVersion", FORMAT_VERSION);
    document.put("ops", ops.stream().map(OpJson::tree).toList());
    document.put("enums", enums);

    StringWriter text = new StringWriter();
    try (JsonGenerator json = new JsonFactory().createGenerator(text)) {
      Separators separators = Separators.createDefaultInstance().withObjectFieldValueSpacing(Separators.Spacing.AFTER)
          .withArrayEmptySeparator("").withObjectEmptySeparator("");
      DefaultIndenter indenter = new DefaultIndenter("  ", "\n");
      json.setPrettyPrinter(
          new DefaultPrettyPrinter(separators).withObjectIndenter(indenter).withArrayIndenter(indenter));
      write(json, document);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return text + "\n";
  }

  private static void write(JsonGenerator json, Object value) throws IOException {
    if (value instanceof Map<?, ?> object) {
      json.writeStartObject();
      for (Map.Entry<?, ?> entry : object.entrySet()) {
        json.writeFieldName(entry.getKey().toString());
        write(json, entry.getValue());
      }
      json.writeEndObject();
    } else if (value instanceof List<?> array) {
      json.writeStartArray();
      for (Object element : array) {
        write(json, element);
      }
      json.writeEndArray();
    } else {
      json.writeObject(value);
    }
  }

  /** One op's object, as new maps, lists, strings, numbers and booleans. */
  public static Map<String, Object> tree(Op op) {
    Map<String, Object> tree = new LinkedHashMap<>();
    tree.put("opcode", op.unsignedOpcode());
    tree.put("name", op.name());
    tree.put("aliases", op.aliases());
    tree.put("summary", op.summary());
    tree.put("table", op.isExperimental() ? "ExperimentalOps" : "CoreOps");
    tree.put("class", op.opClass().name());
    tree.put("function", op.opClass().functionName());
    tree.put("category", op.category());
    tree.put("overloads", overloads(op.overloads()));
    tree.put("memory", memory(op.attributes()));
    tree.put("shaderModel", op.since().shaderModel());
    DxilVersion linked = op.sinceWhenLinked();
    if (linked != null) {
      tree.put("shaderModelWhenLinked", linked.shaderModel());
    }
    tree.put("stages", stages(op.stages()));
    tree.put("result", op.result().spelling());
    tree.put("operands", op.operands().stream().map(OpJson::operand).toList());
    tree.put("versions", versions(op));
    tree.put("intrinsics", op.lowerings().stream().map(OpJson::lowering).toList());
    return tree;
  }

  private static Map<String, Object> operand(Operand operand) {
    Map<String, Object> tree = new LinkedHashMap<>();
    tree.put("name", operand.name());
    tree.put("type", operand.type().spelling());
    if (operand.constant()) {
      tree.put("constant", true);
    }
    if (operand.enumeration() != null) {
      tree.put("enum", operand.enumeration().name());
      if (operand.enumeration().flags()) {
        tree.put("flags", true);
      }
    }
    if (operand.max() != null) {
      tree.put("max", operand.max());
    }
    return tree;
  }

  private static Map<String, Object> lowering(Lowering lowering) {
    Map<String, Object> tree = new LinkedHashMap<>();
    tree.put("name", lowering.intrinsic());
    tree.put("operands", lowering.selectors().stream().map(OpJson::selector).toList());
    if (!lowering.members().isEmpty()) {
      tree.put("members", lowering.members());
    }
    return tree;
  }

  private static Map<String, Object> selector(Lowering.Selector selector) {
    return switch (selector) {
      case Lowering.Argument(int index) -> Map.of("argument", index);
      case Lowering.Constant constant -> Map.of("constant", constant.value());
      case Lowering.Lane(int index, int lane) -> new TreeMap<>(Map.of("argument", index, "lane", lane));
      case Lowering.Undefined() -> Map.of("undefined", true);
    };
  }

  private static List<Map<String, Object>> versions(Op op) {
    List<Map<String, Object>> versions = new ArrayList<>();
    Map<String, Object> previous = Map.of();
    for (DxilVersion version : op.milestones()) {
      Map<String, Object> state = new LinkedHashMap<>();
      state.put("available", op.isAvailableIn(version));
      if (op.isAvailableIn(version)) {
        state.put("overloads", overloads(op.overloadsIn(version)));
        state.put("stages", stages(op.stagesIn(version)));
        state.put("memory", memory(op.attributesIn(version)));
      }
      if (!state.equals(previous)) {
        Map<String, Object> entry = new LinkedHashMap<>(Map.of("shaderModel", version.shaderModel()));
        entry.putAll(state);
        versions.add(entry);
      }
      previous = state;
    }
    return versions;
  }

  private static String overloads(List<OverloadSet> dimensions) {
    return dimensions.isEmpty() ? "v" : String.join(",", dimensions.stream().map(OverloadSet::spelling).toList());
  }

  private static String memory(Set<OpAttribute> attributes) {
    return String.join(",", attributes.stream().map(OpAttribute::abbreviation).toList());
  }

  /** An empty list means all stages, so an op that never had one gets the schema's word for none. */
  private static List<String> stages(Collection<Stage> stages) {
    if (stages.isEmpty()) {
      return List.of("removed");
    }
    return stages.size() == Stage.values().length ? List.of() : stages.stream().map(Stage::spelling).sorted().toList();
  }
}
