package dev.dxilkit.hlsl.generate;

import dev.dxilkit.ir.Value;

/** A value of any type. Values never change, so variables share them, and a merge skips what is identical. */
public abstract class RValue {
  /** What an expression of type void gives. */
  public static final RValue NOTHING = of();

  /** A number, with its components row by row, or an object. The array is kept. A {@code bool} is an {@code i1}. */
  public static RValue of(Value... scalars) {
    return new Scalars(scalars);
  }

  /** A struct or an array. The array is kept. */
  public static RValue aggregate(RValue... parts) {
    return new Aggregate(parts);
  }

  /** The components of a number or an object. Do not change the array. */
  public Value[] scalars() {
    throw new IllegalStateException("an aggregate has no scalars of its own");
  }

  /** A field or an element of an aggregate. */
  public RValue part(int index) {
    throw new IllegalStateException("only an aggregate has parts");
  }

  /** The same aggregate, of {@code count} parts, but for one. */
  RValue with(int index, RValue part, int count) {
    RValue[] parts = new RValue[count];
    for (int i = 0; i < count; i++) {
      parts[i] = i == index ? part : part(i);
    }
    return new Aggregate(parts);
  }

  private static final class Scalars extends RValue {
    private final Value[] values;

    Scalars(Value[] values) {
      this.values = values;
    }

    @Override
    public Value[] scalars() {
      return values;
    }
  }

  private static final class Aggregate extends RValue {
    private final RValue[] parts;

    Aggregate(RValue[] parts) {
      this.parts = parts;
    }

    @Override
    public RValue part(int index) {
      return parts[index];
    }

    @Override
    RValue with(int index, RValue part, int count) {
      RValue[] changed = parts.clone();
      changed[index] = part;
      return new Aggregate(changed);
    }
  }
}
