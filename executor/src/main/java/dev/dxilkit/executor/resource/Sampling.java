package dev.dxilkit.executor.resource;

import dev.dxilkit.executor.math.FloatOp;
import dev.dxilkit.executor.math.Scalar;
import dev.dxilkit.executor.pipeline.Extent;
import dev.dxilkit.executor.pipeline.Sampler;

/** Samples one 2D texture with one sampler. Weights are exact, where hardware may keep as few as 8 bits of them. */
public final class Sampling {
  private static final float FAR = 0x1p30f;

  private final View view;
  private final Extent extent;
  private final Sampler sampler;
  private final Texels texels;
  private final Scalar type;
  private final boolean compares;

  /** Where to sample, with the whole texels to move by, and the value that a comparing sample tests. */
  public record Position(float u, float v, int offsetX, int offsetY, float reference) {}

  /** Prepares samples of a type. If it {@code compares}, each texel counts as 1 or 0 by the sampler's test. */
  public Sampling(View view, Extent extent, Sampler sampler, Scalar type, boolean compares) {
    this.view = view;
    this.extent = extent;
    this.sampler = sampler;
    this.type = type;
    this.compares = compares;
    texels = new Texels(view, type.isFloat() ? Scalar.F32 : type);
  }

  /** Returns the level of detail for the changes of u and v from one thread to the next, in x and in y. */
  public double levelOfDetail(float dudx, float dvdx, float dudy, float dvdy) {
    double alongX = StrictMath.hypot((double) dudx * extent.width(), (double) dvdx * extent.height());
    double alongY = StrictMath.hypot((double) dudy * extent.width(), (double) dvdy * extent.height());
    return FloatOp.log2(Math.max(alongX, alongY));
  }

  /** Adds the sampler's bias to a level of detail. */
  public double biased(double level) {
    return level + sampler.levels().bias();
  }

  /** Keeps a level of detail within the sampler's range, and at or above a least level. */
  public double clamped(double level, float least) {
    Sampler.Levels levels = sampler.levels();
    return Math.max(Math.max(least, levels.min()), Double.isNaN(level) ? 0 : Math.min(level, levels.max()));
  }

  /** Keeps a level of detail within the levels that the texture has. */
  public double existing(double level) {
    return Math.max(0, Math.min(level, extent.mipLevels() - 1));
  }

  /** Returns one channel of the filtered texture at a clamped level of detail. */
  public long sample(Position at, double detail, int channel) {
    Sampler.Filtering filtering = sampler.filtering();
    boolean linear = (detail > 0 ? filtering.min() : filtering.mag()) == Sampler.Filter.LINEAR && type.isFloat();
    double level = existing(detail);
    if (filtering.mip() == Sampler.Filter.NEAREST || !type.isFloat()) {
      level = Math.floor(level + 0.5);
    }
    int finer = (int) level;
    double value = filter(at, finer, linear, channel);
    return toType(level == finer ? value : blend(value, filter(at, finer + 1, linear, channel), level - finer));
  }

  /** Returns one channel of the texel that {@code Gather} gives as component {@code corner}. */
  public long gather(Position at, int corner, int channel) {
    return toType(texel(at, cornerX(at, corner), cornerY(at, corner), 0, channel));
  }

  /** Returns the bits of that whole texel. The border is zero. */
  public long gatherRaw(Position at, int corner) {
    long index = index(at, cornerX(at, corner), cornerY(at, corner), 0);
    return view.read(index * view.buffer().texelSize(), type.bytes());
  }

  private int cornerX(Position at, int corner) {
    return (int) Math.floor(scale(at.u(), extent.width()) - 0.5) + (corner == 1 || corner == 2 ? 1 : 0);
  }

  private int cornerY(Position at, int corner) {
    return (int) Math.floor(scale(at.v(), extent.height()) - 0.5) + (corner < 2 ? 1 : 0);
  }

  private double filter(Position at, int level, boolean linear, int channel) {
    double u = scale(at.u(), extent.width(level)) - (linear ? 0.5 : 0);
    double v = scale(at.v(), extent.height(level)) - (linear ? 0.5 : 0);
    int x = (int) Math.floor(u);
    int y = (int) Math.floor(v);
    double first = texel(at, x, y, level, channel);
    if (!linear) {
      return first;
    }
    double top = blend(first, texel(at, x + 1, y, level, channel), u - x);
    double bottom = blend(texel(at, x, y + 1, level, channel), texel(at, x + 1, y + 1, level, channel), u - x);
    return blend(top, bottom, v - y);
  }

  private static float scale(float coordinate, int size) {
    return Float.isNaN(coordinate) ? 0 : Math.clamp(coordinate * size, -FAR, FAR);
  }

  private double blend(double a, double b, double weightOfB) {
    if (weightOfB == 0) {
      return a;
    }
    return switch (sampler.filtering().reduction()) {
      case AVERAGE -> a * (1 - weightOfB) + b * weightOfB;
      case MINIMUM -> Math.min(a, b);
      case MAXIMUM -> Math.max(a, b);
    };
  }

  private long index(Position at, int x, int y, int level) {
    return Texels.index(extent, address(sampler.addressU(), x + at.offsetX(), extent.width(level)),
        address(sampler.addressV(), y + at.offsetY(), extent.height(level)), level);
  }

  private double texel(Position at, int x, int y, int level, int channel) {
    long index = index(at, x, y, level);
    double value;
    if (index == Texels.OUTSIDE) {
      Sampler.Border border = sampler.border();
      value = border == Sampler.Border.OPAQUE_WHITE || (border == Sampler.Border.OPAQUE_BLACK && channel == 3) ? 1 : 0;
    } else {
      long bits = texels.load(index, channel);
      value = type.isFloat() ? Scalar.F32.decode(bits) : (double) bits;
    }
    return compares ? passes(at.reference(), value) : value;
  }

  private int passes(double reference, double texel) {
    boolean passes = switch (sampler.comparison()) {
      case NEVER -> false;
      case LESS -> reference < texel;
      case EQUAL -> reference == texel;
      case LESS_EQUAL -> reference <= texel;
      case GREATER -> reference > texel;
      case NOT_EQUAL -> reference != texel;
      case GREATER_EQUAL -> reference >= texel;
      case ALWAYS -> true;
    };
    return passes ? 1 : 0;
  }

  private static int address(Sampler.Address mode, int index, int size) {
    return switch (mode) {
      case REPEAT -> Math.floorMod(index, size);
      case MIRROR -> Math.min(Math.floorMod(index, 2 * size), Math.floorMod(-1 - index, 2 * size));
      case CLAMP -> Math.clamp(index, 0, size - 1);
      case BORDER -> index;
      case MIRROR_ONCE -> Math.min(Math.max(index, -1 - index), size - 1);
    };
  }

  private long toType(double value) {
    return type.isFloat() ? type.encode(value) : (long) value;
  }
}
