package dev.dxilkit.spec.report;

import dev.dxilkit.spec.table.DxilVersion;
import dev.dxilkit.spec.table.HlslTable;
import dev.dxilkit.spec.table.IntrinsicDeclaration;
import dev.dxilkit.spec.table.Lowering;
import dev.dxilkit.spec.table.Op;
import dev.dxilkit.spec.table.OpAttribute;
import dev.dxilkit.spec.table.OpTable;
import dev.dxilkit.spec.table.OpType;
import dev.dxilkit.spec.table.Operand;
import dev.dxilkit.spec.table.OperandEnum;
import dev.dxilkit.spec.table.OverloadSet;
import dev.dxilkit.spec.table.Scalar;
import dev.dxilkit.spec.table.Stage;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.TreeMap;

/** Ops in plain words. {@code T}, or {@code T0}, {@code T1} and so on, stand for the overload. */
public final class OpText {
  private static final int LABEL_WIDTH = 14;
  private static final int OP_WIDTH = 26;

  private OpText() {}

  /** A line for each op, with its opcode, name, first shader model and summary. */
  public static String list(List<Op> ops) {
    int opcodeWidth = 0;
    int nameWidth = 0;
    for (Op op : ops) {
      opcodeWidth = Math.max(opcodeWidth, Long.toString(op.unsignedOpcode()).length());
      nameWidth = Math.max(nameWidth, op.name().length());
    }
    StringBuilder text = new StringBuilder();
    for (Op op : ops) {
      text.append(padded(Long.toString(op.unsignedOpcode()), opcodeWidth + 2))
          .append(padded(op.name(), nameWidth + 2))
          .append(padded(op.since().shaderModel(), 6))
          .append(op.summary().replace('\n', ' '))
          .append('\n');
    }
    return text.toString();
  }

  /** A line for each of these intrinsics and for each other that the table lowers, with its op and signatures. */
  public static String intrinsics(List<IntrinsicDeclaration> builtIn, OpTable table) {
    Map<String, IntrinsicDeclaration> all = new TreeMap<>();
    table.ops().forEach(op -> op.lowerings().forEach(each -> all.put(each.intrinsic(), each.declaration())));
    builtIn.forEach(each -> all.put(each.name(), each));
    int width = all.keySet().stream().mapToInt(String::length).max().orElse(0) + 2;
    StringBuilder text = new StringBuilder();
    all.forEach((name, intrinsic) -> text.append(padded(name, width))
        .append(padded(table.byIntrinsic(name) instanceof OpTable.Mapping to ? to.op().name() : "-", OP_WIDTH))
        .append(intrinsic.describeSignatures()).append(intrinsic.lanewise() ? "; lane by lane" : "")
        .append(intrinsic.hasEffect() ? "; has an effect\n" : "\n"));
    return text.toString();
  }

  /** All that the table says of an op. */
  public static String page(Op op, HlslTable hlsl) {
    StringBuilder text = new StringBuilder(op.name() + " (opcode " + op.unsignedOpcode() + "): " + op.summary() + "\n");
    text.append(padded("  signature", LABEL_WIDTH)).append(signature(op)).append('\n');
    for (Map.Entry<String, List<String>> section : details(op, hlsl).entrySet()) {
      String label = "  " + section.getKey();
      for (String line : section.getValue()) {
        text.append(padded(label, LABEL_WIDTH)).append(line).append('\n');
        label = "";
      }
    }
    return text.toString();
  }

  /** The lines that follow an op's signature, under their labels. A label may have none. */
  static Map<String, List<String>> details(Op op, HlslTable hlsl) {
    Map<String, List<String>> details = new LinkedHashMap<>();
    details.put("versions", versions(op));
    List<String> rules = new ArrayList<>();
    Set<String> structs = new LinkedHashSet<>();
    addStructs(op, op.result().shape(), structs);
    for (Operand operand : op.operands()) {
      addStructs(op, operand.type().shape(), structs);
      if (operand.constant() || operand.max() != null || operand.enumeration() != null) {
        rules.add(operand.name() + ": " + operand(op, operand));
      }
    }
    details.put("operands", rules);
    details.put("structs", List.copyOf(structs));
    details.put("HLSL", functions(op, hlsl));
    details.put("intrinsics", op.lowerings().stream().map(OpText::lowering).toList());
    details.put("aliases", op.aliases());
    return details;
  }

  /** The functions that reach an op, then the methods, each with a dot before it. */
  private static List<String> functions(Op op, HlslTable hlsl) {
    List<String> names = hlsl.names().stream().flatMap(name -> hlsl.overloads(name).stream())
        .filter(overload -> overload.reaches(op.opcode()))
        .sorted(Comparator.comparing(overload -> !overload.objects().isEmpty()))
        .map(overload -> (overload.objects().isEmpty() ? "" : ".") + overload.name()).distinct().toList();
    return names.isEmpty() ? names : List.of(String.join(", ", names));
  }

  /** The op's call as IR would have it. */
  public static String signature(Op op) {
    StringBuilder text = new StringBuilder(type(op, op.result().shape()) + " @" + op.opClass().functionName());
    for (int dimension = 0; dimension < op.dimensions(); dimension++) {
      text.append('.').append(placeholder(op, dimension));
    }
    text.append("(i32 ").append(op.unsignedOpcode());
    for (Operand operand : op.operands()) {
      text.append(", ").append(type(op, operand.type().shape())).append(" %").append(operand.name());
    }
    return text.append(')').toString();
  }

  /** A line for each shader model in which something about the op changes. */
  public static List<String> versions(Op op) {
    List<String> lines = new ArrayList<>();
    DxilVersion linked = op.sinceWhenLinked();
    if (linked != null) {
      lines.add("From shader model " + linked.shaderModel() + ": only by linking, which rewrites it");
    }
    String previous = "";
    for (DxilVersion version : op.milestones()) {
      String state = state(op, version);
      if (!state.equals(previous)) {
        lines.add("From shader model " + version.shaderModel() + ": " + state);
      }
      previous = state;
    }
    return lines;
  }

  private static String state(Op op, DxilVersion version) {
    List<Stage> stages = op.stagesIn(version);
    if (!op.isAvailableIn(version)) {
      return stages.isEmpty() ? "removed" : "no overload is allowed";
    }
    StringJoiner state = new StringJoiner(". ");
    List<OverloadSet> overloads = op.overloadsIn(version);
    for (int dimension = 0; dimension < overloads.size(); dimension++) {
      state.add(placeholder(op, dimension) + " is " + overloads.get(dimension));
    }
    state.add(stages.size() == Stage.values().length
        ? "All stages"
        : "Stages: " + String.join(", ", stages.stream().map(Stage::spelling).toList()));
    StringBuilder attributes = new StringBuilder("Attributes: nounwind");
    for (OpAttribute attribute : op.attributesIn(version)) {
      attributes.append(' ').append(attribute.keyword());
    }
    return state.add(attributes).toString();
  }

  /** An operand's type, with the rules for its value. */
  public static String operand(Op op, Operand operand) {
    String text = (operand.constant() ? "constant " : "") + type(op, operand.type().shape());
    OperandEnum enumeration = operand.enumeration();
    if (enumeration != null) {
      StringJoiner members = new StringJoiner(", ", (enumeration.flags() ? ", a sum of " : ", one of ")
          + enumeration.name() + " (", ")");
      enumeration.members().forEach(member -> members.add(member.name() + " = " + member.value()));
      text += members;
    }
    return operand.max() == null ? text : text + ", at most " + operand.max();
  }

  /** What stands for the overload type of a dimension. */
  public static String placeholder(Op op, int dimension) {
    return op.dimensions() > 1 ? "T" + dimension : "T";
  }

  /** The intrinsic, and the operands that it becomes unless those are its own arguments in order. */
  private static String lowering(Lowering lowering) {
    StringJoiner operands = new StringJoiner(", ", " with operands (", ")");
    boolean plain = lowering.selectors().size() == lowering.arity();
    for (int i = 0; i < lowering.selectors().size(); i++) {
      plain &= lowering.selectors().get(i).equals(new Lowering.Argument(i));
      operands.add(switch (lowering.selectors().get(i)) {
        case Lowering.Argument(int index) -> "argument " + index;
        case Lowering.Lane(int index, int lane) -> "argument " + index + "[" + lane + "]";
        case Lowering.Constant(Scalar type, long value) -> type + " " + value;
        case Lowering.Undefined() -> "undef";
      });
    }
    return lowering.intrinsic() + (plain ? "" : operands)
        + (lowering.members().isEmpty() ? "" : ", giving members " + lowering.members());
  }

  private static void addStructs(Op op, OpType shape, Set<String> lines) {
    if (shape instanceof OpType.Struct struct) {
      lines.add(definition(op, struct));
    } else if (shape instanceof OpType.StructFamily family && op.dimensions() > 0) {
      for (OpType.Variant variant : family.variants()) {
        OverloadSet used = variant.overloads().intersection(op.overloads().get(0));
        if (!used.isEmpty()) {
          lines.add(definition(op, variant.struct()) + " for " + used
              + (variant.nativeLowPrecision() ? " with native 16-bit types" : ""));
        }
      }
    }
  }

  private static String definition(Op op, OpType.Struct struct) {
    StringJoiner fields = new StringJoiner(", ", " = { ", " }");
    struct.fields().forEach(field -> fields.add(type(op, field)));
    return type(op, struct) + fields;
  }

  private static String type(Op op, OpType shape) {
    return switch (shape) {
      case Scalar scalar -> scalar.toString();
      case OpType.None none -> "void";
      case OpType.Overload overload -> placeholder(op, overload.dimension());
      case OpType.ShapedLikeOverload shaped -> shaped.element() + (takesVectors(op) ? "-per-lane" : "");
      case OpType.OverloadElement element -> "element-of-" + placeholder(op, 0);
      case OpType.Pointer pointer -> type(op, pointer.pointee())
          + (pointer.addressSpace() == 0 ? "*" : " addrspace(" + pointer.addressSpace() + ")*");
      case OpType.Vector vector -> "<" + vector.length() + " x " + type(op, vector.element()) + ">";
      case OpType.Struct struct -> "%" + struct.name().replace(OpType.Struct.OVERLOAD_MARK, placeholder(op, 0));
      case OpType.StructFamily family -> type(op, family.variants().getLast().struct());
    };
  }

  private static boolean takesVectors(Op op) {
    return op.dimensions() > 0 && !op.overloads().get(0).vectorElements().isEmpty();
  }

  private static String padded(String text, int width) {
    return text + " ".repeat(Math.max(1, width - text.length()));
  }
}
