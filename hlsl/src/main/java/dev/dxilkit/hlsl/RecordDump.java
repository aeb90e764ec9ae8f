package dev.dxilkit.hlsl;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The structs of a source, as clang's {@code -fdump-record-layouts-canonical} prints them. */
final class RecordDump {
  /** The element of a struct's ordinary IR type that is a base or a filler, and so no field. */
  static final int NO_FIELD = -1;

  private static final Pattern LINE = Pattern.compile("^ *\\d+(:\\d+-\\d+)? \\| ( *)(.+)$", Pattern.MULTILINE);
  private static final Pattern DECLARATION =
      Pattern.compile("^Record: .* (?:struct|class)(?: (\\S+))? definition\\b", Pattern.MULTILINE);
  private static final Pattern IR_TYPE =
      Pattern.compile("^  LLVMType:.* = type <?\\{ (.*) \\}>?$", Pattern.MULTILINE);
  private static final Pattern UNNAMED = Pattern.compile("\\((?:unnamed|anonymous) .*?:\\d+:\\d+\\)");
  private static final Pattern ARGUMENTS = Pattern.compile("<[^<>]*>");
  private static final Pattern MATRIX = Pattern.compile("matrix_type\\((\\d+), (\\d+)\\)");

  private final Map<String, List<Struct>> structs = new HashMap<>();

  /** A field, or its elements if it is an array. Only a matrix has rows and columns. */
  record Field(int rows, int columns, boolean isTriple) {}

  /**
   * A struct or class.
   *
   * @param fields all fields, the inherited ones first
   * @param elements for each element of the struct's ordinary IR type, the position of its field; empty if not known
   */
  record Struct(List<Field> fields, List<Integer> elements, boolean hasBitField) {}

  /** Only a run that makes code prints {@code irTypes}, and only one that makes none prints all {@code layouts}. */
  RecordDump(String layouts, String irTypes) {
    Map<String, List<List<String>>> types = new HashMap<>();
    for (String record : irTypes.split("\\*\\*\\* Dumping IRgen Record Layout", -1)) {
      Matcher name = DECLARATION.matcher(record);
      Matcher type = IR_TYPE.matcher(record);
      if (name.find() && type.find()) {
        types.computeIfAbsent(Objects.requireNonNullElse(name.group(1), "anon"), key -> new ArrayList<>())
            .add(IrText.items(type.group(1)));
      }
    }
    for (String record : layouts.split("\\*\\*\\* Dumping AST Record Layout", -1)) {
      Matcher line = LINE.matcher(record);
      if (line.find()) {
        String type = plain(line.group(3)).replace(" (empty)", "");
        String name = type.substring(Math.max(type.lastIndexOf(' '), type.lastIndexOf(':')) + 1);
        structs.computeIfAbsent(name, key -> new ArrayList<>()).add(struct(line, types.getOrDefault(name, List.of())));
      }
    }
  }

  /** The structs with this name, which has no scope or template arguments, and is {@code anon} if there is none. */
  List<Struct> named(String name) {
    return structs.getOrDefault(name, List.of());
  }

  private static Struct struct(Matcher line, List<List<String>> irTypes) {
    List<Field> fields = new ArrayList<>();
    List<Integer> elements = new ArrayList<>();
    int bases = 0;
    boolean hasBitField = false;
    while (line.find()) {
      int depth = line.group(2).length() / 2;
      if (depth > bases + 1) {
        continue;
      }
      String text = plain(line.group(3));
      boolean isBase = text.contains(" (base)");
      bases = isBase ? depth : depth - 1;
      hasBitField |= line.group(1) != null;
      if (!isBase) {
        fields.add(field(text));
      }
      if (depth == 1 && !text.endsWith(" (empty)")) {
        elements.add(isBase ? NO_FIELD : fields.size() - 1);
      }
    }
    List<List<Integer>> filled = irTypes.stream().map(type -> withFillers(type, elements, fields))
        .filter(found -> !found.isEmpty()).distinct().toList();
    return new Struct(fields, filled.size() == 1 ? filled.getFirst() : List.of(), hasBitField);
  }

  /** Empty if the type is another struct's. clang gives a vector of three the room of four, and may fill the rest. */
  private static List<Integer> withFillers(List<String> irType, List<Integer> elements, List<Field> fields) {
    List<Integer> filled = new ArrayList<>();
    Iterator<Integer> rest = elements.iterator();
    for (String type : irType) {
      if (type.equals("i8") || type.endsWith(" x i8]")) {
        filled.add(NO_FIELD);
        continue;
      }
      if (!rest.hasNext()) {
        return List.of();
      }
      int field = rest.next();
      if (isTriple(type) != (field != NO_FIELD && fields.get(field).isTriple())) {
        return List.of();
      }
      filled.add(field);
    }
    return rest.hasNext() ? List.of() : filled;
  }

  /** Whether an IR type is a vector of three, or an array of them. */
  static boolean isTriple(String type) {
    return type.contains("<3 x ");
  }

  private static Field field(String text) {
    Matcher matrix = MATRIX.matcher(text);
    return matrix.find() ? new Field(Integer.parseInt(matrix.group(1)), Integer.parseInt(matrix.group(2)), false)
        : new Field(0, 0, text.contains("ext_vector_type(3)"));
  }

  private static String plain(String type) {
    String text = UNNAMED.matcher(type).replaceAll("anon");
    for (Matcher arguments = ARGUMENTS.matcher(text); arguments.find(); arguments.reset(text)) {
      text = arguments.replaceAll("");
    }
    return text;
  }
}
