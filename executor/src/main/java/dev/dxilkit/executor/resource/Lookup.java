package dev.dxilkit.executor.resource;

import dev.dxilkit.executor.math.Scalar;

/** The operands and results of a sample. A step fills one in again for each lane. */
public final class Lookup {
  /** Where the four coordinates start among the operands. */
  public static final int COORDINATES = 0;
  /** Where the three offsets in texels start. */
  public static final int OFFSETS = 4;
  /** Where the three coordinates' changes along x start. */
  public static final int DDX = 7;
  /** Where their changes along y start. */
  public static final int DDY = 10;
  /** What is added to the level of detail, or the level itself. */
  public static final int BIAS = 13;
  /** The level that it must not fall below. */
  public static final int CLAMP = 14;
  /** The value that a comparing sample tests. */
  public static final int REFERENCE = 15;
  /** The channel to gather. */
  public static final int CHANNEL = 16;
  /** The number of operands. */
  public static final int OPERANDS = 17;

  /** What the results are. */
  public enum Kind {
    FILTERED, GATHERED, RAW_TEXELS, LEVEL, CLAMPED_LEVEL
  }

  /** Where the level of detail comes from. */
  public enum Detail {
    STATED, GRADIENTS, QUAD
  }

  /**
   * What an op asks for.
   *
   * @param compares whether each texel counts as 1 or 0, by the sampler's test
   */
  public record Form(Kind kind, Detail detail, boolean compares, Scalar type) {}

  private final Form form;
  private final float[] operands = new float[OPERANDS];
  private final long[] results = new long[4];

  /** Starts with operands of zero. */
  public Lookup(Form form) {
    this.form = form;
  }

  /** Returns what is asked for. */
  public Form form() {
    return form;
  }

  /** Returns the operands themselves. */
  public float[] operands() {
    return operands;
  }

  /** Returns the bits of the four results themselves. */
  public long[] results() {
    return results;
  }
}
