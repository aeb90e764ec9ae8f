package dev.dxilkit.executor.resource;

import dev.dxilkit.dxil.metadata.resource.ResourceKind;
import dev.dxilkit.executor.math.FloatOp;
import dev.dxilkit.executor.pipeline.Extent;
import dev.dxilkit.executor.pipeline.Sampler;
import org.jspecify.annotations.Nullable;

/** One lookup in a texture. Weights are exact, where hardware may keep as few as 8 bits of them. */
final class Sampling {
  private static final float FAR = 0x1p30f;
  private static final int CHANNELS = 4;

  private final Texture texture;
  private final Extent extent;
  private final Sampler sampler;
  private final Lookup.Form form;
  private final float[] operands;
  private final long[] results;
  private final @Nullable CubeFace face;
  private final int dimensions;
  /** The layer of an array, or that of a cube's first face. */
  private final int layer;
  private final double[] colour = new double[CHANNELS];
  private boolean empty = true;

  Sampling(Texture texture, Sampler sampler, Lookup lookup) {
    this.texture = texture;
    this.sampler = sampler;
    extent = texture.extent();
    form = lookup.form();
    operands = lookup.operands();
    results = lookup.results();
    ResourceKind shape = texture.shape();
    boolean cube = shape == ResourceKind.TEXTURE_CUBE || shape == ResourceKind.TEXTURE_CUBE_ARRAY;
    face = cube ? CubeFace.of(operands) : null;
    dimensions = switch (shape) {
      case TEXTURE_1D, TEXTURE_1D_ARRAY -> 1;
      case TEXTURE_3D -> 3;
      default -> 2;
    };
    int faces = cube ? CubeFace.COUNT : 1;
    layer = faces * Math.clamp((long) Math.rint(operands[cube ? 3 : dimensions]), 0, extent.layers() / faces - 1);
  }

  void run() {
    switch (form.kind()) {
      case FILTERED -> filter();
      case GATHERED, RAW_TEXELS -> gather();
      case LEVEL -> results[0] = form.type().encode(detail());
      case CLAMPED_LEVEL -> results[0] = form.type().encode(existing(clamped(detail())));
    }
  }

  private double detail() {
    double level = form.detail() == Lookup.Detail.STATED
        ? 0
        : FloatOp.log2(Math.max(squaredStep(Lookup.DDX), squaredStep(Lookup.DDY))) / 2;
    return level + operands[Lookup.BIAS] + sampler.levels().bias();
  }

  /** Returns the square of the distance in texels from one pixel to the next. */
  private double squaredStep(int gradients) {
    double sum = 0;
    for (int axis = 0; axis < dimensions; axis++) {
      double step = face == null ? operands[gradients + axis] : face.gradient(operands, gradients, axis);
      step *= size(axis, 0);
      sum += step * step;
    }
    return sum;
  }

  private double clamped(double level) {
    Sampler.Levels levels = sampler.levels();
    return Math.max(Math.max(operands[Lookup.CLAMP], levels.min()),
        Double.isNaN(level) ? 0 : Math.min(level, levels.max()));
  }

  private double existing(double level) {
    return level > 0 ? Math.min(level, extent.mipLevels() - 1) : 0;
  }

  private void filter() {
    Sampler.Filtering filtering = sampler.filtering();
    boolean blends = form.type().isFloat();
    double detail = extent.mipLevels() == 1 && filtering.min() == filtering.mag() ? 0 : clamped(detail());
    boolean linear = blends && (detail > 0 ? filtering.min() : filtering.mag()) == Sampler.Filter.LINEAR;
    double level = existing(detail);
    if (!blends || filtering.mip() == Sampler.Filter.NEAREST) {
      level = Math.floor(level + 0.5);
    }
    int finer = (int) level;
    filter(finer, linear, 1 - (level - finer));
    if (level > finer) {
      filter(finer + 1, linear, level - finer);
    }
    for (int channel = 0; channel < CHANNELS; channel++) {
      results[channel] = toType(colour[form.compares() ? 0 : channel]);
    }
  }

  private void filter(int level, boolean linear, double share) {
    double u = position(0, level, linear);
    double v = position(1, level, linear);
    double w = position(2, level, linear);
    int x = (int) Math.floor(u);
    int y = (int) Math.floor(v);
    int z = (int) Math.floor(w);
    if (!linear) {
      add(index(x, y, z, level), share);
      return;
    }
    for (int corner = 0; corner < 1 << dimensions; corner++) {
      int right = corner & 1;
      int down = (corner >> 1) & 1;
      int back = corner >> 2;
      double weight = weight(u - x, right) * weight(v - y, down) * weight(w - z, back);
      if (weight > 0) {
        add(index(x + right, y + down, z + back, level), share * weight);
      }
    }
  }

  private static double weight(double fraction, int far) {
    return far == 1 ? fraction : 1 - fraction;
  }

  private void add(long index, double weight) {
    for (int channel = 0; channel < (form.compares() ? 1 : CHANNELS); channel++) {
      double texel = texel(index, channel);
      colour[channel] = switch (sampler.filtering().reduction()) {
        case AVERAGE -> empty ? texel * weight : colour[channel] + texel * weight;
        case MINIMUM -> empty ? texel : Math.min(colour[channel], texel);
        case MAXIMUM -> empty ? texel : Math.max(colour[channel], texel);
      };
    }
    empty = false;
  }

  /** The corners go round from the lower left. A raw texel of the border is zero. */
  private void gather() {
    int x = (int) Math.floor(position(0, 0, true));
    int y = (int) Math.floor(position(1, 0, true));
    for (int corner = 0; corner < CHANNELS; corner++) {
      long index = index(x + (corner == 1 || corner == 2 ? 1 : 0), y + (corner < 2 ? 1 : 0), 0, 0);
      results[corner] = form.kind() == Lookup.Kind.RAW_TEXELS
          ? texture.texels().raw(index, form.type())
          : toType(texel(index, (int) operands[Lookup.CHANNEL] & 3));
    }
  }

  /** Returns a coordinate in texels, which a linear filter counts from the first texel's centre. */
  private double position(int axis, int level, boolean linear) {
    if (axis >= dimensions) {
      return 0;
    }
    float coordinate = face == null ? operands[axis] : face.coordinate(operands, axis);
    float scaled = Float.isNaN(coordinate) ? 0 : Math.clamp(coordinate * size(axis, level), -FAR, FAR);
    return (double) scaled + operands[Lookup.OFFSETS + axis] - (linear ? 0.5 : 0);
  }

  private int size(int axis, int level) {
    return axis == 0 ? extent.width(level) : axis == 1 ? extent.height(level) : extent.depth(level);
  }

  private long index(int x, int y, int z, int level) {
    if (face != null) {
      // A texel beyond an edge is the nearest one of the face that its direction points at.
      int size = extent.width(level);
      float[] direction = face.direction((x + 0.5f) / size, (y + 0.5f) / size);
      CubeFace found = CubeFace.of(direction);
      return texture.index(Math.clamp((long) (found.coordinate(direction, 0) * size), 0, size - 1),
          Math.clamp((long) (found.coordinate(direction, 1) * size), 0, size - 1), 0, layer + found.ordinal(), level);
    }
    return texture.index(address(sampler.addressU(), x, extent.width(level)),
        dimensions < 2 ? 0 : address(sampler.addressV(), y, extent.height(level)),
        dimensions < 3 ? 0 : address(sampler.addressW(), z, extent.depth(level)), layer, level);
  }

  private double texel(long index, int channel) {
    double value;
    if (index == Texels.OUTSIDE) {
      Sampler.Border border = sampler.border();
      value = border == Sampler.Border.OPAQUE_WHITE || (border == Sampler.Border.OPAQUE_BLACK && channel == 3) ? 1 : 0;
    } else if (form.type().isFloat()) {
      value = texture.texels().number(index, channel);
    } else {
      value = (double) texture.texels().load(index, channel, form.type());
    }
    return form.compares() ? passes(operands[Lookup.REFERENCE], value) : value;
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
    if (index >= 0 && index < size) {
      return index;
    }
    return switch (mode) {
      case REPEAT -> Math.floorMod(index, size);
      case MIRROR -> Math.min(Math.floorMod(index, 2 * size), Math.floorMod(-1 - index, 2 * size));
      case CLAMP -> Math.clamp(index, 0, size - 1);
      case BORDER -> index;
      case MIRROR_ONCE -> Math.min(Math.max(index, -1 - index), size - 1);
    };
  }

  private long toType(double value) {
    return form.type().isFloat() ? form.type().encode(value) : (long) value;
  }
}
