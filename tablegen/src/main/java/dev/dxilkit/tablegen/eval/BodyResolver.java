package dev.dxilkit.tablegen.eval;

import dev.dxilkit.tablegen.model.AnonymousName;
import dev.dxilkit.tablegen.model.Node;
import dev.dxilkit.tablegen.model.Symbol;
import org.jspecify.annotations.Nullable;

/** Resolves the body of an operator such as {@code !foreach}, and leaves the variables that it binds. */
final class BodyResolver extends Resolver {
  private final Resolver outer;
  private final Symbol[] hidden;

  BodyResolver(Resolver outer, Symbol[] hidden) {
    super(outer.evaluator, outer.current, outer.last, outer.mask);
    this.outer = outer;
    this.hidden = hidden;
  }

  @Override
  @Nullable
  Node lookUp(Symbol name) {
    return name == hidden[0] || name == hidden[hidden.length - 1] ? null : outer.lookUp(name);
  }

  @Override
  @Nullable
  Node rename(AnonymousName name) {
    return outer.rename(name);
  }
}
