package dev.dxilkit.hlsl.builtin.memory;

import static java.util.Objects.requireNonNull;

import dev.dxilkit.dxil.metadata.resource.ResourceClass;
import dev.dxilkit.dxil.metadata.resource.ResourceKind;
import dev.dxilkit.dxil.op.DxilOp;
import dev.dxilkit.hlsl.generate.Code;
import dev.dxilkit.hlsl.generate.Generator;
import dev.dxilkit.hlsl.generate.NumberPlace;
import dev.dxilkit.hlsl.model.ObjectKind;
import dev.dxilkit.hlsl.model.ObjectType;
import dev.dxilkit.ir.Value;
import java.util.Arrays;

/** An element of a texture or a typed buffer, which is always read and written whole. */
public final class TexelPlace extends NumberPlace implements Addressable {
  private static final int AXES = 3;

  private final ObjectKind resource;
  private final Value handle;
  private final Value[] position;
  private final Value level;
  private final Words words;

  /**
   * The element at a position, which may have further values after its coordinates.
   *
   * @param level the mip level or the sample, if the resource has any
   */
  public TexelPlace(Generator generator, ObjectType type, Value handle, Value[] position, Value level) {
    super(generator, type.element());
    this.resource = type.kind();
    this.handle = handle;
    this.position = padded(position, coordinates(resource.resourceKind()));
    this.level = resource.resourceClass() == ResourceClass.SRV || resource.resourceKind().isMultisampled() ? level
        : Words.UNUSED;
    this.words = new Words(generator.code(), requireNonNull(type.element().numeric()).kind(), false, true);
  }

  /** How many integers name an element; 0 if a resource is not typed, or can only be sampled. */
  public static int coordinates(ResourceKind kind) {
    return switch (kind) {
      case TYPED_BUFFER, TEXTURE_1D -> 1;
      case TEXTURE_1D_ARRAY, TEXTURE_2D, TEXTURE_2D_MS -> 2;
      case TEXTURE_2D_ARRAY, TEXTURE_2D_MS_ARRAY, TEXTURE_3D -> AXES;
      default -> 0;
    };
  }

  private static Value[] padded(Value[] values, int count) {
    Value[] padded = Arrays.copyOf(values, AXES);
    Arrays.fill(padded, count, AXES, Words.UNUSED);
    return padded;
  }

  /** Calls the op that reads the element, moved by offsets if there are any. */
  public Value fetch(Value... offsets) {
    Code code = generator.code();
    if (resource.resourceKind() == ResourceKind.TYPED_BUFFER) {
      return code.op(DxilOp.BUFFER_LOAD, words.type(), handle, position[0], Words.UNUSED);
    }
    Value[] by = padded(offsets, offsets.length);
    return code.op(DxilOp.TEXTURE_LOAD, words.type(), handle, level, position[0], position[1], position[2], by[0],
        by[1], by[2]);
  }

  /** Some components of what was fetched. */
  public Value[] decode(Value fetched, int[] picks) {
    Value[] values = new Value[picks.length];
    for (int i = 0; i < picks.length; i++) {
      values[i] = words.decode(fetched, picks[i]);
    }
    return values;
  }

  @Override
  public Value[] read(int[] picks) {
    return decode(fetch(), picks);
  }

  @Override
  public void write(int[] picks, Value[] values) {
    int size = (int) type().leafCount();
    Value[] texel = picks.length < size ? read(all(size)) : new Value[size];
    for (int i = 0; i < picks.length; i++) {
      texel[picks[i]] = values[i];
    }
    Value[] v = words.encode(texel, true);
    Value mask = words.mask(words.scalarsPerOp());
    Code code = generator.code();
    if (resource.resourceKind() == ResourceKind.TYPED_BUFFER) {
      code.op(DxilOp.BUFFER_STORE, handle, position[0], Words.UNUSED, v[0], v[1], v[2], v[3], mask);
    } else if (resource.resourceKind().isMultisampled()) {
      code.op(DxilOp.TEXTURE_STORE_SAMPLE, handle, position[0], position[1], position[2], v[0], v[1], v[2], v[3], mask,
          level);
    } else {
      code.op(DxilOp.TEXTURE_STORE, handle, position[0], position[1], position[2], v[0], v[1], v[2], v[3], mask);
    }
  }

  @Override
  public Value handle() {
    return handle;
  }

  @Override
  public Value[] address(int component) {
    if (type().leafCount() > 1) {
      throw generator.error("an atomic operation needs a texture or typed buffer of scalars, not of '" + type() + "'");
    }
    return position;
  }
}
