package dev.dxilkit.hlsl.generate;

import dev.dxilkit.hlsl.model.Expr;
import dev.dxilkit.hlsl.model.Modifier;
import dev.dxilkit.hlsl.model.Storage;
import dev.dxilkit.hlsl.model.Variable;
import java.util.IdentityHashMap;
import java.util.List;

/** Tells the expressions that are constant as written from those that only inlining or folding makes so. */
final class ConstantExpressions {
  private final Generator generator;
  private final IdentityHashMap<Variable, Boolean> constants = new IdentityHashMap<>();

  ConstantExpressions(Generator generator) {
    this.generator = generator;
  }

  @SuppressWarnings("IfChainToSwitch") // A pattern switch is linked at run time, which a cold start pays for.
  boolean isConstant(Expr expression) {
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
