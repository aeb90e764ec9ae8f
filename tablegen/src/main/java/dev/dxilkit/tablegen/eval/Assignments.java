package dev.dxilkit.tablegen.eval;

import dev.dxilkit.tablegen.model.BitsNode;
import dev.dxilkit.tablegen.model.Node;
import dev.dxilkit.tablegen.model.RecordNode;
import dev.dxilkit.tablegen.model.Rejection;
import dev.dxilkit.tablegen.model.Type;
import java.util.HashMap;
import java.util.Map;

/**
 * Carries out the {@code let}s of one record at a time. A field whose bits are set range by range stays open as an
 * array, so that each {@code let} costs only as much as its range.
 */
public final class Assignments {
  /** No bit is a row of bits, so this one can mark a place. */
  private static final Node PENDING = new BitsNode(new Node[0]);

  private final Evaluator evaluator;
  /** The bits of the open fields, by position. */
  private final Map<Integer, Node[]> open = new HashMap<>();

  public Assignments(Evaluator evaluator) {
    this.evaluator = evaluator;
  }

  /** The record's values are up to date only after {@link #close}. */
  public void apply(RecordNode record, Let let) {
    int position = Fields.position(record, let.name(), let.place());
    if (let.bits() != null) {
      setBits(record.values()[position], position, let, let.bits());
    } else {
      forget(position);
      Fields.let(evaluator, record, position, let);
    }
    record.markLet(position, let.place());
  }

  /** Drops what was set of a field that is about to get a whole new value. */
  public void forget(int position) {
    if (!open.isEmpty()) {
      open.remove(position);
    }
  }

  /** Stores the open fields in their record. */
  public void close(RecordNode record) {
    if (open.isEmpty()) {
      return;
    }
    for (Map.Entry<Integer, Node[]> field : open.entrySet()) {
      int position = field.getKey();
      Fields.set(record, position, new BitsNode(record.values()[position].type(), field.getValue()), record.place());
    }
    open.clear();
  }

  private void setBits(Node old, int position, Let let, int[] indices) {
    if (!(old instanceof BitsNode bits)) {
      throw new Rejection(let.place(), "field '" + let.name() + "' is not of a bits type, so it has no bits to set");
    }
    Node value = Conversions.cast(let.value(), Type.bits(indices.length));
    if (value == null) {
      throw new Rejection(let.place(),
          "a range of " + indices.length + " bits cannot hold " + Conversions.describe(let.value()));
    }
    Node[] parts = open.get(position);
    if (parts == null) {
      parts = Node.copy(bits.parts, bits.parts.length);
      open.put(position, parts);
    }
    // Marking the range first shows an index that it has twice.
    for (int index : indices) {
      if (index >= parts.length || parts[index] == PENDING) {
        throw new Rejection(let.place(), "bit " + index + " of field '" + let.name() + "' "
            + (index < parts.length ? "is set twice" : "does not exist: its type is '" + bits.type() + "'"));
      }
      parts[index] = PENDING;
    }
    for (int i = 0; i < indices.length; i++) {
      parts[indices[i]] = value.bit(i);
    }
  }
}
