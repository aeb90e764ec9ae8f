package dev.dxilkit.hlsl.check;

import dev.dxilkit.hlsl.model.ArrayOf;
import dev.dxilkit.hlsl.model.NumericType;
import dev.dxilkit.hlsl.model.ObjectType;
import dev.dxilkit.hlsl.model.PlainType;
import dev.dxilkit.hlsl.model.Storage;
import dev.dxilkit.hlsl.model.Struct;
import dev.dxilkit.hlsl.model.Template;
import dev.dxilkit.hlsl.model.TemplateArgument;
import dev.dxilkit.hlsl.model.TypePattern;
import dev.dxilkit.hlsl.model.Variable;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds a template's arguments by matching its patterns against types. */
public final class Deduction {
  private final @Nullable TemplateArgument[] found;
  private final int stated;
  private final boolean exact;

  /** With {@code exact}, as for a specialization, all that a pattern spells out must match too. */
  public Deduction(Template template, List<TemplateArgument> explicit, boolean exact) {
    this.found = Arrays.copyOf(explicit.toArray(new TemplateArgument[0]), template.parameters().size());
    this.stated = explicit.size();
    this.exact = exact;
  }

  /** The arguments, with null for each that nothing told. */
  public List<@Nullable TemplateArgument> arguments() {
    return Arrays.asList(found);
  }

  /** Matches the patterns pair by pair, as far as both lists go. */
  public boolean matchAll(List<TemplateArgument> patterns, List<? extends TemplateArgument> actual) {
    for (int i = 0; i < Math.min(patterns.size(), actual.size()); i++) {
      if (!match(patterns.get(i), actual.get(i))) {
        return false;
      }
    }
    return true;
  }

  @SuppressWarnings("IfChainToSwitch") // A pattern switch is linked at run time, which a cold start pays for.
  private boolean match(TemplateArgument pattern, TemplateArgument actual) {
    if (pattern instanceof TypePattern.Parameter parameter) {
      return bind(parameter.index(), actual);
    } else if (pattern instanceof TypePattern.Applied applied) {
      List<TemplateArgument> arguments = argumentsOf(applied.template(), actual);
      return arguments == null ? !exact && isSettled(pattern) : matchAll(applied.arguments(), arguments);
    } else if (pattern instanceof TypePattern.Sized sized) {
      return actual instanceof ArrayOf array && match(sized.element(), array.element())
          && match(sized.length(), new TemplateArgument.Integral(array.length()));
    } else if (pattern instanceof ArrayOf wanted && actual instanceof ArrayOf array) {
      return (!exact || wanted.length() == array.length()) && match(wanted.element(), array.element());
    }
    return pattern instanceof TypePattern.Opaque || !exact || pattern.equals(actual);
  }

  /** Whether the explicit arguments leave nothing open in a pattern, so that any conversion may apply. */
  private boolean isSettled(TemplateArgument pattern) {
    if (pattern instanceof TypePattern.Applied applied) {
      return applied.arguments().stream().allMatch(this::isSettled);
    }
    return !(pattern instanceof TypePattern.Parameter parameter) || parameter.index() < stated;
  }

  private boolean bind(int index, TemplateArgument actual) {
    TemplateArgument value = actual instanceof NumericType number && number.kind().isLiteral()
        ? number.withKind(number.kind().concrete())
        : actual;
    if (found[index] == null) {
      found[index] = value;
    }
    return (index < stated && !exact) || value.equals(found[index]);
  }

  private static @Nullable List<TemplateArgument> argumentsOf(Object template, TemplateArgument actual) {
    if (actual instanceof NumericType number && number.shape() == template) {
      NumericType scalar = NumericType.of(number.kind());
      TemplateArgument columns = new TemplateArgument.Integral(number.columns());
      return number.isVector() ? List.of(scalar, columns)
          : List.of(scalar, new TemplateArgument.Integral(number.rows()), columns);
    } else if (actual instanceof ObjectType object && object.kind() == template) {
      TemplateArgument count = new TemplateArgument.Integral(object.count());
      return object.element() == PlainType.VOID ? List.of(count, new TemplateArgument.Integral(object.flags()))
          : List.of(object.element(), count);
    } else if (actual instanceof Struct struct) {
      if (struct.template() == template) {
        return struct.templateArguments();
      }
      for (Variable field : struct.fields()) {
        if (field.storage() == Storage.BASE
            && argumentsOf(template, field.type()) instanceof List<TemplateArgument> inherited) {
          return inherited;
        }
      }
    }
    return null;
  }

  /** How much some patterns spell out. Of two templates that fit, the one that says more is taken. */
  public static int specificity(List<TemplateArgument> patterns) {
    int total = 0;
    for (int i = 0; i < patterns.size(); i++) {
      TemplateArgument pattern = patterns.get(i);
      if (pattern instanceof TypePattern.Applied applied) {
        total += 1 + specificity(applied.arguments());
      } else if (pattern instanceof TypePattern.Sized sized) {
        total += 1 + specificity(List.of(sized.element(), sized.length()));
      } else if (pattern instanceof TypePattern.Parameter) {
        total += patterns.indexOf(pattern) < i ? 1 : 0;
      } else {
        total += pattern instanceof TypePattern.Opaque ? 1 : 8;
      }
    }
    return total;
  }
}
