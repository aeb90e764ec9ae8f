package dev.dxilkit.hlsl.generate;

import dev.dxilkit.hlsl.model.EnumType;
import dev.dxilkit.hlsl.model.Expr;
import dev.dxilkit.hlsl.model.HlslType;
import dev.dxilkit.hlsl.model.Modifier;
import dev.dxilkit.hlsl.model.NumericType;
import dev.dxilkit.hlsl.model.Storage;
import dev.dxilkit.hlsl.model.Variable;
import dev.dxilkit.ir.ConstantFloat;
import dev.dxilkit.ir.ConstantInt;
import dev.dxilkit.ir.Types;
import dev.dxilkit.ir.Value;
import java.util.IdentityHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Computes constant expressions for the checker, by generating them into a function that is thrown away. */
public final class ConstantEvaluator {
  private final Generator generator;
  private final IdentityHashMap<Variable, Boolean> constants = new IdentityHashMap<>();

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

  /** Whether an expression of any type depends on nothing but literals and constants. */
  @SuppressWarnings("IfChainToSwitch") // A pattern switch is linked at run time, which a cold start pays for.
  public boolean isConstant(Expr expression) {
    if (expression instanceof Expr.Reference reference) {
      return isConstant(reference.variable());
    } else if (expression instanceof Expr.Convert convert) {
      return isConstant(convert.operand());
    } else if (expression instanceof Expr.Binary binary) {
      return isConstant(binary.left()) && isConstant(binary.right());
    } else if (expression instanceof Expr.Unary unary) {
      return isConstant(unary.operand());
    } else if (expression instanceof Expr.Construct construct) {
      return areConstant(construct.parts());
    } else if (expression instanceof Expr.Conditional choice) {
      return areConstant(List.of(choice.condition(), choice.ifTrue(), choice.ifFalse()));
    } else if (expression instanceof Expr.Index index) {
      return isConstant(index.whole()) && isConstant(index.index());
    } else if (expression instanceof Expr.Builtin call) {
      return areConstant(call.arguments()) && generator.builtins().isFoldable(call);
    }
    return expression.whole() instanceof Expr whole ? isConstant(whole) : expression instanceof Expr.Literal;
  }

  private boolean areConstant(List<Expr> expressions) {
    for (Expr expression : expressions) {
      if (!isConstant(expression)) {
        return false;
      }
    }
    return true;
  }

  private boolean isConstant(Variable variable) {
    Expr initializer = variable.initializer();
    if (initializer == null || !variable.has(Modifier.CONST)
        || (variable.storage() != Storage.STATIC && variable.storage() != Storage.LOCAL)) {
      return false;
    }
    Boolean known = constants.putIfAbsent(variable, false);
    if (known == null) {
      known = isConstant(initializer);
      constants.put(variable, known);
    }
    return known;
  }
}
