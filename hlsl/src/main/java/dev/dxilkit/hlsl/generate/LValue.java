package dev.dxilkit.hlsl.generate;

import dev.dxilkit.hlsl.model.ArrayOf;
import dev.dxilkit.hlsl.model.HlslType;
import dev.dxilkit.hlsl.model.NumericType;
import dev.dxilkit.ir.ConstantInt;
import dev.dxilkit.ir.Constants;
import dev.dxilkit.ir.Value;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/**
 * Somewhere that a value can be read from, and perhaps written to. A kind of memory says how to reach a part of an
 * aggregate, and how to read and write some components of a number; all else follows from that. Code goes to the
 * generator's insertion point.
 */
public abstract class LValue {
  private static final int[][] RUNS = runs();

  protected final Generator generator;
  private final HlslType type;

  protected LValue(Generator generator, HlslType type) {
    this.generator = generator;
    this.type = type;
  }

  public final HlslType type() {
    return type;
  }

  /** A field of a struct, by its index in {@link Struct#fields}. */
  public abstract LValue member(int index);

  /** An element of an array. The index is an {@code i32}. */
  public abstract LValue element(Value index);

  /** Some components of a number, counted row by row, or the scalars of an object. */
  public abstract Value[] read(int[] picks);

  /** Writes some components, and leaves the others. */
  public void write(int[] picks, Value[] values) {
    throw generator.error("this cannot be written to");
  }

  /** Whether reading gives the same at any time and has no effect, so that it can wait until a part is needed. */
  public boolean isUnchanging() {
    return false;
  }

  /** The address of a component, if this is memory that LLVM's own atomic instructions work on. */
  public @Nullable Value pointer(int component) {
    return null;
  }

  /**
   * A row of a matrix or a component of a vector at an index that is not constant. This one reads all the choices, and
   * writes all of them back, which memory that other threads write must not do.
   */
  public LValue computedComponent(Value index) {
    return new Chosen(generator, this, index);
  }

  /** A part of an array, a matrix or a vector. */
  public final LValue subscript(Value index) {
    if (!(type instanceof NumericType numeric)) {
      return element(index);
    }
    if (!(index instanceof ConstantInt constant)) {
      return computedComponent(index);
    }
    NumericType part = numeric.element();
    int[] picks = new int[part.size()];
    if (constant.unsigned() >= numeric.size() / picks.length) {
      return outside(part, constant);
    }
    for (int i = 0; i < picks.length; i++) {
      picks[i] = constant.intValue() * picks.length + i;
    }
    return components(part, picks);
  }

  /** What a constant index past the end of a number names. */
  protected LValue outside(NumericType part, ConstantInt index) {
    return generator.newLocal(part);
  }

  /** Some components of a number, as a number of the given type. */
  public LValue components(NumericType result, int[] picks) {
    return new Components(generator, result, this, picks);
  }

  /** A field or an element. */
  public final LValue part(int index) {
    return type instanceof ArrayOf ? element(Constants.i32(index)) : member(index);
  }

  /** The whole value. */
  public RValue load() {
    if (!type.isAggregate()) {
      return RValue.of(read(all(generator.scalarCount(type))));
    }
    if (isUnchanging()) {
      return new Deferred(this, generator.code().anchor());
    }
    RValue[] parts = new RValue[type.partCount()];
    for (int i = 0; i < parts.length; i++) {
      parts[i] = part(i).load();
    }
    return RValue.aggregate(parts);
  }

  /** Replaces the whole value. */
  public void store(RValue value) {
    if (!type.isAggregate()) {
      write(all(value.scalars().length), value.scalars());
    }
    for (int i = 0; i < type.partCount(); i++) {
      part(i).store(value.part(i));
    }
  }

  /** Adds the cells of {@link Flow} that writing here may change. */
  void findCells(BitSet cells) {}

  /** The numbers from 0 up. Do not change the array. */
  public static int[] all(int count) {
    return count < RUNS.length ? RUNS[count] : run(count);
  }

  /** Some of the values. */
  public static Value[] pick(Value[] values, int[] picks) {
    Value[] picked = new Value[picks.length];
    for (int i = 0; i < picks.length; i++) {
      picked[i] = values[picks[i]];
    }
    return picked;
  }

  private static int[][] runs() {
    int[][] runs = new int[17][];
    for (int i = 0; i < runs.length; i++) {
      runs[i] = run(i);
    }
    return runs;
  }

  private static int[] run(int count) {
    int[] run = new int[count];
    for (int i = 0; i < count; i++) {
      run[i] = i;
    }
    return run;
  }
}
