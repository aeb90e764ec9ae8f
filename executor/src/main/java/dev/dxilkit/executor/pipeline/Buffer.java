package dev.dxilkit.executor.pipeline;

import dev.dxilkit.executor.memory.Words;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Named, immutable data: the contents of a buffer or a texture, or of each member of an array of them. The binding's
 * {@link BindingKind} says which.
 */
public final class Buffer implements Resource {
  /** The most bytes that a buffer, with all members of its array, may hold. */
  public static final int MAX_BYTES = 1 << 28;

  private final String name;
  private final Format format;
  private final int size;
  private final int[][] members;
  private final int channels;
  private final int stride;
  private final @Nullable Extent extent;

  private Buffer(String name, Format format, int size, int[][] members, int channels, int stride,
      @Nullable Extent extent) {
    this.name = name;
    this.format = format;
    this.size = size;
    this.members = members;
    this.channels = channels;
    this.stride = stride;
    this.extent = extent;
  }

  private Buffer(String name, Format format, int size, int[] words) {
    this(name, format, size, new int[][] {words}, 1, 0, null);
  }

  /** Returns a buffer of signed 32-bit integers. */
  public static Buffer ofInts(String name, int... values) {
    return new Buffer(name, Format.INT32, checkedSize((long) values.length * Integer.BYTES), values.clone());
  }

  /** Returns a buffer of 32-bit floats. */
  public static Buffer ofFloats(String name, float... values) {
    int size = checkedSize((long) values.length * Float.BYTES);
    int[] words = Words.allocate(size);
    for (int i = 0; i < values.length; i++) {
      words[i] = Float.floatToRawIntBits(values[i]);
    }
    return new Buffer(name, Format.FLOAT32, size, words);
  }

  /** Returns a buffer of any format, from the bits of each value. */
  public static Buffer ofBits(String name, Format format, long... values) {
    int size = checkedSize((long) values.length * format.size());
    int[] words = Words.allocate(size);
    for (int i = 0; i < values.length; i++) {
      Words.set(words, i * format.size(), format.size(), values[i]);
    }
    return new Buffer(name, format, size, words);
  }

  /** Returns a buffer of any format, from little-endian bytes such as a file has. */
  public static Buffer ofBytes(String name, Format format, byte[] bytes) {
    if (bytes.length % format.size() != 0) {
      throw new IllegalArgumentException(
          "'" + name + "' has " + bytes.length + " bytes, which is no whole number of values of format " + format);
    }
    int[] words = Words.allocate(checkedSize(bytes.length));
    ByteBuffer.wrap(Arrays.copyOf(bytes, words.length * Integer.BYTES)).order(ByteOrder.LITTLE_ENDIAN).asIntBuffer()
        .get(words);
    return new Buffer(name, format, bytes.length, words);
  }

  /** Returns a buffer of {@code length} zeros. */
  public static Buffer zeros(String name, Format format, int length) {
    return filled(name, format, (long) length * format.size(), 0);
  }

  /** Returns a buffer of {@code bytes} bytes that repeats the bits of one value. */
  public static Buffer filled(String name, Format format, long bytes, long bits) {
    int size = checkedSize(bytes);
    int[] pattern = Words.allocate(Long.BYTES);
    for (int at = 0; at < Long.BYTES; at += format.size()) {
      Words.set(pattern, at, format.size(), bits);
    }
    int[] words = Words.allocate(size);
    for (int i = 0; i < words.length; i++) {
      words[i] = pattern[i & 1];
    }
    return new Buffer(name, format, size, words);
  }

  /** Returns an array of buffers of one size. It has the name and the layout of the first. */
  public static Buffer arrayOf(List<Buffer> buffers) {
    Buffer first = buffers.getFirst();
    checkedSize((long) first.size * buffers.size());
    int[][] members = new int[buffers.size()][];
    for (int i = 0; i < members.length; i++) {
      Buffer member = buffers.get(i);
      if (member.size != first.size || member.arraySize() != 1) {
        throw new IllegalArgumentException("the members of '" + first.name + "' must be single buffers of one size");
      }
      members[i] = member.members[0];
    }
    return new Buffer(first.name, first.format, first.size, members, first.channels, first.stride, first.extent);
  }

  private static int checkedSize(long bytes) {
    if (bytes < 0 || bytes > MAX_BYTES) {
      throw new IllegalArgumentException("a buffer holds at most " + MAX_BYTES + " bytes, not " + bytes);
    }
    return (int) bytes;
  }

  /** Returns this buffer with 1 to 4 values in each element, for a typed buffer or a texture. */
  public Buffer withChannels(int count) {
    if (count < 1 || count > 4) {
      throw new IllegalArgumentException("an element has from 1 to 4 channels, not " + count);
    }
    if (count > 1 && format.isPacked()) {
      throw new IllegalArgumentException("one value of format " + format + " holds all channels");
    }
    return new Buffer(name, format, size, members, count, 0, extent).checkExtent();
  }

  /** Returns this buffer with elements of the given size in bytes. */
  public Buffer withStride(int bytes) {
    if (bytes < 1) {
      throw new IllegalArgumentException("a stride is at least one byte");
    }
    return new Buffer(name, format, size, members, 1, bytes, extent).checkExtent();
  }

  /** Returns this buffer as the texels of a texture, which they must fill exactly. Set the channels first. */
  public Buffer withExtent(Extent texture) {
    return new Buffer(name, format, size, members, channels, stride, texture).checkExtent();
  }

  private Buffer checkExtent() {
    long needed =
        extent == null ? size : (long) extent.texelsBefore(extent.mipLevels()) * extent.layers() * texelSize();
    if (needed != size) {
      throw new IllegalArgumentException("'" + name + "' holds " + size + " bytes, but its texture needs " + needed);
    }
    return this;
  }

  /** Returns this buffer with other contents: for each member, as many words as {@link #ints(int)} gives. */
  public Buffer withContents(List<int[]> contents) {
    int[][] copies = new int[members.length][];
    for (int i = 0; i < copies.length; i++) {
      copies[i] = Arrays.copyOf(contents.get(i), members[i].length);
    }
    return new Buffer(name, format, size, copies, channels, stride, extent);
  }

  @Override
  public String name() {
    return name;
  }

  @Override
  public int arraySize() {
    return members.length;
  }

  /** Returns the format of the values. */
  public Format format() {
    return format;
  }

  /** Returns the size of one member in bytes. */
  public int size() {
    return size;
  }

  /** Returns the number of values in one member. */
  public int length() {
    return size / format.size();
  }

  /** Returns the number of values in an element of a typed buffer or texture. */
  public int channels() {
    return channels;
  }

  /** Returns the stated size of an element in bytes, or 0 if the channels give it. */
  public int stride() {
    return stride;
  }

  /** Returns the size of a structured buffer's element in bytes. */
  public int elementSize() {
    return stride > 0 ? stride : texelSize();
  }

  /** Returns the size of a typed buffer's or texture's element in bytes, which a stride does not change. */
  public int texelSize() {
    return format.size() * channels;
  }

  /** Returns the size of the texture, or null if this is none. */
  public @Nullable Extent extent() {
    return extent;
  }

  /** Returns the bits of one value, zero-extended. */
  public long bits(int member, int index) {
    return Words.get(members[member], Objects.checkIndex(index, length()) * format.size(), format.size());
  }

  /** Returns a copy of the contents as 32-bit integers. */
  public int[] ints() {
    return ints(0);
  }

  /** Returns a copy of one member's contents as 32-bit integers. */
  public int[] ints(int member) {
    return members[member].clone();
  }

  /** Returns the little-endian bytes of all members, one after the other. */
  public byte[] bytes() {
    ByteBuffer out = ByteBuffer.allocate(size * members.length + Integer.BYTES).order(ByteOrder.LITTLE_ENDIAN);
    for (int i = 0; i < members.length; i++) {
      out.position(i * size).asIntBuffer().put(members[i]);
    }
    return Arrays.copyOf(out.array(), size * members.length);
  }

  /** Returns a read-only view of one member's contents as 32-bit integers, which copies nothing. */
  public IntBuffer words(int member) {
    return IntBuffer.wrap(members[member]).asReadOnlyBuffer();
  }

  /** Returns the values as floats. */
  public float[] floats() {
    float[] values = new float[length()];
    for (int i = 0; i < values.length; i++) {
      values[i] = (float) format.toDouble(bits(0, i));
    }
    return values;
  }

  /** Returns the values as doubles. */
  public double[] doubles() {
    double[] values = new double[length()];
    Arrays.setAll(values, i -> format.toDouble(bits(0, i)));
    return values;
  }

  /** Returns the values of an integer format as longs, and those of a floating-point format as their bits. */
  public long[] longs() {
    long[] values = new long[length()];
    Arrays.setAll(values, i -> format.toLong(bits(0, i)));
    return values;
  }

  /** Returns the same bytes as plain values of another format. */
  public Buffer as(Format other) {
    return new Buffer(name, other, size, members, 1, 0, null);
  }
}
