package dev.dxilkit.ir.bitcode;

import dev.dxilkit.ir.Constant;
import dev.dxilkit.ir.MdNode;
import dev.dxilkit.ir.MdNumber;
import dev.dxilkit.ir.MdValue;
import dev.dxilkit.ir.Metadata;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Numbers metadata after its operands, as far as cycles allow, and gives equal nodes that are not distinct one number.
 */
final class MetadataNumbers {
  private static final int NULL = -1;
  /** The number of a node whose operands are still being numbered. */
  private static final int OPEN = -1;

  /** A node, with each operand as its index in {@link #met}, or as that of an equal one that came earlier. */
  static final class Content {
    final MdNode node;
    final int index;
    final int[] operands;
    int done;
    int hash;

    Content(MdNode node, int index) {
      this.node = node;
      this.index = index;
      this.operands = new int[node.size()];
    }

    void add(int operand) {
      operands[done++] = operand;
      hash = hash * 8191 + operand;
    }

    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Content that && node.kind() == that.node.kind() && Arrays.equals(operands, that.operands);
    }

    @Override
    public int hashCode() {
      return hash;
    }
  }

  private final ValueWriter values;
  /** All that was met: nodes by their identity, and the rest by their values. */
  private final Numbering<Metadata> met = new Numbering<>();
  private final Numbering<Content> uniqued = new Numbering<>();
  /** By index in {@link #met}, the index of the first that is equal, and the number. */
  private int[] firsts = new int[64];
  private int[] numbers = new int[64];
  /** By number, a string, a value or a {@link Content}. */
  private final List<Object> entries = new ArrayList<>();
  private final ArrayDeque<Content> path = new ArrayDeque<>();

  MetadataNumbers(ValueWriter values) {
    this.values = values;
  }

  List<Object> entries() {
    return entries;
  }

  void include(@Nullable Metadata root) {
    enter(root);
    for (Content open = path.peek(); open != null; open = path.peek()) {
      int depth = path.size();
      while (open.done < open.operands.length && path.size() == depth) {
        int operand = enter(open.node.operand(open.done));
        if (path.size() == depth) {
          open.add(operand);
        }
      }
      if (path.size() == depth) {
        leave(path.pop());
      }
    }
  }

  /** The number of what was included. */
  int of(Metadata metadata) {
    return numbers[met.find(metadata)];
  }

  /** The number of a node's operand, or -1 for null. */
  int ofOperand(Content content, int position) {
    return content.operands[position] == NULL ? NULL : numbers[content.operands[position]];
  }

  /** Returns the index that stands for the metadata. A new node goes on the path instead. */
  private int enter(@Nullable Metadata metadata) {
    if (metadata == null) {
      return NULL;
    }
    int known = met.size();
    int index = met.add(metadata);
    if (index < known) {
      return firsts[index];
    }
    if (index == numbers.length) {
      numbers = Arrays.copyOf(numbers, 4 * index);
      firsts = Arrays.copyOf(firsts, 4 * index);
    }
    firsts[index] = index;
    numbers[index] = OPEN;
    if (metadata instanceof MdNode node) {
      path.push(new Content(node, index));
    } else if (!(metadata instanceof MdNumber)) {
      if (metadata instanceof MdValue value) {
        if (!(value.value() instanceof Constant constant)) {
          throw new UnwritableException("a function's own value inside a metadata node");
        }
        values.include(constant);
      }
      numbers[index] = entries.size();
      entries.add(metadata);
    }
    return index;
  }

  private void leave(Content content) {
    int first = content.node.isDistinct() ? content.index : uniqued.get(uniqued.add(content)).index;
    firsts[content.index] = first;
    if (first == content.index) {
      numbers[first] = entries.size();
      entries.add(content);
    }
    numbers[content.index] = numbers[first];
    if (path.peek() instanceof Content parent) {
      parent.add(first);
    }
  }
}
