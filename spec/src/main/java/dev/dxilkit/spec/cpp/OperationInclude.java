package dev.dxilkit.spec.cpp;

import dev.dxilkit.diagnostics.Diagnostic;
import dev.dxilkit.diagnostics.DiagnosticException;
import dev.dxilkit.spec.load.LoadedOp;
import dev.dxilkit.spec.load.LoadedSpec;
import dev.dxilkit.spec.load.Schema;
import dev.dxilkit.spec.table.Op;
import dev.dxilkit.spec.table.OpType;
import dev.dxilkit.spec.table.OverloadSet;
import dev.dxilkit.tablegen.Def;
import dev.dxilkit.tablegen.Records;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.regex.Pattern;

/** The text of {@code DXILOperation.inc}. */
public final class OperationInclude {
  private static final List<String> NAMED_IN_CPP =
      List.of("DXILOp", "DXILOpClass", "DXILOpParamType", "DXILAttribute", "DXILShaderStage", "IntrinArgSelectType");
  private static final Pattern IDENTIFIER = Pattern.compile("[\\p{L}_][\\p{L}0-9_]*");

  /** The keywords of C++20, and the macros that any file may have from the standard library. */
  private static final Set<String> RESERVED = Set.of("""
      alignas alignof and and_eq asm auto bitand bitor bool break case catch char char8_t char16_t char32_t class compl
      concept const consteval constexpr constinit const_cast continue co_await co_return co_yield decltype default
      delete do double dynamic_cast else enum explicit export extern false float for friend goto if inline int long
      mutable namespace new noexcept not not_eq nullptr operator or or_eq private protected public register
      reinterpret_cast requires return short signed sizeof static static_assert static_cast struct switch template this
      thread_local throw true try typedef typeid typename union unsigned using virtual void volatile wchar_t while xor
      xor_eq NULL EOF errno
      """.split("\\s+"));

  private OperationInclude() {}

  /** Writes the file. Ops of dxilkit's schema that the format cannot express are left out, with a warning. */
  public static String write(
      Records records, LoadedSpec spec, boolean longStringLiterals, Consumer<Diagnostic> warnings) {
    if (!spec.llvmSchema() && !spec.unreadable().isEmpty()) {
      throw new DiagnosticException(spec.unreadable());
    }
    checkNames(records, spec.llvmSchema(), warnings);
    Set<Def> leftOut = new LinkedHashSet<>();
    for (LoadedOp loaded : spec.ops()) {
      if (!spec.llvmSchema() && !isExpressible(loaded.op())) {
        leftOut.add(loaded.def());
      }
    }
    List<CppOp> ops = sortedOps(records, leftOut);
    String text = macros(records, ops) + table(records, ops, longStringLiterals);
    if (!leftOut.isEmpty()) {
      warnings.accept(Diagnostic.warning(null, "LLVM's format cannot express the opcodes or overloads of these ops, "
          + "which are left out: " + String.join(", ", leftOut.stream().map(Def::name).toList()))
          .orInFile(records.source().name()));
    }
    return text;
  }

  /**
   * Names go into C++ as they are. LLVM writes any name, so for its schema one that would be code is only a warning.
   */
  private static void checkNames(Records records, boolean llvmSchema, Consumer<Diagnostic> warnings) {
    Set<Def> named = new LinkedHashSet<>();
    for (String kind : NAMED_IN_CPP) {
      named.addAll(records.derivedFrom(kind));
    }
    for (Def op : records.derivedFrom("DXILOp")) {
      for (Def select : op.field("intrinsics").asDefs()) {
        if (!select.field("intrinsic").isUnset()) {
          named.add(select.field("intrinsic").asDef());
        }
      }
    }
    for (Def def : named) {
      // An intrinsic's name is written without its prefix.
      String name = def.isSubclassOf("Intrinsic") ? def.name().replaceFirst("^int_", "") : def.name();
      if (!IDENTIFIER.matcher(name).matches() || RESERVED.contains(name)) {
        String problem = "'" + name + "' is not a C++ identifier";
        if (!llvmSchema) {
          throw def.error(problem);
        }
        warnings.accept(Diagnostic.warning(def.place(), problem));
      }
    }
  }

  /** The format has signed opcodes and one dimension of scalar overloads. An op keeps those of its overloads. */
  private static boolean isExpressible(Op op) {
    List<OverloadSet> overloads = op.overloads();
    return !op.isExperimental()
        && (overloads.isEmpty() || (overloads.size() == 1 && !overloads.get(0).scalars().isEmpty()
            && !overloads.get(0).userStruct() && !overloads.get(0).object()))
        && isExpressible(op.result().shape())
        && op.operands().stream().allMatch(operand -> isExpressible(operand.type().shape()));
  }

  private static boolean isExpressible(OpType type) {
    return !type.dependsOnOverload()
        || type instanceof OpType.Overload
        || type instanceof OpType.ShapedLikeOverload
        || type instanceof OpType.StructFamily;
  }

  private static List<CppOp> sortedOps(Records records, Set<Def> leftOut) {
    List<CppOp> ops = new ArrayList<>();
    for (Def def : records.derivedFrom("DXILOp")) {
      if (!leftOut.contains(def)) {
        ops.add(new CppOp(def));
      }
    }
    ops.sort(Comparator.comparingInt(CppOp::opcode));
    for (int i = 1; i < ops.size(); i++) {
      CppOp op = ops.get(i);
      if (op.opcode() == ops.get(i - 1).opcode()) {
        throw op.def().error("duplicate opcode " + op.opcode() + ": " + ops.get(i - 1).name() + " has it too");
      }
    }
    return ops;
  }

  private static String macros(Records records, List<CppOp> ops) {
    List<Def> attributes = records.derivedFrom("DXILAttribute");
    return """
        // Generated code, do not edit.

        #ifdef DXIL_VERSION
        %s#undef DXIL_VERSION
        #endif

        #ifdef DXIL_OPCODE
        %s#undef DXIL_OPCODE

        #endif

        #ifdef DXIL_OPCLASS
        %s#undef DXIL_OPCLASS
        #endif

        #ifdef DXIL_OP_PARAM_TYPE
        %s#undef DXIL_OP_PARAM_TYPE
        #endif

        #ifdef DXIL_ATTRIBUTE
        %s#undef DXIL_ATTRIBUTE
        #endif

        #ifdef DXIL_OP_ATTRIBUTES
        %s#undef DXIL_OP_ATTRIBUTES
        #endif

        #ifndef DXIL_OP_FUNCTION_TYPE
        #define DXIL_OP_FUNCTION_TYPE(OpCode, RetType, ...)
        #endif
        %s#undef DXIL_OP_FUNCTION_TYPE
        #ifdef DXIL_OP_INTRINSIC_ARG_SELECT_TYPE
        %s#undef DXIL_OP_INTRINSIC_ARG_SELECT_TYPE
        #endif

        #ifdef DXIL_OP_INTRINSIC

        %s
        #undef DXIL_OP_INTRINSIC
        #endif

        """.formatted(
        rows(records.derivedFrom("Version"), version -> "DXIL_VERSION(" + CppOp.version(version) + ")\n"),
        rows(ops, op -> "DXIL_OPCODE(" + op.opcode() + ", " + op.name() + ")\n"),
        rows(records.derivedFrom("DXILOpClass"), opClass -> "DXIL_OPCLASS(" + opClass.name() + ")\n"),
        rows(records.derivedFrom("DXILOpParamType"), type -> "DXIL_OP_PARAM_TYPE(" + type.name() + ")\n"),
        rows(attributes, attribute -> "DXIL_ATTRIBUTE(" + attribute.name() + ")\n"),
        rows(ops, op -> op.attributeRows(attributes)),
        rows(ops, CppOp::functionTypeRow),
        rows(records.derivedFrom("IntrinArgSelectType"),
            kind -> "DXIL_OP_INTRINSIC_ARG_SELECT_TYPE(" + Schema.selectorKind(kind) + ")\n"),
        rows(ops, CppOp::intrinsicRows));
  }

  private static String table(Records records, List<CppOp> ops, boolean longStringLiterals) {
    NameTable opNames = new NameTable(ops.stream().map(CppOp::name).toList());
    NameTable classNames = new NameTable(ops.stream().map(CppOp::opClass).toList());
    List<String> stages = records.derivedFrom("DXILShaderStage").stream().map(Def::name).sorted().toList();
    return """
        #ifdef DXIL_OP_OPERATION_TABLE

        // Valid shader kinds

        enum ShaderKind : uint%s_t {
        %s}; // enum ShaderKind

        static const OpCodeProperty *getOpCodeProperty(dxil::OpCode Op) {
          static const OpCodeProperty OpCodeProps[] = {
        %s  };
          // FIXME: change search to indexing with
          // Op once all DXIL operations are added.
          OpCodeProperty TmpProp;
          TmpProp.OpCode = Op;
          const OpCodeProperty *Prop =
              llvm::lower_bound(OpCodeProps, TmpProp,
                                [](const OpCodeProperty &A, const OpCodeProperty &B) {
                                  return A.OpCode < B.OpCode;
                                });
          assert(Prop && "failed to find OpCodeProperty");
          return Prop;
        }

        static const char *getOpCodeName(dxil::OpCode Op) {

        %s  auto *Prop = getOpCodeProperty(Op);
          unsigned Index = Prop->OpCodeNameOffset;
          return DXILOpCodeNameTable + Index;
        }

        static const char *getOpCodeClassName(const OpCodeProperty &Prop) {

        %s  unsigned Index = Prop.OpCodeClassNameOffset;
          return DXILOpCodeClassNameTable + Index;
        }

        #undef DXIL_OP_OPERATION_TABLE
        #endif

        """.formatted(
        Math.max(1, Integer.highestOneBit(stages.size()) * 2),
        shaderKinds(stages),
        String.join(",\n", ops.stream().map(op -> op.propertyRow(opNames, classNames)).toList()),
        opNames.definition("DXILOpCodeNameTable", longStringLiterals),
        classNames.definition("DXILOpCodeClassNameTable", longStringLiterals));
  }

  private static String shaderKinds(List<String> stages) {
    StringBuilder rows = new StringBuilder();
    String all = Long.toHexString((1 << stages.size()) - 1).toUpperCase(Locale.ROOT);
    int bit = 1;
    for (String stage : stages) {
      rows.append("  ").append(stage).append(switch (stage) {
        case "removed" -> " =  0,  // Pseudo-stage indicating op not supported in any stage\n";
        case "all_stages" -> " =  0x" + all + ", // Pseudo-stage indicating op is supported in all stages\n";
        default -> " = 1 << " + bit++ + ",\n";
      });
    }
    return rows.toString();
  }

  private static <T> StringBuilder rows(List<T> items, Function<T, String> row) {
    StringBuilder rows = new StringBuilder();
    for (T item : items) {
      rows.append(row.apply(item));
    }
    return rows;
  }
}
