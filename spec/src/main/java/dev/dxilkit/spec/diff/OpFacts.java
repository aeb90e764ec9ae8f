package dev.dxilkit.spec.diff;

import dev.dxilkit.diagnostics.DiagnosticException;
import dev.dxilkit.spec.table.OpAttribute;
import dev.dxilkit.spec.table.OverloadSet;
import dev.dxilkit.spec.table.Scalar;
import dev.dxilkit.spec.table.Stage;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.TreeSet;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * What one side says of an op, with each property in a form that is equal whenever the meaning is.
 *
 * @param properties only those that this side states
 * @param versions how many entries its list of versions has
 */
record OpFacts(long opcode, String name, List<String> aliases, Map<String, String> properties, int versions) {
  static final String BY_VERSION = "by version";

  boolean answersTo(String other) {
    return name.equals(other) || aliases.contains(other);
  }

  /**
   * Reads an op's JSON object.
   *
   * @throws DiagnosticException with no place, if a key has the wrong kind of value
   */
  static OpFacts of(Map<?, ?> op) {
    if (!(op.get("opcode") instanceof Long opcode) || opcode >>> Integer.SIZE != 0) {
      throw new DiagnosticException("an op needs an 'opcode' from 0 to 2^32 - 1");
    }
    Map<String, String> properties = new LinkedHashMap<>();
    for (String key : List.of("class", "function", "table", "result")) {
      put(properties, key, op.get(key), value -> string(value, key));
    }
    put(properties, "operand names", op.get("operands"), value -> ofOperands(value, "name"));
    put(properties, "operand types", op.get("operands"), value -> ofOperands(value, "type"));
    if (properties.containsKey("operand types")) {
      put(properties, "operand rules", op.get("operands"), OpFacts::operandRules);
      List<Map<?, ?>> operands = objects(op.get("operands"), "operands");
      for (int i = 0; i < operands.size(); i++) {
        put(properties, "enum of operand " + i, operands.get(i).get("enum"), value -> string(value, "enum"));
      }
    }
    put(properties, "overloads", op.get("overloads"), OpFacts::overloads);
    put(properties, "stages", op.get("stages"), OpFacts::stages);
    put(properties, "attributes", op.get("memory"), OpFacts::attributes);
    put(properties, "shader model", op.get("shaderModel"), value -> string(value, "shaderModel"));
    // The key is left out where there is no such model, so only a table with all other facts can be said to lack it.
    if (op.containsKey("table")) {
      Object linked = op.get("shaderModelWhenLinked");
      properties.put("shader model when linked", linked == null ? "none" : string(linked, "shaderModelWhenLinked"));
    }
    put(properties, BY_VERSION, op.get("versions"), OpFacts::byVersion);
    put(properties, "intrinsics", op.get("intrinsics"), OpFacts::intrinsics);
    return new OpFacts(opcode, string(op.get("name"), "name"),
        op.containsKey("aliases") ? strings(op.get("aliases"), "aliases") : List.of(), properties,
        op.get("versions") instanceof List<?> versions ? versions.size() : 1);
  }

  private static void put(
      Map<String, String> properties, String property, @Nullable Object value,
      Function<Object, @Nullable String> form) {
    String text = value == null ? null : form.apply(value);
    if (text != null) {
      properties.put(property, text);
    }
  }

  /** Null if an operand lacks the key. */
  private static @Nullable String ofOperands(Object operands, String key) {
    StringJoiner text = new StringJoiner(", ", "(", ")");
    for (Map<?, ?> operand : objects(operands, "operands")) {
      if (!operand.containsKey(key)) {
        return null;
      }
      text.add(string(operand.get(key), key));
    }
    return text.toString();
  }

  private static String operandRules(Object value) {
    List<String> rules = new ArrayList<>();
    List<Map<?, ?>> operands = objects(value, "operands");
    for (int i = 0; i < operands.size(); i++) {
      Map<?, ?> operand = operands.get(i);
      String rule = (Boolean.TRUE.equals(operand.get("constant")) ? " constant" : "")
          + (operand.containsKey("max") ? " at most " + operand.get("max") : "");
      if (!rule.isEmpty()) {
        rules.add("operand " + i + ":" + rule);
      }
    }
    return orNone(rules);
  }

  private static String overloads(@Nullable Object value) {
    String spelling = string(value, "overloads");
    if (spelling.equals("v")) {
      return "none";
    }
    if (!spelling.matches("[hfd18wiluo<,]+")) {
      throw new DiagnosticException("'" + spelling + "' does not spell overloads");
    }
    List<OverloadSet> dimensions = new ArrayList<>();
    for (String dimension : spelling.split(",", -1)) {
      String[] halves = (dimension + "<").split("<", -1);
      dimensions.add(
          new OverloadSet(scalars(halves[0]), scalars(halves[1]), halves[0].contains("u"), halves[0].contains("o")));
    }
    return OverloadSet.describe(dimensions);
  }

  private static List<Scalar> scalars(String letters) {
    return Arrays.stream(Scalar.values()).filter(scalar -> letters.indexOf(scalar.letter()) >= 0).toList();
  }

  private static String stages(@Nullable Object value) {
    Set<String> stages = new TreeSet<>(strings(value, "stages"));
    boolean all = stages.equals(Set.copyOf(Arrays.stream(Stage.values()).map(Stage::spelling).toList()));
    return stages.isEmpty() || all ? "all" : String.join(", ", stages);
  }

  private static String attributes(@Nullable Object value) {
    Set<String> names = new TreeSet<>(Arrays.asList(string(value, "memory").split(",", -1)));
    names.remove("");
    for (OpAttribute attribute : OpAttribute.values()) {
      if (names.remove(attribute.abbreviation())) {
        names.add(attribute.keyword());
      }
    }
    return orNone(names);
  }

  private static String byVersion(Object value) {
    StringJoiner text = new StringJoiner("; ");
    for (Map<?, ?> version : objects(value, "versions")) {
      String state = Boolean.FALSE.equals(version.get("available"))
          ? "not available"
          : "overloads (" + overloads(version.get("overloads")) + "), stages (" + stages(version.get("stages"))
              + "), attributes (" + attributes(version.get("memory")) + ")";
      text.add("from " + string(version.get("shaderModel"), "shaderModel") + " " + state);
    }
    return text.toString();
  }

  private static String intrinsics(Object value) {
    Set<String> intrinsics = new TreeSet<>();
    for (Map<?, ?> intrinsic : objects(value, "intrinsics")) {
      StringJoiner text = new StringJoiner(", ", string(intrinsic.get("name"), "name") + "(", ")");
      for (Map<?, ?> operand : objects(intrinsic.get("operands"), "operands")) {
        String lane = operand.containsKey("lane") ? " lane " + operand.get("lane") : "";
        String constant = operand.containsKey("undefined") ? "undef" : "" + operand.get("constant");
        text.add(operand.containsKey("argument") ? "argument " + operand.get("argument") + lane : constant);
      }
      intrinsics.add(text + (intrinsic.containsKey("members") ? " members " + intrinsic.get("members") : ""));
    }
    return orNone(intrinsics);
  }

  private static String orNone(Iterable<String> items) {
    return items.iterator().hasNext() ? String.join(", ", items) : "none";
  }

  private static String string(@Nullable Object value, String key) {
    if (!(value instanceof String text)) {
      throw new DiagnosticException("'" + key + "' needs a string");
    }
    return text;
  }

  private static List<String> strings(@Nullable Object value, String key) {
    return array(value, key).stream().map(element -> string(element, key)).toList();
  }

  private static List<Map<?, ?>> objects(@Nullable Object value, String key) {
    List<Map<?, ?>> objects = new ArrayList<>();
    for (Object element : array(value, key)) {
      if (!(element instanceof Map<?, ?> object)) {
        throw new DiagnosticException("'" + key + "' needs objects");
      }
      objects.add(object);
    }
    return objects;
  }

  private static List<?> array(@Nullable Object value, String key) {
    if (!(value instanceof List<?> array)) {
      throw new DiagnosticException("'" + key + "' needs an array");
    }
    return array;
  }
}
