package dev.dxilkit.tablegen.eval;

import dev.dxilkit.tablegen.model.Node;
import dev.dxilkit.tablegen.model.RecordNode;
import dev.dxilkit.tablegen.model.StringNode;
import dev.dxilkit.tablegen.model.Symbol;
import org.jspecify.annotations.Nullable;

/**
 * Replaces bound variables. A value is resolved against the other bindings when it is first used, which is how a
 * default sees the arguments before it, and why an unused default makes no anonymous record.
 */
final class Substitution extends Resolver {
  private static final Node IN_PROGRESS = new StringNode("in progress");

  private final Bindings bindings;
  /** The values resolved so far. {@code IN_PROGRESS} marks one that is being resolved. */
  private @Nullable Node @Nullable [] resolved;
  private int inProgress;

  Substitution(Evaluator evaluator, Bindings bindings, @Nullable RecordNode current) {
    this(evaluator, bindings, current, false);
  }

  Substitution(Evaluator evaluator, Bindings bindings, @Nullable RecordNode current, boolean last) {
    super(evaluator, current, last, bindings.mask());
    this.bindings = bindings;
  }

  @Override
  void restart() {
    super.restart();
    resolved = null;
  }

  @Override
  @Nullable
  Node lookUp(Symbol name) {
    int position = (name.mask() & mask) == 0 ? -1 : bindings.find(name);
    if (position < 0) {
      return null;
    }
    Node value = bindings.values[position];
    return (value.mask & mask) == 0 ? value : resolveValue(position);
  }

  private @Nullable Node resolveValue(int position) {
    if (resolved == null) {
      resolved = new Node[bindings.size];
    }
    @Nullable Node[] known = resolved;
    Node value = known[position];
    if (value == IN_PROGRESS) {
      forgetResults();
      return null;
    }
    if (value != null) {
      return value;
    }
    if (bindings.size - inProgress == 1) {
      return bindings.values[position];
    }
    known[position] = IN_PROGRESS;
    inProgress++;
    value = resolve(bindings.values[position]);
    inProgress--;
    known[position] = value;
    return value;
  }
}
