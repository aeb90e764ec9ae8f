package dev.dxilkit.hlsl.generate;

import dev.dxilkit.hlsl.model.EnumType;
import dev.dxilkit.hlsl.model.Expr;
import dev.dxilkit.hlsl.model.HlslType;
import dev.dxilkit.hlsl.model.NumericType;
import dev.dxilkit.ir.ConstantFloat;
import dev.dxilkit.ir.ConstantInt;
import dev.dxilkit.ir.Types;
import dev.dxilkit.ir.Value;
import org.jspecify.annotations.Nullable;

/** Computes constant expressions for the checker, by generating them into a function that is thrown away. */
public final class ConstantEvaluator {
  private final Generator generator;

  /** The context has a draft of its own. */
  public ConstantEvaluator(Context context) {
    generator = new Generator(context, context.draft().module().addFunction("", Types.function(Types.VOID)));
  }

  /** The value of a scalar, or null if it is not constant. */
  public Expr.@Nullable Literal evaluate(Expr expression) {
    if (!(expression.type().numeric() instanceof NumericType type) || type.size() != 1 || !isConstant(expression)) {
      return null;
    }
    Value value = generator.scalar(expression);
    HlslType result = expression.type() instanceof EnumType ? expression.type() : NumericType.of(type.kind());
    if (value instanceof ConstantInt integer) {
      return new Expr.Literal(result, expression.at(), type.kind().isSigned() ? integer.value() : integer.unsigned());
    }
    return value instanceof ConstantFloat real
        ? new Expr.Literal(result, expression.at(), Double.doubleToRawLongBits(real.value()))
        : null;
  }

  public boolean isConstant(Expr expression) {
    return generator.isConstant(expression);
  }
}
