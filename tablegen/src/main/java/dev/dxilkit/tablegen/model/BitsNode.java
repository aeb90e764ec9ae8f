package dev.dxilkit.tablegen.model;

import org.jspecify.annotations.Nullable;

/** A row of bits, lowest first. Each is 0, 1, {@code ?} or an expression. */
public final class BitsNode extends Composite {
  private static final int WIDEST_SHARED = 8;
  /** All known values of the narrow types, which fill most fields of an instruction, at {@code 1 << width | value}. */
  private static final BitsNode[] SHARED = new BitsNode[2 << WIDEST_SHARED];

  static {
    for (int i = 1; i < SHARED.length; i++) {
      SHARED[i] = bitByBit(Type.bits(Integer.SIZE - 1 - Integer.numberOfLeadingZeros(i)), NumberNode.ofInt(i));
    }
  }

  /** The number that the bits spell, if all are known. */
  final long value;
  /** The expression whose low bits these are, in order, or null. */
  public final @Nullable Node whole;

  /** {@code type} must be as wide as the array is long. */
  public BitsNode(Type type, Node[] bits) {
    super(type, 0, bits);
    boolean allKnown = true;
    long sum = 0;
    for (int i = 0; i < bits.length; i++) {
      Node bit = bits[i];
      if (bit == NumberNode.TRUE) {
        sum |= 1L << i;
      } else if (bit != NumberNode.FALSE) {
        allKnown = false;
        if (bit instanceof Operation operation && operation.operator.hidesBit()) {
          mask |= Mask.UNSETTLED;
        }
      }
    }
    number = allKnown;
    value = sum;
    whole = allKnown ? null : commonSource(bits);
  }

  private static @Nullable Node commonSource(Node[] bits) {
    Node source = bits[0] instanceof BitOf first ? first.source : null;
    for (int i = 0; i < bits.length; i++) {
      if (!(bits[i] instanceof BitOf bit && bit.source == source && bit.index == i)) {
        return null;
      }
    }
    return source;
  }

  public BitsNode(Node[] bits) {
    this(Type.bits(bits.length), bits);
  }

  /** The low bits of any value. */
  public static BitsNode spread(Type type, Node source) {
    if (source instanceof BitsNode bits && bits.parts.length == type.width) {
      return bits;
    }
    if (type.width <= WIDEST_SHARED && source.isNumber() && source.type != Type.BIT
        && source.type.width <= Long.SIZE) {
      int top = 1 << type.width;
      return SHARED[top | ((int) source.number() & (top - 1))];
    }
    return bitByBit(type, source);
  }

  private static BitsNode bitByBit(Type type, Node source) {
    Node[] bits = new Node[type.width];
    for (int i = 0; i < bits.length; i++) {
      bits[i] = source.bit(i);
    }
    return new BitsNode(type, bits);
  }

  /** Bits past the end are zero: an arm of {@code !if} or {@code !cond} can be narrower than the whole. */
  @Override
  public Node bit(int index) {
    return index < parts.length ? parts[index] : NumberNode.FALSE;
  }

  @Override
  public void print(TextBuffer out) {
    out.append("{ ");
    for (int i = parts.length - 1; i >= 0; i--) {
      Node bit = parts[i];
      if (bit == NumberNode.FALSE || bit == NumberNode.TRUE) {
        out.appendItem(bit == NumberNode.TRUE ? '1' : '0');
      } else {
        bit.print(out);
        out.append(',').append(' ');
      }
    }
    out.truncate(out.length() - (parts.length > 0 ? 2 : 0));
    out.append(' ').append('}');
  }
}
