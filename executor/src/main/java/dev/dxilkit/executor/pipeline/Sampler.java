package dev.dxilkit.executor.pipeline;

/**
 * How a texture is filtered. The enums are in Direct3D's order.
 *
 * @param name the name that bindings use
 * @param filtering which texels make up a sample
 * @param addressU what lies beyond the left and right edges
 * @param addressV what lies beyond the top and bottom edges
 * @param addressW what lies beyond the front and back of a 3D texture
 * @param border the colour for {@link Address#BORDER}
 * @param levels which mip levels are used
 * @param comparison how a comparing sample tests its reference value against a texel
 */
public record Sampler(String name, Filtering filtering, Address addressU, Address addressV, Address addressW,
    Border border, Levels levels, Comparison comparison) implements Resource {

  /** Returns a sampler with one filter and one address mode, which uses the nearest mip level. */
  public static Sampler of(String name, Filter filter, Address address) {
    return new Sampler(name, new Filtering(filter, filter, Filter.NEAREST, Reduction.AVERAGE), address, address,
        address,
        Border.TRANSPARENT_BLACK, new Levels(0, 0, Float.MAX_VALUE), Comparison.NEVER);
  }

  @Override
  public int arraySize() {
    return 1;
  }

  /** The filters for a minified texture, for a magnified one and between levels, and how their texels combine. */
  public record Filtering(Filter min, Filter mag, Filter mip, Reduction reduction) {}

  /** A bias for the level of detail, and the range that it is then clamped to. */
  public record Levels(float bias, float min, float max) {}

  /** One texel, or a blend of neighbours. */
  public enum Filter {
    NEAREST, LINEAR
  }

  /** How the texels under a sample become one value. */
  public enum Reduction {
    AVERAGE, MINIMUM, MAXIMUM
  }

  /** What a coordinate outside the texture reads. */
  public enum Address {
    REPEAT, MIRROR, CLAMP, BORDER, MIRROR_ONCE
  }

  /** The colour around the texture. */
  public enum Border {
    TRANSPARENT_BLACK, OPAQUE_BLACK, OPAQUE_WHITE
  }

  /** A test with the reference value on the left and the texel on the right. */
  public enum Comparison {
    NEVER, LESS, EQUAL, LESS_EQUAL, GREATER, NOT_EQUAL, GREATER_EQUAL, ALWAYS
  }
}
