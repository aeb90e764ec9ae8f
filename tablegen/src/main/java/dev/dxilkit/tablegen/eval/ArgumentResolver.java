package dev.dxilkit.tablegen.eval;

import dev.dxilkit.tablegen.model.AnonymousName;
import dev.dxilkit.tablegen.model.BitOf;
import dev.dxilkit.tablegen.model.Composite;
import dev.dxilkit.tablegen.model.Mask;
import dev.dxilkit.tablegen.model.Node;
import dev.dxilkit.tablegen.model.Operation;
import dev.dxilkit.tablegen.model.Symbol;
import dev.dxilkit.tablegen.model.Variable;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Resolves the arguments of {@code Class<args>}, and notices whether it met a variable that stays open. */
final class ArgumentResolver extends Resolver {
  private final Resolver outer;
  private boolean foundOpen;

  ArgumentResolver(Resolver outer) {
    super(outer.evaluator, outer.current, false, Mask.VARIABLES);
    this.outer = outer;
  }

  boolean foundOpen() {
    return foundOpen;
  }

  @Override
  @Nullable
  Node lookUp(Symbol name) {
    return track(outer.lookUp(name));
  }

  @Override
  @Nullable
  Node rename(AnonymousName name) {
    return track(outer.rename(name));
  }

  private @Nullable Node track(@Nullable Node value) {
    foundOpen = foundOpen || value == null || isOpen(value);
    return value;
  }

  /** Whether a value mentions a variable that it does not bind itself. */
  static boolean isOpen(Node value) {
    return (value.mask & Mask.VARIABLES) != 0 && isOpen(value, List.of());
  }

  private static boolean isOpen(Node value, List<Symbol> bound) {
    if ((value.mask & (Mask.ARGUMENTS | Mask.ANONYMOUS)) != 0) {
      return true;
    }
    if (value instanceof Variable variable) {
      return !bound.contains(variable.name);
    }
    if (value instanceof BitOf bit) {
      return isOpen(bit.source, bound);
    }
    if ((value.mask & Mask.VARIABLES) == 0 || !(value instanceof Composite composite)) {
      return false;
    }
    int body = composite.parts.length - 1;
    for (int i = 0; i < body; i++) {
      if (isOpen(composite.parts[i], bound)) {
        return true;
      }
    }
    List<Symbol> inBody = bound;
    if (value instanceof Operation operation && operation.form.bound.length > 0) {
      inBody = new ArrayList<>(bound);
      Collections.addAll(inBody, operation.form.bound);
    }
    return isOpen(composite.parts[body], inBody);
  }
}
