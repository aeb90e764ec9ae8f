package dev.dxilkit.ir;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A tuple or a debug-information node. Nodes are mutable, so they can form cycles, and have identity. Equal nodes that
 * are not distinct need not be shared: writers merge them.
 */
public final class MdNode implements Metadata {
  private MdKind kind;
  private boolean distinct;
  private @Nullable Metadata[] operands;
  private int offset = TrackedValue.NO_OFFSET;

  /** A node that owns {@code operands}: for a kind with fields, one for each of {@link MdKind#fields}. */
  public MdNode(MdKind kind, boolean distinct, @Nullable Metadata[] operands) {
    this.kind = kind;
    this.distinct = distinct;
    this.operands = operands;
  }

  public static MdNode tuple(@Nullable Metadata... operands) {
    return new MdNode(MdKind.TUPLE, false, operands.clone());
  }

  public static MdNode tuple(List<? extends @Nullable Metadata> operands) {
    return new MdNode(MdKind.TUPLE, false, operands.toArray(new Metadata[0]));
  }

  /** A debug location. */
  public static MdNode location(long line, long column, @Nullable Metadata scope, @Nullable Metadata inlinedAt) {
    @Nullable Metadata[] fields = {new MdNumber(line), new MdNumber(column), scope, inlinedAt};
    return new MdNode(MdKind.LOCATION, false, fields);
  }

  /** Replaces all content, as a reader does when it reaches a node that was referred to earlier. */
  public void define(MdKind newKind, boolean isDistinct, @Nullable Metadata[] newOperands) {
    kind = newKind;
    distinct = isDistinct;
    operands = newOperands;
  }

  public MdKind kind() {
    return kind;
  }

  public boolean isDistinct() {
    return distinct;
  }

  /** Where in the module's source this was written, or {@link TrackedValue#NO_OFFSET}. */
  public int offset() {
    return offset;
  }

  public void setOffset(int newOffset) {
    offset = newOffset;
  }

  public int size() {
    return operands.length;
  }

  /** An operand; null if it is {@code null} or past the end. */
  public @Nullable Metadata operand(int index) {
    return index < operands.length ? operands[index] : null;
  }

  public void setOperand(int index, @Nullable Metadata operand) {
    operands[index] = operand;
  }

  /** An operand if it is a node, otherwise null. */
  public @Nullable MdNode node(int index) {
    return operand(index) instanceof MdNode node ? node : null;
  }

  /** An operand's bytes if it is a string, otherwise null. */
  public @Nullable String string(int index) {
    return operand(index) instanceof MdString string ? string.value() : null;
  }

  /** An operand's value if it is one, otherwise null. */
  public @Nullable Value value(int index) {
    return operand(index) instanceof MdValue value ? value.value() : null;
  }

  /** An operand if it is an integer constant, otherwise null. */
  public @Nullable ConstantInt integer(int index) {
    return value(index) instanceof ConstantInt integer ? integer : null;
  }

  /** A field of a debug-information node; null if it is empty or this kind has no such field. */
  public @Nullable Metadata field(String name) {
    int index = kind.indexOf(name);
    return index < 0 ? null : operand(index);
  }

  /** A numeric field of a debug-information node; 0 if this kind has no such field. */
  public long number(String name) {
    return field(name) instanceof MdNumber number ? number.value() : 0;
  }
}
