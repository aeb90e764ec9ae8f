package dev.dxilkit.spec.java;

import static dev.dxilkit.spec.java.JavaText.comment;
import static dev.dxilkit.spec.java.JavaText.constant;
import static dev.dxilkit.spec.java.JavaText.joined;

import dev.dxilkit.spec.table.Op;
import dev.dxilkit.spec.table.Operand;
import dev.dxilkit.spec.table.OperandEnum;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/** Writes the enums through which code reads a call's operands: one of their names, and one for each set of values. */
final class OperandSources {
  /** The classes of the enums' package, and those that code in it uses without an import or beside an enum. */
  private static final Set<String> TAKEN = Set.of("BuiltInCatalog", "DxilOp", "Intrinsic", "OperandName", "OpCall",
      "PrintRegister", "OpEmitter", "OpFunctions", "OpMisuseException", "OpRules", "OpTarget", "OpTypes", "Overload",
      "ConstantInt", "Nullable");

  private OperandSources() {}

  /** The enum's class. It must hide no class of its own package or of {@code java.lang}. */
  static String name(OperandEnum enumeration) {
    String name = JavaText.type(enumeration.name());
    return TAKEN.contains(name) || Class.forName(Object.class.getModule(), "java.lang." + name) != null
        ? name + "Values"
        : name;
  }

  static String qualifiedName(OperandEnum enumeration) {
    return "dev.dxilkit.dxil.op." + name(enumeration);
  }

  /** Names that differ only in case or in underscores, as {@code lod} and {@code LOD} do, are one. */
  static String names(List<Op> ops) {
    Map<String, Set<String>> spellings = new TreeMap<>();
    for (Op op : ops) {
      JavaText.requireDistinct(op.operands().stream().map(Operand::name).toList(), JavaText::constant);
      for (Operand operand : op.operands()) {
        spellings.computeIfAbsent(constant(operand.name()), absent -> new TreeSet<>()).add(operand.name());
      }
    }
    return """
        package dev.dxilkit.dxil.op;

        import dev.dxilkit.spec.table.Op;
        import java.util.List;

        /** The names that the built-in ops give their operands. */
        public enum OperandName {
        %s  ;

          private final List<String> spellings;

          OperandName(String... spellings) {
            this.spellings = List.of(spellings);
          }

          /** The index of this operand, not counting the opcode; -1 if the op has none of this name. */
          public int indexIn(Op op) {
            int index = -1;
            for (int i = 0; index < 0 && i < spellings.size(); i++) {
              index = op.operandIndex(spellings.get(i));
            }
            return index;
          }
        }
        """.formatted(joined(List.copyOf(spellings.entrySet()),
        each -> "  " + each.getKey() + "(" + joined(List.copyOf(each.getValue()), JavaText::literal, ", ") + "),\n",
        ""));
  }

  static String values(OperandEnum enumeration, List<Op> ops) {
    List<OperandEnum.Member> members = enumeration.members();
    JavaText.requireDistinct(members.stream().map(OperandEnum.Member::name).toList(), JavaText::constant);
    String name = name(enumeration);
    return """
        package dev.dxilkit.dxil.op;

        import dev.dxilkit.ir.ConstantInt;
        import org.jspecify.annotations.Nullable;

        /** %2$s. */
        public enum %1$s {
        %3$s  ;

          private final int value;

          %1$s(int value) {
            this.value = value;
          }

          /** The operand's value for this member. */
          public int value() {
            return value;
          }

          /** The member with this value, or null. */
          public static @Nullable %1$s ofValue(long value) {
            for (%1$s member : values()) {
              if (member.value == value) {
                return member;
              }
            }
            return null;
          }

        %4$s
          private static @Nullable ConstantInt operandOf(OpCall call) {
            int index = switch (call.op().opcode()) {
        %5$s      default -> throw new IllegalArgumentException(call.op().name() + " takes no %1$s");
            };
            return call.operand(index) instanceof ConstantInt constant ? constant : null;
          }
        }
        """.formatted(name, comment(enumeration.summary()),
        joined(members, member -> "  " + constant(member.name()) + "(" + member.value() + "),\n", ""),
        enumeration.flags() ? flagReaders() : memberReader(name), joined(ops, op -> position(op, enumeration), ""));
  }

  private static String memberReader(String name) {
    return """
          /** The member that a call passes to an op that takes one; null if it passes no constant, or another. */
          public static @Nullable %s of(OpCall call) {
            return operandOf(call) instanceof ConstantInt constant ? ofValue(constant.unsigned()) : null;
          }
        """.formatted(name);
  }

  private static String flagReaders() {
    return """
          /** Whether a sum of flags has this one. */
          public boolean isIn(long flags) {
            return (flags & value) != 0;
          }

          /** Whether a call passes a constant with this flag, to an op that takes these flags. */
          public boolean isIn(OpCall call) {
            return operandOf(call) instanceof ConstantInt constant && isIn(constant.value());
          }
        """;
  }

  private static String position(Op op, OperandEnum enumeration) {
    for (int i = 0; i < op.operands().size(); i++) {
      if (enumeration.equals(op.operands().get(i).enumeration())) {
        return "      case " + CatalogSource.opcode(op) + " -> " + i + ";\n";
      }
    }
    return "";
  }
}
