package dev.dxilkit.tablegen.print;

import dev.dxilkit.tablegen.model.Node;
import dev.dxilkit.tablegen.model.RecordNode;
import dev.dxilkit.tablegen.model.RecordText;
import dev.dxilkit.tablegen.model.Shape;
import dev.dxilkit.tablegen.model.TextBuffer;
import org.jspecify.annotations.Nullable;

/**
 * Prints the fields of records. Records with equally many fields mostly have the same ones with the same values, so
 * most lines are copied, many at a time, from the text of the last such record.
 */
final class FieldLines {
  private static final int MOST_KEPT_BYTES = 1 << 16;

  /** A record that was printed. */
  private static final class Previous {
    final TextBuffer text = new TextBuffer();
    Shape shape;
    /** The positions of the fields, line by line. */
    int[] order;
    /** The value on each line, or null if the line cannot be copied. */
    final @Nullable Node[] values;
    /** Where each line starts in the text, and where the last ends. */
    final int[] starts;

    Previous(Shape shape) {
      this.shape = shape;
      order = RecordText.fieldOrder(shape);
      values = new Node[order.length];
      starts = new int[order.length + 1];
    }

    /** Keeps the lines that a record of another shape can use. */
    void reshape(Shape other) {
      int[] otherOrder = RecordText.fieldOrder(other);
      for (int line = 0; line < order.length; line++) {
        if (!shape.slot(order[line]).readsLike(other.slot(otherOrder[line]))) {
          values[line] = null;
        }
      }
      shape = other;
      order = otherOrder;
    }
  }

  private final @Nullable Previous[] bySize = new Previous[512];

  void print(TextBuffer out, RecordNode record) {
    Shape shape = record.shape();
    int index = shape.size() % bySize.length;
    Previous last = bySize[index];
    if (last == null || last.shape.size() != shape.size()) {
      last = new Previous(shape);
    } else if (last.shape != shape) {
      last.reshape(shape);
    }
    int base = out.length();
    printLines(out, record.values(), last);
    bySize[index] = null;
    if (out.length() - base <= MOST_KEPT_BYTES) {
      last.text.truncate(0);
      last.text.append(out.bytes(), base, out.length());
      bySize[index] = last;
    }
  }

  private static void printLines(TextBuffer out, Node[] values, Previous last) {
    int[] order = last.order;
    int[] starts = last.starts;
    @Nullable Node[] oldValues = last.values;
    int base = out.length();
    int line = 0;
    while (line < order.length) {
      int copyFrom = starts[line];
      int shift = out.length() - base - copyFrom;
      while (line < order.length && values[order[line]] == oldValues[line]) {
        starts[line++] += shift;
      }
      if (starts[line] > copyFrom) {
        out.append(last.text.bytes(), copyFrom, starts[line]);
      }
      if (line < order.length) {
        Node value = values[order[line]];
        starts[line] = out.length() - base;
        oldValues[line] = value;
        RecordText.printLine(out, last.shape.slot(order[line++]), value);
      }
    }
    starts[line] = out.length() - base;
  }
}
