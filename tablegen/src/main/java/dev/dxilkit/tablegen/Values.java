package dev.dxilkit.tablegen;

import dev.dxilkit.tablegen.model.BitsNode;
import dev.dxilkit.tablegen.model.Composite;
import dev.dxilkit.tablegen.model.DagNode;
import dev.dxilkit.tablegen.model.ListNode;
import dev.dxilkit.tablegen.model.Node;
import dev.dxilkit.tablegen.model.NumberNode;
import dev.dxilkit.tablegen.model.RecordNode;
import dev.dxilkit.tablegen.model.StringNode;
import dev.dxilkit.tablegen.model.Text;
import java.util.AbstractList;
import java.util.List;
import java.util.Objects;
import java.util.RandomAccess;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** Shows the evaluator's nodes as {@link Value}s. Parts are converted when they are read, so depth costs no stack. */
final class Values {
  private Values() {}

  static Value of(Records owner, Node node) {
    if (node instanceof RecordNode record) {
      return new Def(owner, record);
    }
    if (node instanceof NumberNode number) {
      return NumberNode.isInt(number) ? new Value.Int(number.value) : new Value.Bit(number.value != 0);
    }
    if (node instanceof StringNode string) {
      return new Value.Str(Text.decode(string.text));
    }
    if (node instanceof ListNode list) {
      return new Value.Sequence(parts(owner, list));
    }
    if (node instanceof BitsNode bits) {
      return new Value.Bits(parts(owner, bits));
    }
    if (node instanceof DagNode dag) {
      return new Value.Dag(of(owner, dag.operator()), name(dag.operatorName()),
          new View<>(dag.size(), i -> new Value.Argument(of(owner, dag.parts[i]), name(dag.names[i]))));
    }
    return node.isUnset() ? new Value.Unset() : new Value.Unresolved(Text.decode(node.toString()));
  }

  private static List<Value> parts(Records owner, Composite node) {
    return new View<>(node.parts.length, i -> of(owner, node.parts[i]));
  }

  private static @Nullable String name(Node name) {
    return name instanceof StringNode string ? Text.decode(string.text) : null;
  }

  private static final class View<T> extends AbstractList<T> implements RandomAccess {
    private final int size;
    private final IntFunction<T> element;

    View(int size, IntFunction<T> element) {
      this.size = size;
      this.element = element;
    }

    @Override
    public T get(int index) {
      return element.apply(Objects.checkIndex(index, size));
    }

    @Override
    public int size() {
      return size;
    }
  }
}
