package dev.dxilkit.dxil.validation;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Writes a {@link Case} out as a whole listing.
 *
 * <p>{@code op TYPE name(arguments)} calls and declares {@code @dx.op.name}. Among its arguments, and in metadata, a
 * bare number is an {@code i32} or a {@code float}, and {@code _} and {@code _f} are their {@code undef}s.
 * {@code %uav0} is a handle to the first {@code uav}, and {@code C9M4N4U0S1} a matrix of that type.
 */
final class CaseListing {
  private static final List<String> CLASSES = List.of("srv", "uav", "cbv", "sampler");
  private static final Pattern OP = Pattern.compile("\\bop (<.*?>|\\S+) ([\\w.]+)\\((.*)\\)$");
  private static final Pattern HANDLE = Pattern.compile("%(srv|uav|cbv|sampler)0");
  private static final Pattern MATRIX = Pattern.compile("C(\\d+)M(\\d+)N(\\d+)U(\\d)S(\\d)");
  private static final String LAYOUT =
      "e-m:e-p:32:32-i1:32-i8:32-i16:32-i32:32-i64:64-f16:32-f32:32-f64:64-n8:16:32:64";
  private static final String TYPES = """
      %resource = type { float }
      %dx.types.Handle = type { i8* }
      %dx.types.HitObject = type { i8* }
      %dx.types.NodeHandle = type { i8* }
      %dx.types.NodeRecordHandle = type { i8* }
      %dx.types.ResBind = type { i32, i32, i32, i8 }
      %dx.types.ResourceProperties = type { i32, i32 }
      %dx.types.Dimensions = type { i32, i32, i32, i32 }
      %dx.types.CBufRet.f32 = type { float, float, float, float }
      %dx.types.ResRet.i32 = type { i32, i32, i32, i32, i32 }
      %dx.types.ResRet.f32 = type { float, float, float, float, i32 }
      %dx.types.ResRet.f64 = type { double, double, double, double, i32 }
      """;

  private final Case shader;
  private final String stage;
  private final int major;
  private final int minor;
  private final Set<String> declarations = new LinkedHashSet<>();

  private CaseListing(Case shader) {
    this.shader = shader;
    String[] model = shader.value("model", "cs 6.0").split("[ .]", -1);
    stage = model[0];
    major = Integer.parseInt(model[1]);
    minor = Integer.parseInt(model[2]);
  }

  static String of(Case shader, long flags) {
    return new CaseListing(shader).write(flags);
  }

  private String write(long flags) {
    List<String> body = new ArrayList<>();
    found(HANDLE, String.join("\n", shader.body())).forEach(handle -> body.addAll(createHandle(handle.group(1))));
    body.addAll(shader.body());
    String result = shader.value("result", "void");
    String code = """
        %s
        define %s @main(%s) {
        entry:
        %s
          ret %s
        }
        """.formatted(code(shader.values("top")), result, shader.value("parameters", ""), code(body),
        result.equals("void") ? result : result + " 0");
    StringBuilder types = new StringBuilder(TYPES);
    List<String> matrices = new ArrayList<>();
    for (MatchResult matrix : found(MATRIX, code)) {
      String type = "%dx.types.LinAlgMatrix" + matrix.group();
      types.append(type).append(" = type { i8* }\n");
      matrices.add(MATRIX.matcher(matrix.group()).replaceAll("!{" + type + " undef, $1, $2, $3, $4, $5}"));
    }
    return """
        target datalayout = "%s"
        target triple = "%s"
        %s
        %s
        %s
        %s
        """.formatted(shader.value("layout", LAYOUT), shader.value("triple", "dxil-ms-dx"), types, code,
        String.join("\n", declarations), typeNumbers(metadata(flags, matrices)));
  }

  private static List<MatchResult> found(Pattern pattern, String text) {
    Set<String> seen = new LinkedHashSet<>();
    return pattern.matcher(text).results().filter(match -> seen.add(match.group())).toList();
  }

  private String code(List<String> lines) {
    return lines.stream()
        .map(line -> OP.matcher(line).replaceAll(call -> Matcher.quoteReplacement(call(call))))
        .map(line -> HANDLE.matcher(line).replaceAll("%dx.types.Handle $0").replaceFirst("^ +\\S+ (%\\w+ =)", "  $1"))
        .collect(joining("\n"));
  }

  private String call(MatchResult call) {
    String result = (Character.isUpperCase(call.group(1).charAt(0)) ? "%dx.types." : "") + call.group(1);
    List<String> arguments = Arrays.stream(call.group(3).split(", (?![^{]*})", -1)).map(CaseListing::typed).toList();
    String types = arguments.stream()
        .map(argument -> HANDLE.matcher(argument).matches() ? "%dx.types.Handle"
            : argument.replaceFirst(" (\\{.*|\\S+)$", ""))
        .collect(joining(", "));
    String callee = result + " @dx.op." + call.group(2);
    declarations.add("declare " + callee + "(" + types + ")");
    return "call " + callee + "(" + String.join(", ", arguments) + ")";
  }

  private static String typed(String argument) {
    if (MATRIX.matcher(argument).matches()) {
      return "%dx.types.LinAlgMatrix" + argument + " zeroinitializer";
    }
    return argument.replaceFirst("^_$", "i32 undef").replaceFirst("^_f$", "float undef")
        .replaceFirst("^-?\\d+$", "i32 $0").replaceFirst("^\\d+\\.\\d+$", "float $0");
  }

  private static String typeNumbers(String metadata) {
    return metadata.replaceAll("(?<=\\{|, )-?\\d+(?=[,}])", "i32 $0");
  }

  private List<String> createHandle(String resourceClass) {
    int number = CLASSES.indexOf(resourceClass);
    String name = "  %" + resourceClass + "0";
    if (minor < 6) {
      return List.of(name + " = op Handle createHandle(57, i8 " + number + ", 0, 0, i1 false)");
    }
    Fields fields = new Fields(shader.value(resourceClass, ""));
    int kind = fields.number("kind", 11 + number) | (resourceClass.equals("uav") ? 1 << 12 : 0);
    return List.of(
        "  %bound" + number + " = op Handle createHandleFromBinding(217, %dx.types.ResBind { i32 0, i32 0, i32 0, i8 "
            + number + " }, 0, i1 false)",
        name + " = op Handle annotateHandle(216, %dx.types.Handle %bound" + number
            + ", %dx.types.ResourceProperties { i32 " + kind + ", i32 " + fields.number("bytes", 0) + " })");
  }

  private String metadata(long flags, List<String> matrices) {
    boolean hasResources = CLASSES.stream().anyMatch(shader.settings()::containsKey);
    String resources = hasResources ? CLASSES.stream().map(this::resources).collect(joining(", ", "!{", "}")) : "null";
    String signatures = "!{" + signature("input") + ", " + signature("output") + ", " + signature("patch") + "}";
    String function = shader.value("function",
        shader.value("result", "void") + " (" + shader.value("parameters", "") + ")* @main");
    String entry = "!{" + function + ", !\"main\", " + signatures + ", ";
    String properties = shader.value("properties", stage.equals("cs") ? "4, !{1, 1, 1}" : "");
    String declared = "0, i64 " + flags;
    List<String> entries = new ArrayList<>();
    if (stage.equals("lib")) {
      entries.add("!{null, !\"\", null, " + resources + ", !{" + declared + "}}");
      entries.addAll(properties.isEmpty() ? List.of() : List.of(entry + "null, !{" + properties + "}}"));
    } else {
      entries.add(entry + resources + ", !{" + declared + (properties.isEmpty() ? "" : ", ") + properties + "}}");
    }
    List<String> lines = new ArrayList<>(shader.values("metadata"));
    named(lines, "dx.version", List.of("!{" + shader.value("version", "1, " + minor) + "}"));
    named(lines, "dx.valver", List.of("!{" + shader.value("validator", "1, 10") + "}"));
    named(lines, "dx.shaderModel", List.of("!{!\"" + stage + "\", " + major + ", " + minor + "}"));
    named(lines, "dx.resources", hasResources ? List.of(resources) : List.of());
    named(lines, "dx.entryPoints", entries);
    named(lines, "dx.targetTypes", matrices);
    return String.join("\n", lines);
  }

  private void named(List<String> lines, String name, List<String> nodes) {
    List<String> references = new ArrayList<>();
    for (String node : nodes) {
      references.add("!" + lines.size());
      lines.add(references.getLast() + " = " + node);
    }
    if (!nodes.isEmpty() && !shader.values("omit").contains(name)) {
      lines.add("!" + name + " = !{" + String.join(", ", references) + "}");
    }
  }

  private String resources(String resourceClass) {
    List<String> nodes = new ArrayList<>();
    for (String line : shader.values(resourceClass)) {
      Fields fields = new Fields(line);
      int kind = fields.number("kind", 0);
      String tags = switch (kind) {
        case 11 -> "4, i1 " + fields.number("reorder", 0);
        case 12 -> "1, " + fields.number("stride", 4);
        case 17 -> "2, " + fields.number("feedback", 0);
        default -> "0, " + fields.number("type", 9);
      };
      String details = switch (resourceClass) {
        case "srv" -> kind + ", " + fields.number("samples", 0) + ", " + (kind == 11 ? "null" : "!{" + tags + "}");
        case "uav" -> kind + ", i1 " + fields.number("coherent", 0) + ", i1 " + fields.number("counter", 0) + ", i1 "
            + fields.number("ordered", 0) + ", !{" + tags + "}";
        case "cbv" -> fields.number("bytes", 0) + ", null";
        default -> fields.number("mode", 0) + ", null";
      };
      int count = fields.number("count", 1);
      String type = count == 1 ? fields.text("of", "%resource") : "[" + Math.max(count, 0) + " x %resource]";
      nodes.add(String.format(Locale.ROOT, "!{%d, %s* %s, !\"\", %d, %d, %d, %s}", fields.number("id", nodes.size()),
          type, fields.text("symbol", "undef"), fields.number("space", 0), fields.number("register", nodes.size()),
          count, details));
    }
    return list(nodes);
  }

  private String signature(String key) {
    List<String> nodes = new ArrayList<>();
    for (String line : shader.values(key)) {
      Fields fields = new Fields(line);
      int index = fields.number("index", 0);
      int rows = fields.number("rows", 1);
      nodes.add(String.format(Locale.ROOT, "!{%d, !\"%s\", i8 %d, i8 %d, !{%s}, i8 %d, %d, i8 %d, %d, i8 %d, !{0, %d}}",
          nodes.size(), line.split(" ", 2)[0], fields.number("type", 9), fields.number("kind", 0),
          IntStream.range(index, index + rows).mapToObj(Integer::toString).collect(joining(", ")),
          fields.number("mode", 0), rows, fields.number("columns", 4), fields.number("row", nodes.size()),
          fields.number("column", 0), fields.number("stream", 0)));
    }
    return list(nodes);
  }

  private static String list(List<String> nodes) {
    return nodes.isEmpty() ? "null" : "!{" + String.join(", ", nodes) + "}";
  }

  /** The {@code name=value} pairs of a line. */
  private static final class Fields {
    private final Map<String, String> values = new HashMap<>();

    Fields(String line) {
      Pattern.compile("(\\w+)=(\\S+)").matcher(line).results()
          .forEach(pair -> values.put(pair.group(1), pair.group(2)));
    }

    String text(String name, String fallback) {
      return values.getOrDefault(name, fallback);
    }

    int number(String name, int fallback) {
      return Integer.parseInt(text(name, Integer.toString(fallback)));
    }
  }
}
