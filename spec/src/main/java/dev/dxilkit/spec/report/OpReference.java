package dev.dxilkit.spec.report;

import dev.dxilkit.spec.table.HlslTable;
import dev.dxilkit.spec.table.Op;
import dev.dxilkit.spec.table.OpTable;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The op reference, in Markdown. */
public final class OpReference {
  private OpReference() {}

  public static String write(OpTable table) {
    List<Op> ops = table.ops();
    Map<String, List<Op>> categories = new LinkedHashMap<>();
    for (Op op : ops) {
      categories.computeIfAbsent(op.category().isEmpty() ? "Other" : op.category(), key -> new ArrayList<>()).add(op);
    }
    StringBuilder index = new StringBuilder();
    StringBuilder sections = new StringBuilder();
    categories.forEach((category, members) -> {
      List<String> links = members.stream().map(op -> "[" + text(op.name()) + "](#" + anchor(op) + ")").toList();
      index.append("| " + text(category) + " | " + String.join(", ", links) + " |\n");
      sections.append("\n## " + text(category) + "\n");
      members.forEach(op -> sections.append(entry(op, table.hlsl())));
    });
    return """
        <!-- Generated from the op specification by --gen-dxil-docs. Do not edit. -->

        # DXIL ops

        All %s ops of the [specification](specification.md). `dxilkit ops NAME` shows the same for one op.

        `T` is the overload type, and in a name its suffix, such as `f32` or `v4i32`; an op with several has `T0`, `T1`
        and so on. `i1-per-lane` is `i1` where `T` is a scalar and a vector of `i1` where it is a vector. Shader model
        6.N goes with DXIL 1.N. Opcodes from 2147483648 are experimental. Under HLSL, a name with a dot before it is a
        method.

        | Category | Ops |
        |---|---|
        %s%s""".formatted(ops.size(), index, sections);
  }

  private static String entry(Op op, HlslTable hlsl) {
    StringBuilder details = new StringBuilder();
    for (Map.Entry<String, List<String>> section : OpText.details(op, hlsl).entrySet()) {
      String label = section.getKey();
      for (String line : section.getValue()) {
        details.append("| " + label + " | " + text(line) + " |\n");
        label = "";
      }
    }
    return """

        ### <a id="%s"></a>%s

        %s.

            %s

        | opcode | %s |
        |---|---|
        %s""".formatted(anchor(op), text(op.name()), text(op.summary()), oneLine(OpText.signature(op)),
        op.unsignedOpcode(), details);
  }

  private static String anchor(Op op) {
    return "op-" + op.unsignedOpcode();
  }

  /** The text with nothing left that Markdown would act on, at the start of a line or inside a table's cell. */
  private static String text(String plain) {
    return oneLine(plain).strip()
        .replaceAll("[\\\\`*_\\[\\]<>|&#$~]", "\\\\$0")
        .replaceFirst("^([0-9]*)([-+=]|(?<=[0-9])[.)])", "$1\\\\$2");
  }

  private static String oneLine(String text) {
    return text.replaceAll("\\R|\\t", " ");
  }
}
