package dev.dxilkit.hlsl;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.dxilkit.hlsl.RecordDump.Field;
import dev.dxilkit.hlsl.RecordDump.Struct;
import java.net.URLDecoder;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The types by which clang 22's IR lays out constant buffers and the structs in them, each tied to its source. */
final class BufferTypes {
  private static final String BUFFER = "__cblayout_";
  private static final String PADDING = "target(\"dx.Padding\"";
  private static final Pattern DEFINITION =
      Pattern.compile("^(%(?!\"?(?:struct|class|union)\\.)\\S+|%\"\\(anon[^\"]+\") = type <\\{ (.*) \\}>$",
          Pattern.MULTILINE);
  private static final Pattern NAME = Pattern.compile("%(?:\"[^\"]+\"|[\\w.$]+)");
  /** An array of scalars has padded elements, so this is a matrix. */
  private static final Pattern MATRIX = Pattern.compile("\\[(\\d+) x (half|float|double|i\\d+)\\]");

  private final Map<String, Definition> definitions = new HashMap<>();
  /** The names of the structs that are members of others. */
  private final Set<String> held = new HashSet<>();
  private @Nullable String withBitFields;

  /** {@code source} is null if the dump has no one struct that fits. */
  private record Definition(List<String> elements, List<Integer> members, @Nullable Struct source) {}

  BufferTypes(String ir, RecordDump dump) {
    for (Matcher type = DEFINITION.matcher(ir); type.find();) {
      List<String> elements = IrText.items(type.group(2));
      NAME.matcher(type.group(2)).results().forEach(name -> held.add(sourceName(name.group())));
      // HLSL has no bytes, so these are the spare members.
      elements.replaceAll(element -> element.equals("i8") ? PADDING + ", 1)" : element);
      List<Integer> members =
          IntStream.range(0, elements.size()).filter(i -> !elements.get(i).startsWith(PADDING)).boxed().toList();
      List<Struct> sources = dump.named(sourceName(type.group(1))).stream()
          .filter(struct -> fits(struct.fields(), members.stream().map(elements::get).toList())).distinct().toList();
      if (sources.stream().anyMatch(Struct::hasBitField)) {
        withBitFields = sourceName(type.group(1));
      }
      definitions.put(type.group(1),
          new Definition(elements, members, sources.size() == 1 ? sources.getFirst() : null));
    }
  }

  /** Whether a constant buffer has a struct, or a matrix whose size does not tell its shape. */
  static boolean mayBeWrongIn(String ir) {
    return !ir.contains("\"dx.Layout\"") && DEFINITION.matcher(ir).results()
        .anyMatch(type -> type.group(1).contains(BUFFER) && (type.group(2).contains("%")
            || MATRIX.matcher(type.group(2)).results().anyMatch(size -> !isSquare(Integer.parseInt(size.group(1))))));
  }

  private static boolean isSquare(int scalars) {
    return scalars == 9 || scalars == 16;
  }

  /** The name of a type without its quotes, escapes, scopes and number. */
  static String sourceName(String type) {
    String name = type.substring(1).replace("\"", "").replaceFirst("^.*::", "").replaceFirst("\\.\\d+$", "");
    return URLDecoder.decode(name.replace('\\', '%'), UTF_8);
  }

  /** Tells apart the structs of one name, such as a template's. */
  private static boolean fits(List<Field> fields, List<String> members) {
    return fields.size() == members.size() && IntStream.range(0, fields.size()).allMatch(i -> {
      Field field = fields.get(i);
      Matcher matrix = MATRIX.matcher(members.get(i));
      int scalars = matrix.find() ? Integer.parseInt(matrix.group(1)) : 0;
      boolean mayBeArrayOfOne = scalars == 1 && field.rows() == 0;
      return (mayBeArrayOfOne || scalars == field.rows() * field.columns())
          && field.isTriple() == RecordDump.isTriple(members.get(i));
    });
  }

  /** The name of a struct with bit-fields, to each of which clang gives a word of its own; null if there is none. */
  @Nullable
  String withBitFields() {
    return withBitFields;
  }

  boolean has(String type) {
    return definitions.containsKey(type);
  }

  /** Where a struct has the element with this number in its ordinary type; negative if that is not known. */
  int renumber(String type, int element) {
    Definition definition = definitions.get(type);
    if (definition == null || definition.source() == null || element >= definition.source().elements().size()) {
      return -1;
    }
    int field = definition.source().elements().get(element);
    return field == RecordDump.NO_FIELD || isFiltered(type) ? -1 : definition.members().get(field);
  }

  /** Buffers hold a copy of a struct with resources or empty members, which clang does not use for addresses. */
  private boolean isFiltered(String type) {
    return held.contains(BUFFER + sourceName(type));
  }

  /** Whether every struct is in a buffer just as it is anywhere else. */
  boolean areOrdinary() {
    return definitions.entrySet().stream().allMatch(type -> type.getKey().contains(BUFFER)
        || (type.getValue().elements().stream().noneMatch(element -> element.contains(PADDING))
            && type.getValue().members().stream().allMatch(i -> renumber(type.getKey(), i) == i)));
  }

  /** Writes the definitions anew: with padding for spare members, and if asked, with matrices as their columns. */
  String redefineIn(String ir, boolean shapeMatrices) {
    return DEFINITION.matcher(ir).replaceAll(type -> {
      Definition definition = Objects.requireNonNull(definitions.get(type.group(1)));
      List<String> elements = new ArrayList<>(definition.elements());
      for (int i = 0; shapeMatrices && definition.source() != null && i < definition.members().size(); i++) {
        int member = definition.members().get(i);
        elements.set(member, shaped(elements.get(member), definition.source().fields().get(i)));
      }
      return Matcher.quoteReplacement(type.group(1) + " = type <{ " + String.join(", ", elements) + " }>");
    });
  }

  /** One column is placed as a vector is. A 16-bit matrix takes more room than its columns, so it stays. */
  private static String shaped(String type, Field field) {
    if (field.rows() == 0 || isSquare(field.rows() * field.columns()) || type.contains(" x half]")
        || type.contains(" x i16]")) {
      return type;
    }
    String column = "<" + field.rows() + " x $2>";
    return MATRIX.matcher(type)
        .replaceAll(field.columns() == 1 ? column : "[" + field.columns() + " x " + column + "]");
  }
}
