package dev.dxilkit.spec.cpp;

import dev.dxilkit.spec.load.Schema;
import dev.dxilkit.tablegen.Def;
import dev.dxilkit.tablegen.Field;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.StringJoiner;

/**
 * An op's rows in the C++ tables. They come straight from its record, not from the loaded op, because LLVM repeats
 * the names and the order that the file has, and accepts names that mean nothing to us.
 */
final class CppOp {
  private final Def def;
  private final String opClass;
  /** The result, then the operands. */
  private final List<Def> types = new ArrayList<>();

  CppOp(Def def) {
    this.def = def;
    this.opClass = Schema.opClass(def).name();
    Def result = def.field("result").asDef();
    types.add(result.hasField("LLVMType") ? result.field("LLVMType").asDef() : result);
    types.addAll(def.field("arguments").asDefs());
  }

  Def def() {
    return def;
  }

  /** LLVM keeps the low 32 bits, signed. */
  int opcode() {
    return (int) def.field("OpCode").asInt();
  }

  String name() {
    return def.name();
  }

  String opClass() {
    return opClass;
  }

  String attributeRows(List<Def> allAttributes) {
    StringBuilder rows = new StringBuilder();
    for (Def entry : byVersion(def.field("attributes").asDefs())) {
      List<Def> present = entry.field("fn_attrs").asDefs();
      rows.append("DXIL_OP_ATTRIBUTES(dxil::OpCode::" + name() + ", " + version(versionOf(entry)));
      for (Def attribute : allAttributes) {
        rows.append(", ").append(present.contains(attribute));
      }
      rows.append(")\n");
    }
    return rows.toString();
  }

  String functionTypeRow() {
    StringBuilder row = new StringBuilder("DXIL_OP_FUNCTION_TYPE(dxil::OpCode::" + name());
    for (Def type : types) {
      row.append(", dxil::OpParamType::").append(type.name());
    }
    return row.append(types.size() == 1 ? ", )\n" : ")\n").toString();
  }

  String intrinsicRows() {
    StringBuilder rows = new StringBuilder();
    for (Def select : def.field("intrinsics").asDefs()) {
      Field intrinsic = select.field("intrinsic");
      rows.append("DXIL_OP_INTRINSIC(dxil::OpCode::" + name() + ", Intrinsic::")
          .append(intrinsic.isUnset() ? "" : Schema.intrinsicName(def, intrinsic.asDef()))
          .append(", ");
      for (Def selector : select.field("arg_selects").asDefs()) {
        rows.append("(IntrinArgSelect{IntrinArgSelect::Type::" + Schema.selectorKind(selector.field("type").asDef())
            + "," + (int) selector.field("value").asInt() + "}), ");
      }
      rows.append(")\n");
    }
    return rows.toString();
  }

  String propertyRow(NameTable opNames, NameTable classNames) {
    return "  { dxil::OpCode::" + name() + ", " + opNames.offsetOf(name()) + ", OpCodeClass::" + opClass + ", "
        + classNames.offsetOf(opClass) + ", " + overloadMasks() + ", " + stageMasks() + ", " + overloadIndex() + " }";
  }

  private String overloadMasks() {
    StringJoiner entries = new StringJoiner(", ", "{", "}").setEmptyValue("{{{1, 0}, OverloadKind::UNDEFINED}}");
    for (Def entry : byVersion(def.field("overloads").asDefs())) {
      StringJoiner mask = new StringJoiner(" | ").setEmptyValue("OverloadKind::UNDEFINED");
      for (Def type : entry.field("overload_types").asDefs()) {
        if (!type.isSubclassOf("AnyVectorOf")) {
          mask.add("OverloadKind::" + overloadKind(type));
        }
      }
      entries.add("{{" + version(versionOf(entry)) + "}, " + mask + "}");
    }
    return entries.toString();
  }

  private String overloadKind(Def type) {
    return switch (type.name()) {
      case "HalfTy", "ResRetHalfTy", "CBufRetHalfTy" -> "HALF";
      case "FloatTy", "ResRetFloatTy", "CBufRetFloatTy" -> "FLOAT";
      case "DoubleTy", "ResRetDoubleTy", "CBufRetDoubleTy" -> "DOUBLE";
      case "Int1Ty" -> "I1";
      case "Int8Ty" -> "I8";
      case "Int16Ty", "ResRetInt16Ty", "CBufRetInt16Ty" -> "I16";
      case "Int32Ty", "ResRetInt32Ty", "CBufRetInt32Ty" -> "I32";
      case "Int64Ty", "ResRetInt64Ty", "CBufRetInt64Ty" -> "I64";
      default -> throw def.field("overloads").error("unknown overload type " + type.name());
    };
  }

  private String stageMasks() {
    StringJoiner entries = new StringJoiner(", ", "{", "}");
    for (Def entry : byVersion(Schema.stageEntries(def))) {
      StringJoiner mask = new StringJoiner(" | ");
      for (Def stage : entry.field("shader_stages").asDefs()) {
        mask.add("ShaderKind::" + stage.name());
      }
      entries.add("{{" + version(versionOf(entry)) + "}, " + mask + "}");
    }
    return entries.toString();
  }

  /** The position among {@link #types} of the first overloaded operand, or else 0 for such a result, or else -1. */
  private int overloadIndex() {
    int index = -1;
    for (int i = 0; i < types.size(); i++) {
      if (types.get(i).field("isOverload").asInt() == 0) {
        continue;
      }
      if (index >= 0 && !types.get(index).equals(types.get(i))) {
        throw def.error(name() + " has differing overload parameter types, " + types.get(index).name() + " and "
            + types.get(i).name() + "; LLVM's format allows one");
      }
      index = index <= 0 ? i : index;
    }
    return index;
  }

  private static List<Def> byVersion(List<Def> entries) {
    List<Def> sorted = new ArrayList<>(entries);
    sorted.sort(Comparator.<Def>comparingLong(entry -> part(versionOf(entry), "Major"))
        .thenComparingLong(entry -> part(versionOf(entry), "Minor")));
    return sorted;
  }

  private static Def versionOf(Def entry) {
    return entry.field("dxil_version").asDef();
  }

  static String version(Def version) {
    return part(version, "Major") + ", " + part(version, "Minor");
  }

  private static long part(Def version, String field) {
    return Integer.toUnsignedLong((int) version.field(field).asInt());
  }
}
