package dev.dxilkit.hlsl.entry.library;

import dev.dxilkit.hlsl.binding.ResourceTypes;
import dev.dxilkit.hlsl.model.ArrayOf;
import dev.dxilkit.hlsl.model.EnumType;
import dev.dxilkit.hlsl.model.FunctionDecl;
import dev.dxilkit.hlsl.model.HlslType;
import dev.dxilkit.hlsl.model.Modifier;
import dev.dxilkit.hlsl.model.NumericType;
import dev.dxilkit.hlsl.model.ObjectType;
import dev.dxilkit.hlsl.model.PlainType;
import dev.dxilkit.hlsl.model.ScalarKind;
import dev.dxilkit.hlsl.model.Scope;
import dev.dxilkit.hlsl.model.Struct;
import dev.dxilkit.hlsl.model.TemplateArgument;
import dev.dxilkit.hlsl.model.Variable;
import dev.dxilkit.ir.ByteStrings;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Spells a function's name and type as one symbol, by the scheme of Microsoft's C++, as DXC does. */
public final class Mangler {
  /** A digit repeats one of the first ten names, or parameter types. */
  private static final int MOST_REPEATS = 10;

  private final StringBuilder out = new StringBuilder();
  private final List<String> names = new ArrayList<>();
  private final List<String> parameterTypes = new ArrayList<>();

  private Mangler() {}

  /** The symbol, as a byte string. */
  public static String name(FunctionDecl function) {
    return name(function, function.name());
  }

  /** The symbol that the function would have under another name. */
  static String name(FunctionDecl function, String name) {
    Mangler mangler = new Mangler();
    mangler.out.append("\1?");
    mangler.qualified(name, function.scope());
    mangler.out.append(function.owner() != null ? "QAA" : function.scope().owner() != null ? "SA" : "YA");
    HlslType result = function.result();
    boolean tagged = result != PlainType.VOID && !(result instanceof NumericType numeric && numeric.isScalar());
    mangler.out.append(result instanceof ArrayOf ? "$$B" : tagged ? "?A" : "");
    mangler.type(result, "");
    for (Variable parameter : function.parameters()) {
      mangler.parameter(parameter);
    }
    return ByteStrings.encode(mangler.out.append(function.parameters().isEmpty() ? "XZ" : "@Z").toString());
  }

  private void parameter(Variable parameter) {
    HlslType type = parameter.type();
    // Aggregates are always passed by address, so only an array's elements show that they are written.
    String reference = parameter.isOut() && !type.isAggregate() && !type.hasObject() ? "AIA" : "";
    String qualifier = parameter.has(Modifier.CONST) ? "$$CB" : parameter.isOut() ? "$$CA" : "";
    Mangler alone = new Mangler();
    alone.type(type, qualifier);
    String key = reference + alone.out + (parameter.has(Modifier.CONST) ? "B" : parameter.isOut() ? "A" : "");
    int earlier = parameterTypes.indexOf(key);
    if (earlier >= 0) {
      out.append(earlier);
      return;
    }
    int start = out.length();
    out.append(reference);
    type(type, qualifier);
    if (out.length() - start > 1 && parameterTypes.size() < MOST_REPEATS) {
      parameterTypes.add(key);
    }
  }

  /** The qualifier is for the elements of an array. */
  private void type(HlslType type, String qualifier) {
    switch (type) {
      case NumericType numeric when numeric.isScalar() -> out.append(scalar(numeric.kind()));
      case NumericType numeric -> {
        List<TemplateArgument> arguments = new ArrayList<>(List.of(NumericType.of(numeric.kind())));
        if (numeric.isMatrix()) {
          arguments.add(new TemplateArgument.Integral(numeric.rows()));
        }
        arguments.add(new TemplateArgument.Integral(numeric.columns()));
        out.append('V');
        qualified(instance(numeric.isMatrix() ? "matrix" : "vector", arguments), null);
      }
      case ArrayOf array -> array(array, qualifier);
      case Struct struct -> {
        out.append(struct.isClass() ? 'V' : 'U');
        qualified(instance(struct.name(), struct.templateArguments()), struct.scope().parent());
      }
      case EnumType enumeration -> {
        out.append("W4");
        qualified(enumeration.scope().name(), enumeration.scope().parent());
      }
      case ObjectType object -> {
        List<TemplateArgument> arguments = ResourceTypes.arguments(object);
        out.append(arguments.isEmpty() ? 'U' : 'V');
        qualified(instance(object.kind().toString(), arguments), null);
      }
      default -> out.append('X');
    }
  }

  private void array(ArrayOf array, String qualifier) {
    List<Integer> lengths = new ArrayList<>();
    for (HlslType type = array; type instanceof ArrayOf inner; type = inner.element()) {
      lengths.add(inner.partCount());
    }
    out.append('Y');
    number(lengths.size());
    for (int length : lengths) {
      number(length);
    }
    out.append(qualifier);
    type(array.innermost(), "");
  }

  /** The arguments of a template repeat only each other's names. */
  private static String instance(String template, List<TemplateArgument> arguments) {
    if (arguments.isEmpty()) {
      return template;
    }
    Mangler inner = new Mangler();
    inner.out.append("?$");
    inner.identifier(template);
    for (TemplateArgument argument : arguments) {
      if (argument instanceof TemplateArgument.Integral integral) {
        inner.out.append("$0");
        inner.number(integral.value());
      } else {
        inner.out.append(argument instanceof ArrayOf ? "$$B" : "");
        inner.type((HlslType) argument, "");
      }
    }
    return inner.out.toString();
  }

  private void qualified(String name, @Nullable Scope enclosing) {
    identifier(name);
    for (Scope scope = enclosing; scope != null; scope = scope.parent()) {
      if (!scope.name().isEmpty()) {
        identifier(
            instance(scope.name(), scope.owner() instanceof Struct owner ? owner.templateArguments() : List.of()));
      }
    }
    out.append('@');
  }

  private void identifier(String name) {
    int earlier = names.indexOf(name);
    if (earlier >= 0) {
      out.append(earlier);
      return;
    }
    out.append(name).append('@');
    if (names.size() < MOST_REPEATS) {
      names.add(name);
    }
  }

  /** A digit for 1 to 10, and otherwise hexadecimal in the letters from A. */
  private void number(long value) {
    long size = Math.abs(value);
    out.append(value < 0 ? "?" : "");
    if (size >= 1 && size <= 10) {
      out.append(size - 1);
      return;
    }
    for (char digit : Long.toHexString(size).toCharArray()) {
      out.append((char) ('A' + Character.digit(digit, 16)));
    }
    out.append('@');
  }

  private static String scalar(ScalarKind kind) {
    return switch (kind) {
      case BOOL -> "_N";
      case INT16 -> "F";
      case UINT16 -> "G";
      case INT -> "H";
      case UINT -> "I";
      case LITERAL_INT, INT64 -> "_J";
      case UINT64 -> "_K";
      case FLOAT -> "M";
      case LITERAL_FLOAT, DOUBLE -> "N";
      case MIN12INT -> "$min12i@";
      case MIN16INT -> "$min16i@";
      case MIN16UINT -> "$min16ui@";
      case MIN10FLOAT -> "$min10f@";
      case MIN16FLOAT -> "$min16f@";
      case FLOAT16 -> "$f16@";
      case HALF -> "$halff@";
      case PACKED_INT8 -> "$i8_4pk@";
      case PACKED_UINT8 -> "$ui8_4pk@";
    };
  }
}
