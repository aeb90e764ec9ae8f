package dev.dxilkit.dxil.validation.llvm;

import dev.dxilkit.dxil.validation.context.Phrases;
import dev.dxilkit.dxil.validation.context.ValidatedModule;
import dev.dxilkit.dxil.validation.rules.Rule;
import dev.dxilkit.ir.ArrayType;
import dev.dxilkit.ir.ByteStrings;
import dev.dxilkit.ir.Constant;
import dev.dxilkit.ir.ConstantInt;
import dev.dxilkit.ir.Function;
import dev.dxilkit.ir.FunctionType;
import dev.dxilkit.ir.GlobalValue;
import dev.dxilkit.ir.GlobalVariable;
import dev.dxilkit.ir.Linkage;
import dev.dxilkit.ir.MdNode;
import dev.dxilkit.ir.PointerType;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The data layout, variables, functions and LLVM's own named metadata. */
public final class GlobalRules {
  /** What a module flag's first operand can say to a linker. */
  private static final int REQUIRE = 3;
  private static final int APPEND = 5;
  private static final int LAST_BEHAVIOR = 6;

  private GlobalRules() {}

  /** Checks all of them. */
  public static void check(ValidatedModule validated) {
    if (LayoutRules.wrongEntry(validated.module().dataLayout().text()) instanceof String entry) {
      validated.report(Rule.BITCODE_VALID, null,
          "the data layout has the entry \"" + ByteStrings.decode(entry) + "\", which LLVM 3.7 cannot read");
    }
    for (GlobalVariable variable : validated.module().variables()) {
      report(validated, variable, commonProblem(variable));
      report(validated, variable, problem(variable));
    }
    for (Function function : validated.module().functions()) {
      report(validated, function, commonProblem(function));
      report(validated, function, problem(function));
      String misplaced = AttributeRules.problem(function.attributes(), function.valueType());
      if (misplaced != null) {
        validated.report(Rule.BITCODE_VALID, function, misplaced);
      }
    }
    for (MdNode producer : validated.module().namedMetadata("llvm.ident")) {
      if (producer.size() != 1 || producer.string(0) == null) {
        validated.at(null, producer).error(Rule.BITCODE_VALID, "each node of !llvm.ident must hold one string");
      }
    }
    checkModuleFlags(validated);
  }

  /** Whether a function is one of the two intrinsics that DXIL has, from shader model 6.6 on. */
  public static boolean marksLifetime(Function function) {
    return function.name().equals("llvm.lifetime.start") || function.name().equals("llvm.lifetime.end");
  }

  private static void report(ValidatedModule validated, GlobalValue global, @Nullable String predicate) {
    if (predicate != null) {
      validated.report(Rule.BITCODE_VALID, global, Phrases.name(global) + " " + predicate);
    }
  }

  private static @Nullable String commonProblem(GlobalValue global) {
    Linkage linkage = global.linkage();
    if (global.isDeclaration() && linkage != Linkage.EXTERNAL && linkage != Linkage.EXTERN_WEAK) {
      return "is only declared, so its linkage must be external, not " + linkage;
    }
    if (linkage == Linkage.APPENDING && !(global.valueType() instanceof ArrayType)) {
      return "is no array, so its linkage cannot be appending";
    }
    if (linkage == Linkage.COMMON && !(global instanceof GlobalVariable variable && !variable.isConstant()
        && isZero(variable.initializer()))) {
      return "has common linkage, which is for variables that are not constant and start as zero";
    }
    return Integer.compareUnsigned(global.alignment(), AccessRules.MOST_ALIGNMENT) > 0
        ? "may have an alignment of at most " + AccessRules.MOST_ALIGNMENT
        : null;
  }

  private static boolean isZero(@Nullable Constant initializer) {
    return initializer != null && initializer.isZero();
  }

  private static @Nullable String problem(GlobalVariable variable) {
    Constant initializer = variable.initializer();
    if (initializer == null) {
      return null;
    }
    if (!initializer.type().equals(variable.valueType())) {
      return "holds " + variable.valueType() + ", but its initializer is " + initializer.type();
    }
    return switch (variable.name()) {
      case "llvm.used", "llvm.compiler.used", "llvm.global_ctors", "llvm.global_dtors" ->
          variable.linkage() == Linkage.APPENDING ? null : "needs appending linkage";
      default -> null;
    };
  }

  private static @Nullable String problem(Function function) {
    if (function.name().startsWith("llvm.") && !function.isDeclaration()) {
      return "has a body, but names that start with \"llvm.\" are for LLVM's intrinsics";
    }
    if (function.attributes().function().has("builtin")) {
      return "has the attribute builtin, which belongs on a call";
    }
    FunctionType type = function.valueType();
    if (marksLifetime(function) && function.hasUses() && !(type.result().isVoid() && type.parameters().size() == 2
        && !type.varArgs() && type.parameters().get(0).isInt(64)
        && type.parameters().get(1) instanceof PointerType pointer
        && pointer.addressSpace() == 0 && pointer.pointee() != null && pointer.pointee().isInt(8))) {
      return "is declared as " + type + ", but must be void (i64, i8*)";
    }
    return null;
  }

  private static void checkModuleFlags(ValidatedModule validated) {
    Set<String> names = new HashSet<>();
    for (MdNode flag : validated.module().namedMetadata("llvm.module.flags")) {
      ConstantInt behavior = flag.integer(0);
      String name = flag.string(1);
      if (flag.size() != 3 || name == null || behavior == null || behavior.value() < 1
          || behavior.value() > LAST_BEHAVIOR) {
        validated.at(null, flag).error(Rule.BITCODE_VALID,
            "a module flag must hold a behavior from 1 to " + LAST_BEHAVIOR + ", a name and a value");
      } else if ((behavior.value() == REQUIRE || behavior.value() >= APPEND) && flag.node(2) == null) {
        validated.at(null, flag).error(Rule.BITCODE_VALID, "a module flag that requires or appends needs a node");
      } else if (behavior.value() != REQUIRE && !names.add(name)) {
        validated.at(null, flag).error(Rule.BITCODE_VALID, "two module flags have one name; keep one");
      }
    }
  }
}
