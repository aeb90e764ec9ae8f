package dev.dxilkit.dxil.validation.llvm;

import dev.dxilkit.ir.Attribute;
import dev.dxilkit.ir.AttributeList;
import dev.dxilkit.ir.AttributeSet;
import dev.dxilkit.ir.FunctionType;
import dev.dxilkit.ir.IntType;
import dev.dxilkit.ir.PointerType;
import dev.dxilkit.ir.Type;
import org.jspecify.annotations.Nullable;

/** Where LLVM's attributes may stand, on a function or on a call of it. */
public final class AttributeRules {
  private enum Position {
    FUNCTION, RESULT, PARAMETER
  }

  private AttributeRules() {}

  /** What is wrong with the attributes of a function, or of a call, of this type; or null. */
  public static @Nullable String problem(AttributeList attributes, FunctionType type) {
    String problem = problem(attributes.function(), Position.FUNCTION, type);
    if (problem == null) {
      problem = problem(attributes.result(), Position.RESULT, type.result());
    }
    for (int i = 0; problem == null && i < attributes.parameters().size(); i++) {
      AttributeSet set = attributes.parameter(i);
      if (set.isEmpty()) {
        continue;
      }
      if (i >= type.parameters().size()) {
        return type.varArgs() ? null : "there are attributes for more parameters than exist";
      }
      problem = problem(set, Position.PARAMETER, type.parameters().get(i));
      if (set.has("sret") && i > 1) {
        problem = "only the first or the second parameter can be sret";
      } else if (set.has("returned") && !type.parameters().get(i).equals(type.result())) {
        problem = "a parameter that is returned needs the result's type, " + type.result();
      }
    }
    return problem;
  }

  private static @Nullable String problem(AttributeSet set, Position position, Type type) {
    for (int i = 0; i < set.attributes().size(); i++) {
      Attribute attribute = set.attributes().get(i);
      if (attribute.kind() == Attribute.Kind.STRING) {
        continue;
      }
      String name = attribute.name();
      if (!suits(name, position, type)) {
        return "the attribute " + name + " cannot be on " + switch (position) {
          case FUNCTION -> "a function";
          case RESULT -> "a result of type " + type;
          case PARAMETER -> "a parameter of type " + type;
        };
      }
      String opposite = oppositeOf(name);
      if (opposite != null && set.has(opposite)) {
        return "the attributes " + name + " and " + opposite + " exclude each other; keep one";
      }
      if (name.equals("optnone") && !set.has("noinline")) {
        return "the attribute optnone needs noinline too";
      }
    }
    return null;
  }

  private static boolean suits(String name, Position position, Type type) {
    return switch (name) {
      case "readnone", "readonly" ->
          position == Position.FUNCTION || (position == Position.PARAMETER && type instanceof PointerType);
      case "zeroext", "signext" -> type instanceof IntType;
      case "noalias", "nonnull", "dereferenceable", "dereferenceable_or_null" -> type instanceof PointerType;
      case "byval", "inalloca", "nest", "sret", "nocapture" ->
          position == Position.PARAMETER && type instanceof PointerType;
      case "returned" -> position == Position.PARAMETER;
      case "inreg", "align" -> position != Position.FUNCTION;
      default -> position == Position.FUNCTION;
    };
  }

  private static @Nullable String oppositeOf(String name) {
    return switch (name) {
      case "readnone", "inalloca" -> "readonly";
      case "zeroext" -> "signext";
      case "alwaysinline" -> "noinline";
      case "optsize", "minsize" -> "optnone";
      case "byval", "nest", "inreg", "returned" -> "sret";
      default -> null;
    };
  }
}
