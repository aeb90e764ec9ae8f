package dev.dxilkit.spec.java;

import static dev.dxilkit.spec.java.JavaText.joined;
import static dev.dxilkit.spec.java.JavaText.list;
import static dev.dxilkit.spec.java.JavaText.literal;

import dev.dxilkit.spec.table.HlslOverload;
import dev.dxilkit.spec.table.HlslTable;
import dev.dxilkit.spec.table.HlslValue;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Writes the table of HLSL's functions. As with ops, a name's overloads are made on demand, in a small class. */
final class HlslSource {
  private static final int NAMES_PER_CLASS = 16;

  private final HlslTable table;
  private final Map<HlslValue, String> valueMethods = new LinkedHashMap<>();
  private final Map<HlslValue.Components, String> componentMethods = new LinkedHashMap<>();

  HlslSource(HlslTable table) {
    this.table = table;
  }

  String catalog() {
    List<String> names = table.names();
    StringBuilder cases = new StringBuilder();
    StringBuilder groups = new StringBuilder();
    for (int first = 0; first < names.size(); first += NAMES_PER_CLASS) {
      StringBuilder methods = new StringBuilder();
      for (int i = first; i < Math.min(first + NAMES_PER_CLASS, names.size()); i++) {
        cases.append("      case %s -> From%s.name%s();\n".formatted(literal(names.get(i)), first, i));
        methods.append("""
                static List<HlslOverload> name%s() {
                  return %s;
                }
            """.formatted(i, list(table.overloads(names.get(i)), this::overload)));
      }
      groups.append("\n  private static final class From%s {\n%s  }\n".formatted(first, methods));
    }
    String values = joined(List.copyOf(valueMethods.entrySet()), this::valueMethod, "");
    return """
        package dev.dxilkit.dxil.op;

        import dev.dxilkit.spec.table.HlslOverload;
        import dev.dxilkit.spec.table.HlslTable;
        import dev.dxilkit.spec.table.HlslValue;
        import java.util.List;

        /** Makes the HLSL functions of the built-in table. */
        final class BuiltInHlsl implements HlslTable {
          @Override
          public List<String> names() {
            return List.of(%s);
          }

          @Override
          public List<HlslOverload> overloads(String name) {
            return switch (name) {
        %s      default -> List.of();
            };
          }
        %s%s%s}
        """.formatted(joined(names, JavaText::literal, ",\n        "), cases, groups, values,
        joined(List.copyOf(componentMethods.entrySet()), HlslSource::componentMethod, ""));
  }

  String expansionEnum() {
    List<String> names = table.names().stream().flatMap(name -> table.overloads(name).stream())
        .map(HlslOverload::expansion).filter(name -> !name.isEmpty()).distinct().toList();
    JavaText.requireDistinct(names, JavaText::constant);
    return """
        package dev.dxilkit.dxil.op;

        import org.jspecify.annotations.Nullable;

        /** The code that the HLSL front end must have, for the functions that are more than one op. */
        public enum HlslExpansion {
        %s  ;

          /** The one that the specification names so, or null. */
          public static @Nullable HlslExpansion named(String name) {
            return switch (name) {
        %s      default -> null;
            };
          }
        }
        """.formatted(joined(names, name -> "  " + JavaText.constant(name) + ",\n", ""),
        joined(names, name -> "      case " + literal(name) + " -> " + JavaText.constant(name) + ";\n", ""));
  }

  private String overload(HlslOverload overload) {
    return """

                  new HlslOverload(%s, %s, %s,
                      %s,
                      %s,
                      %s, %s, %s, %s, %s)\
        """
        .formatted(literal(overload.name()), list(overload.objects(), JavaText::literal), value(overload.result()),
            list(overload.parameters(), this::parameter), list(overload.calls(), HlslSource::call),
            literal(overload.expansion()), list(overload.expandsTo(), String::valueOf), overload.folds(),
            overload.seesActiveLanes(), literal(overload.refusal()));
  }

  private String parameter(HlslOverload.Parameter parameter) {
    return "new HlslOverload.Parameter(" + literal(parameter.name()) + ", " + value(parameter.type()) + ")";
  }

  private static String call(HlslOverload.Call call) {
    return "new HlslOverload.Call(" + call.opcode() + ", " + list(call.operands(),
        operands -> "\n                  new HlslOverload.Operands(HlslOverload.Source.%s, %s, %s)"
            .formatted(operands.source(), operands.value(), operands.width()))
        + ")";
  }

  private String value(HlslValue value) {
    return valueMethods.computeIfAbsent(value, key -> "value" + valueMethods.size()) + "()";
  }

  private String valueMethod(Map.Entry<HlslValue, String> method) {
    HlslValue value = method.getKey();
    return """

          private static HlslValue %s() {
            return new HlslValue(%s(), HlslValue.Shape.%s, %s, %s, HlslValue.Passing.%s);
          }
        """.formatted(method.getValue(),
        componentMethods.computeIfAbsent(value.components(), key -> "components" + componentMethods.size()),
        value.shape(), value.rows(), value.columns(), value.passing());
  }

  private static String componentMethod(Map.Entry<HlslValue.Components, String> method) {
    HlslValue.Components components = method.getKey();
    return """

          private static HlslValue.Components %s() {
            return new HlslValue.Components(%s, HlslValue.Form.%s, %s, %s);
          }
        """.formatted(method.getValue(), literal(components.name()), components.form(),
        list(components.members(), JavaText::literal), components.strict());
  }
}
