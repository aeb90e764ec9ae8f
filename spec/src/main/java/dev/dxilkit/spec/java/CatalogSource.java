package dev.dxilkit.spec.java;

import static dev.dxilkit.spec.java.JavaText.joined;
import static dev.dxilkit.spec.java.JavaText.list;
import static dev.dxilkit.spec.java.JavaText.literal;

import dev.dxilkit.spec.table.DeclaredType;
import dev.dxilkit.spec.table.DxilVersion;
import dev.dxilkit.spec.table.Lowering;
import dev.dxilkit.spec.table.Op;
import dev.dxilkit.spec.table.OpType;
import dev.dxilkit.spec.table.Operand;
import dev.dxilkit.spec.table.OperandEnum;
import dev.dxilkit.spec.table.OverloadSet;
import dev.dxilkit.spec.table.Scalar;
import dev.dxilkit.spec.table.Stage;
import dev.dxilkit.spec.table.Versioned;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Writes the catalog behind the built-in table. A compile touches a few ops, so each is made on demand, in a small
 * class that is loaded on demand, and lookups are switches that need no setting up.
 */
final class CatalogSource {
  private static final int OPS_PER_CLASS = 16;

  private final Map<DeclaredType, String> typeMethods = new LinkedHashMap<>();

  String write(List<Op> ops) {
    StringBuilder groupCases = new StringBuilder();
    StringBuilder groups = new StringBuilder();
    for (int first = 0; first < ops.size(); first += OPS_PER_CLASS) {
      groupCases.append("      case " + first / OPS_PER_CLASS + " -> From" + first + ".create(index);\n");
      groups.append(group(ops, first));
    }
    StringBuilder core = new StringBuilder();
    StringBuilder experimental = new StringBuilder();
    StringBuilder intrinsics = new StringBuilder();
    for (int i = 0; i < ops.size(); i++) {
      Op op = ops.get(i);
      (op.isExperimental() ? experimental : core).append("      case " + opcode(op) + " -> " + i + ";\n");
      for (Lowering lowering : op.lowerings()) {
        intrinsics.append("      case " + literal(lowering.intrinsic()) + " -> " + i + ";\n");
      }
    }
    return """
        package dev.dxilkit.dxil.op;

        import dev.dxilkit.spec.table.DeclaredType;
        import dev.dxilkit.spec.table.DxilVersion;
        import dev.dxilkit.spec.table.Lowering;
        import dev.dxilkit.spec.table.Op;
        import dev.dxilkit.spec.table.OpAttribute;
        import dev.dxilkit.spec.table.OpClass;
        import dev.dxilkit.spec.table.OpTable;
        import dev.dxilkit.spec.table.OpType;
        import dev.dxilkit.spec.table.Operand;
        import dev.dxilkit.spec.table.OperandEnum;
        import dev.dxilkit.spec.table.OverloadSet;
        import dev.dxilkit.spec.table.Scalar;
        import dev.dxilkit.spec.table.Stage;
        import dev.dxilkit.spec.table.Versioned;
        import java.util.List;

        /** Makes the ops of the built-in table. */
        final class BuiltInCatalog implements OpTable.Catalog {
          private static final List<Stage> ALL_STAGES = List.of(Stage.values());

          @Override
          public int size() {
            return %s;
          }

          @Override
          public Op create(int index) {
            return switch (index / %s) {
        %s      default -> throw new IndexOutOfBoundsException(index);
            };
          }

          @Override
          public int indexOfOpcode(int opcode) {
            return indexOf(opcode);
          }

          /** Two switches, so that each is dense enough to be a jump table. */
          static int indexOf(int opcode) {
            return switch (opcode) {
        %s      default -> indexOfExperimental(opcode);
            };
          }

          private static int indexOfExperimental(int opcode) {
            return switch (opcode) {
        %s      default -> -1;
            };
          }

          @Override
          public int indexOfIntrinsic(String intrinsic) {
            return switch (intrinsic) {
        %s      default -> -1;
            };
          }
        %s%s}
        """.formatted(ops.size(), OPS_PER_CLASS, groupCases, core, experimental, intrinsics, groups,
        joined(List.copyOf(typeMethods.entrySet()), CatalogSource::typeMethod, ""));
  }

  static String opcode(Op op) {
    return op.isExperimental() ? "0x" + Integer.toHexString(op.opcode()) : Integer.toString(op.opcode());
  }

  private String group(List<Op> ops, int first) {
    StringBuilder cases = new StringBuilder();
    for (int i = first; i < Math.min(first + OPS_PER_CLASS, ops.size()); i++) {
      cases.append(opCase(i, ops.get(i)));
    }
    return """

          private static final class From%s {
            static Op create(int index) {
              return switch (index) {
        %s        default -> throw new IndexOutOfBoundsException(index);
              };
            }
          }
        """.formatted(first, cases);
  }

  private String opCase(int index, Op op) {
    return """
                case %s -> new Op(%s, %s, %s, new OpClass(%s, %s), %s,
                    %s,
                    %s,
                    List.of(%s),
                    %s,
                    %s,
                    %s,
                    %s,
                    %s);
        """.formatted(index, opcode(op), literal(op.name()), list(op.aliases(), JavaText::literal),
        literal(op.opClass().name()), literal(op.opClass().stem()), literal(op.category()),
        literal(op.summary()),
        type(op.result()),
        joined(op.operands(), this::operand, ",\n                "),
        entries(op.overloadEntries(), sets -> list(sets, CatalogSource::overloads)),
        entries(op.stageEntries(), CatalogSource::stages),
        entries(op.attributeEntries(), attributes -> list(attributes, attribute -> "OpAttribute." + attribute)),
        version(op.sinceWhenLinked()),
        list(op.lowerings(), CatalogSource::lowering));
  }

  private String operand(Operand operand) {
    return "new Operand(%s, %s, %s, %s, %s)".formatted(literal(operand.name()), type(operand.type()),
        operand.constant(), enumeration(operand.enumeration()), operand.max());
  }

  private static String enumeration(@Nullable OperandEnum enumeration) {
    if (enumeration == null) {
      return "null";
    }
    return "new OperandEnum(%s, %s, %s, %s)".formatted(literal(enumeration.name()), literal(enumeration.summary()),
        list(enumeration.members(),
            member -> "new OperandEnum.Member(%s, %s)".formatted(literal(member.name()), member.value())),
        enumeration.flags());
  }

  private String type(DeclaredType type) {
    return typeMethods.computeIfAbsent(type, key -> "type" + typeMethods.size()) + "()";
  }

  private static String typeMethod(Map.Entry<DeclaredType, String> method) {
    return """

          private static DeclaredType %s() {
            return new DeclaredType(%s, %s);
          }
        """.formatted(method.getValue(), literal(method.getKey().spelling()), shape(method.getKey().shape()));
  }

  private static String shape(OpType shape) {
    return switch (shape) {
      case Scalar scalar -> "Scalar." + scalar.name();
      case OpType.None() -> "new OpType.None()";
      case OpType.Overload(int dimension) -> "new OpType.Overload(" + dimension + ")";
      case OpType.ShapedLikeOverload(Scalar element) -> "new OpType.ShapedLikeOverload(" + shape(element) + ")";
      case OpType.OverloadElement() -> "new OpType.OverloadElement()";
      case OpType.Pointer(OpType pointee, int space) -> "new OpType.Pointer(" + shape(pointee) + ", " + space + ")";
      case OpType.Vector(OpType element, int length) -> "new OpType.Vector(" + shape(element) + ", " + length + ")";
      case OpType.Struct(String name, List<OpType> fields) ->
          "new OpType.Struct(" + literal(name) + ", " + list(fields, CatalogSource::shape) + ")";
      case OpType.StructFamily(List<OpType.Variant> variants) ->
          "new OpType.StructFamily(" + list(variants, CatalogSource::variant) + ")";
    };
  }

  private static String variant(OpType.Variant variant) {
    return "\n        new OpType.Variant(%s, %s,\n            %s)"
        .formatted(overloads(variant.overloads()), variant.nativeLowPrecision(), shape(variant.struct()));
  }

  private static String overloads(OverloadSet set) {
    return "new OverloadSet(%s, %s, %s, %s)".formatted(list(set.scalars(), CatalogSource::shape),
        list(set.vectorElements(), CatalogSource::shape), set.userStruct(), set.object());
  }

  private static String stages(List<Stage> stages) {
    return stages.size() == Stage.values().length ? "ALL_STAGES" : list(stages, stage -> "Stage." + stage.name());
  }

  private static <T> String entries(List<Versioned<T>> entries, Function<List<T>, String> values) {
    return "List.of(" + joined(entries,
        entry -> "new Versioned<>(" + version(entry.since()) + ", " + values.apply(entry.values()) + ")",
        ",\n                ") + ")";
  }

  private static String version(@Nullable DxilVersion version) {
    return version == null ? "null" : "new DxilVersion(" + version.major() + ", " + version.minor() + ")";
  }

  private static String lowering(Lowering lowering) {
    return "new Lowering(Intrinsic.%s.declaration(), %s, %s)".formatted(IntrinsicSource.constant(lowering.intrinsic()),
        list(lowering.selectors(), selector -> switch (selector) {
          case Lowering.Argument(int index) -> "new Lowering.Argument(" + index + ")";
          case Lowering.Lane(int index, int lane) -> "new Lowering.Lane(" + index + ", " + lane + ")";
          case Lowering.Undefined() -> "new Lowering.Undefined()";
          case Lowering.Constant(Scalar type, long value) ->
              "new Lowering.Constant(" + shape(type) + ", " + value + "L)";
        }), list(lowering.members(), String::valueOf));
  }
}
