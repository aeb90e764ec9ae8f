package dev.dxilkit.ir.text;

import dev.dxilkit.ir.MdKind;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** How LLVM 3.7 writes debug-information nodes: the order of their fields, and the names of DWARF's constants. */
final class DebugSyntax {
  static final int OP_DEREF = 0x06;
  static final int OP_PLUS = 0x22;
  static final int OP_BIT_PIECE = 0x9D;
  static final int TAG_AUTO_VARIABLE = 0x100;

  /** Names by prefix. Each is one more than the one before, unless a number in hexadecimal precedes it. */
  private static final Map<String, String> DWARF = Map.of(
      "DW_TAG_", """
          1 array_type class_type entry_point enumeration_type formal_parameter 8 imported_declaration a label \
          lexical_block d member f pointer_type reference_type compile_unit string_type structure_type \
          15 subroutine_type typedef union_type unspecified_parameters variant common_block common_inclusion \
          inheritance inlined_subroutine module ptr_to_member_type set_type subrange_type with_stmt \
          access_declaration base_type catch_block const_type constant enumerator file_type friend namelist \
          namelist_item packed_type subprogram template_type_parameter template_value_parameter thrown_type \
          try_block variant_part variable volatile_type dwarf_procedure restrict_type interface_type namespace \
          imported_module unspecified_type partial_unit imported_unit 42 rvalue_reference_type template_alias \
          100 auto_variable arg_variable 4106 GNU_template_template_param GNU_template_parameter_pack""",
      "DW_ATE_", """
          1 address boolean complex_float float signed signed_char unsigned unsigned_char imaginary_float \
          packed_decimal numeric_string edited signed_fixed unsigned_fixed decimal_float UTF""",
      "DW_LANG_", "1 C89 C Ada83 C_plus_plus c C99 19 C_plus_plus_03 C_plus_plus_11 1d C11 21 C_plus_plus_14",
      "DW_VIRTUALITY_", "0 none virtual pure_virtual",
      "DW_OP_", "6 deref 22 plus 9d bit_piece");
  /** The three values of the two access bits, and then one name for each higher bit. */
  private static final List<String> FLAGS = List.of("Private", "Protected", "Public", "FwdDecl", "AppleBlock",
      "BlockByrefStruct", "Virtual", "Artificial", "Explicit", "Prototyped", "ObjcClassComplete", "ObjectPointer",
      "Vector", "StaticMember", "LValueReference", "RValueReference");

  private static final Map<String, Long> VALUES = new HashMap<>();
  /** Names by their prefix followed by their value. */
  private static final Map<String, String> NAMES = new HashMap<>();
  private static final Map<MdKind, List<String>> PRINT_ORDERS = new EnumMap<>(MdKind.class);
  private static final Map<MdKind, int[]> VISIT_ORDERS = new EnumMap<>(MdKind.class);

  static {
    for (MdKind kind : MdKind.values()) {
      PRINT_ORDERS.put(kind, List.of(printedFields(kind).split(" ", -1)));
      VISIT_ORDERS.put(kind, fileFirst(kind));
    }
    for (Map.Entry<String, String> family : DWARF.entrySet()) {
      long value = 0;
      for (String word : family.getValue().split(" ", -1)) {
        if (Character.isDigit(word.charAt(0)) || (word.length() == 1 && word.charAt(0) >= 'a')) {
          value = Long.parseLong(word, 16);
        } else {
          VALUES.put(family.getKey() + word, value);
          NAMES.put(family.getKey() + value, family.getKey() + word);
          value++;
        }
      }
    }
    for (int i = 0; i < FLAGS.size(); i++) {
      VALUES.put("DIFlag" + FLAGS.get(i), flagValue(i));
    }
    VALUES.put("false", 0L);
    VALUES.put("true", 1L);
  }

  private DebugSyntax() {}

  private static long flagValue(int index) {
    return index < 3 ? index + 1 : 1L << (index - 1);
  }

  /** The value of a constant's name, or null. */
  static @Nullable Long value(String name) {
    return VALUES.get(name);
  }

  /** The name of a DWARF constant, or else its number. */
  static String name(String prefix, long value) {
    return NAMES.getOrDefault(prefix + value, Long.toUnsignedString(value));
  }

  /** The spelling of a numeric field. */
  static String spell(String field, long value) {
    return switch (field) {
      case "tag" -> name("DW_TAG_", value);
      case "encoding" -> name("DW_ATE_", value);
      case "language", "runtimeLang" -> name("DW_LANG_", value);
      case "virtuality" -> name("DW_VIRTUALITY_", value);
      case "flags" -> flags(value);
      case "isLocal", "isDefinition", "isOptimized" -> Boolean.toString(value != 0);
      case "count", "lowerBound", "value" -> Long.toString(value);
      default -> Long.toUnsignedString(value);
    };
  }

  private static String flags(long value) {
    StringJoiner text = new StringJoiner(" | ");
    long left = value;
    for (int i = 0; i < FLAGS.size(); i++) {
      if ((value & (i < 3 ? 3 : flagValue(i))) == flagValue(i)) {
        text.add("DIFlag" + FLAGS.get(i));
        left -= flagValue(i);
      }
    }
    return (left == 0 ? text : text.add(Long.toUnsignedString(left))).toString();
  }

  /** The value of a numeric field that the text leaves out. */
  static long defaultValue(MdKind kind, String field) {
    if (field.equals("tag") && kind == MdKind.BASIC_TYPE) {
      return 0x24;
    }
    if (field.equals("tag") && kind == MdKind.TEMPLATE_VALUE_PARAMETER) {
      return 0x30;
    }
    return field.equals("isDefinition") ? 1 : 0;
  }

  /** A kind's fields in the order of the text. Those that end in {@code !} are printed even at their default. */
  static List<String> printOrder(MdKind kind) {
    return Objects.requireNonNull(PRINT_ORDERS.get(kind));
  }

  private static String printedFields(MdKind kind) {
    return switch (kind) {
      case TUPLE, EXPRESSION -> "";
      case LOCATION -> "line! column scope! inlinedAt";
      case SUBRANGE -> "count! lowerBound";
      case ENUMERATOR -> "name! value!";
      case BASIC_TYPE -> "tag name size align encoding";
      case FILE -> "filename! directory!";
      case DERIVED_TYPE -> "tag! name scope file line baseType! size align offset flags extraData";
      case COMPOSITE_TYPE -> "tag! name scope file line baseType size align offset flags elements runtimeLang"
          + " vtableHolder templateParams identifier";
      case SUBROUTINE_TYPE -> "flags types!";
      case COMPILE_UNIT -> "language! file! producer isOptimized! flags runtimeVersion! splitDebugFilename"
          + " emissionKind! enums retainedTypes subprograms globals imports dwoId";
      case SUBPROGRAM -> "name linkageName scope! file line type isLocal! isDefinition! scopeLine containingType"
          + " virtuality virtualIndex flags isOptimized! function templateParams declaration variables";
      case LEXICAL_BLOCK -> "scope! file line column";
      case LEXICAL_BLOCK_FILE -> "scope! file discriminator!";
      case NAMESPACE -> "name scope! file line";
      case TEMPLATE_TYPE_PARAMETER -> "name type!";
      case TEMPLATE_VALUE_PARAMETER -> "tag name type value!";
      case GLOBAL_VARIABLE -> "name linkageName scope! file line type isLocal! isDefinition! variable declaration";
      case LOCAL_VARIABLE -> "tag! name arg scope! file line type flags";
      case IMPORTED_ENTITY -> "tag! name scope! entity line";
    };
  }

  /** The positions of a kind's fields in the order in which LLVM numbers the nodes in them: the file comes first. */
  static int[] visitOrder(MdKind kind) {
    return Objects.requireNonNull(VISIT_ORDERS.get(kind));
  }

  private static int[] fileFirst(MdKind kind) {
    int[] order = new int[kind.fields().size()];
    boolean variable = kind == MdKind.GLOBAL_VARIABLE || kind == MdKind.LOCAL_VARIABLE;
    int file = variable ? 0 : Math.max(0, kind.indexOf("file"));
    for (int i = 0; i < order.length; i++) {
      order[i] = i > file ? i : Math.floorMod(i - 1, file + 1);
    }
    return order;
  }
}
