package dev.dxilkit.hlsl.check;

import dev.dxilkit.hlsl.model.HlslType;
import dev.dxilkit.hlsl.model.NumericType;
import dev.dxilkit.hlsl.model.ObjectKind;
import dev.dxilkit.hlsl.model.PlainType;
import dev.dxilkit.hlsl.model.TemplateArgument;
import java.util.List;

/** Makes vectors, matrices and objects from the arguments in their angle brackets. */
public final class GenericTypes {
  private static final int USUAL_SIDE = 4;
  private static final int LONGEST_VECTOR = 1024;

  private GenericTypes() {}

  /** {@code which} is that of a {@link Symbol.Generic}. */
  public static HlslType apply(Checker checker, Object which, List<TemplateArgument> arguments, int at) {
    for (TemplateArgument argument : arguments) {
      if (argument instanceof HlslType type && !checker.requireComplete(type, at)) {
        return PlainType.INVALID;
      }
    }
    if (which instanceof ObjectKind kind) {
      return checker.builtins().objectType(kind, arguments, at);
    }
    boolean matrix = which == NumericType.Shape.MATRIX;
    int most = !matrix && checker.dialect().model().atLeast(6, 9) ? LONGEST_VECTOR : USUAL_SIDE;
    TemplateArgument element = arguments.isEmpty() ? NumericType.FLOAT : arguments.getFirst();
    long first = side(arguments, 1);
    long second = side(arguments, 2);
    if (!(element instanceof HlslType type && type.numeric() instanceof NumericType scalar && scalar.isScalar())) {
      checker.error(at, "the components of a vector or a matrix are scalars, not '" + element + "'");
    } else if (arguments.size() > (matrix ? 3 : 2) || Math.min(first, second) < 1 || Math.max(first, second) > most) {
      checker.error(at, (matrix ? "a matrix takes a type, and rows and columns" : "a vector takes a type, and a length")
          + " from 1 to " + most + (matrix || most > USUAL_SIDE ? "" : "; longer ones need shader model 6.9"));
    } else {
      return (matrix ? NumericType.matrix(scalar.kind(), (int) first, (int) second)
          : NumericType.vector(scalar.kind(), (int) first)).withNorm(scalar.norm());
    }
    return PlainType.INVALID;
  }

  private static long side(List<TemplateArgument> arguments, int index) {
    return index >= arguments.size() ? USUAL_SIDE
        : arguments.get(index) instanceof TemplateArgument.Integral number ? number.value() : 0;
  }
}
