package dev.dxilkit.tablegen.eval;

import dev.dxilkit.tablegen.model.AnonymousName;
import dev.dxilkit.tablegen.model.Mask;
import dev.dxilkit.tablegen.model.Node;
import dev.dxilkit.tablegen.model.RecordNode;
import dev.dxilkit.tablegen.model.StringNode;
import dev.dxilkit.tablegen.model.Symbol;
import org.jspecify.annotations.Nullable;

/** The last pass over a record, which replaces references to its fields by their values. */
final class FieldResolver extends Resolver {
  private static final Node IN_PROGRESS = new StringNode("in progress");
  private static final Node LEFT_OPEN = new StringNode("left open");

  private final RecordNode record;
  private final Node oldName;
  private final @Nullable AnonymousName newName;
  private @Nullable Node @Nullable [] resolved;

  /** {@code newName} replaces the provisional name of a nameless record, if another record has taken that. */
  FieldResolver(Evaluator evaluator, RecordNode record, @Nullable AnonymousName newName) {
    super(evaluator, record, true, Mask.FIELD | Mask.ANONYMOUS);
    this.record = record;
    this.oldName = record.name();
    this.newName = newName;
  }

  @Override
  @Nullable
  Node lookUp(Symbol name) {
    int position = record.shape().find(name);
    if (position < 0) {
      return null;
    }
    Node known = resolved == null ? null : resolved[position];
    if (known == null) {
      Node value = record.values()[position];
      if ((value.mask & mask) == 0) {
        return value.isUnset() ? null : value;
      }
      known = resolveField(position, value);
    } else if (known == IN_PROGRESS) {
      forgetResults();
      return null;
    }
    return known == LEFT_OPEN ? null : known;
  }

  private Node resolveField(int position, Node value) {
    if (resolved == null) {
      resolved = new Node[record.shape().size()];
    }
    @Nullable Node[] known = resolved;
    known[position] = IN_PROGRESS;
    Node result = value.isUnset() ? LEFT_OPEN : resolve(value);
    known[position] = result;
    return result;
  }

  @Override
  @Nullable
  Node rename(AnonymousName name) {
    return name == oldName && newName != null ? newName.spelling : null;
  }

  @Override
  boolean keepsUnsetBits() {
    return true;
  }
}
