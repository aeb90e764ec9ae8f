package dev.dxilkit.hlsl.check;

import dev.dxilkit.hlsl.model.EnumType;
import dev.dxilkit.hlsl.model.Expr;
import dev.dxilkit.hlsl.model.Stmt;
import java.util.List;

/** Tells whether control can run off the end of a statement. Where that is unsure, it says no. */
public final class Completion {
  private final Checker checker;
  private boolean broke;
  private boolean continued;

  private Completion(Checker checker) {
    this.checker = checker;
  }

  public static boolean canComplete(Checker checker, Stmt statement) {
    return new Completion(checker).completes(statement);
  }

  private boolean completes(Stmt statement) {
    if (statement instanceof Stmt.Block block) {
      return complete(block.statements());
    } else if (statement instanceof Stmt.If branch) {
      Expr.Literal known = checker.constant(branch.condition());
      boolean first = (known == null || known.bits() != 0) && completes(branch.then());
      return ((known == null || known.bits() == 0) && completes(branch.otherwise())) || first;
    } else if (statement instanceof Stmt.Loop loop) {
      Completion inner = new Completion(checker);
      boolean tested = inner.completes(loop.body()) || inner.continued || loop.testsFirst();
      boolean endless = loop.condition() == null
          || (checker.constant(loop.condition()) instanceof Expr.Literal known && known.bits() != 0);
      return inner.broke || (tested && !endless);
    } else if (statement instanceof Stmt.Switch choice) {
      return completes(choice);
    }
    broke |= statement instanceof Stmt.Break;
    continued |= statement instanceof Stmt.Continue;
    return !(statement instanceof Stmt.Return || statement instanceof Stmt.Break || statement instanceof Stmt.Continue);
  }

  private boolean complete(List<Stmt> statements) {
    for (Stmt statement : statements) {
      if (!completes(statement)) {
        return false;
      }
    }
    return true;
  }

  private boolean completes(Stmt.Switch choice) {
    Completion inner = new Completion(checker);
    boolean last = true;
    boolean covered = checker.constant(choice.value()) != null
        || (choice.value() instanceof Expr.Convert convert && convert.operand().type() instanceof EnumType);
    for (Stmt.Section section : choice.sections()) {
      last = inner.complete(section.statements());
      covered |= section.isDefault();
    }
    continued |= inner.continued;
    return last || inner.broke || !covered;
  }
}
