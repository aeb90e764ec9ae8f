package dev.dxilkit.executor.resource;

import dev.dxilkit.executor.memory.Words;
import dev.dxilkit.executor.pipeline.Binding;
import dev.dxilkit.executor.pipeline.Buffer;
import java.nio.IntBuffer;
import java.util.Arrays;

/** One buffer or texture of a run. A read outside it gives zero, and a write there is dropped. */
public final class View implements Descriptor {
  private final Binding binding;
  private final Buffer buffer;
  private final IntBuffer words;
  private final int mappedBytes;
  private int counter;

  View(Binding binding, Buffer buffer, IntBuffer words) {
    this.binding = binding;
    this.buffer = buffer;
    this.words = words;
    this.mappedBytes = Math.min(buffer.size(), binding.mappedBytes());
  }

  @Override
  public Binding binding() {
    return binding;
  }

  /** Returns the buffer as it was before the run, for its size and layout. */
  public Buffer buffer() {
    return buffer;
  }

  /** Returns the stride that a handle of this range addresses the view with: see {@link Range#stride}. */
  public int stride(Range range) {
    if (range.stride() != Range.AS_BOUND) {
      return range.stride();
    }
    return switch (binding.kind()) {
      case STRUCTURED_BUFFER, RW_STRUCTURED_BUFFER -> buffer.elementSize();
      case BYTE_ADDRESS_BUFFER, RW_BYTE_ADDRESS_BUFFER, CONSTANT_BUFFER -> Range.RAW;
      default -> Range.TYPED;
    };
  }

  /** Reads a value at a byte address. */
  public long read(long address, int size) {
    if (address > mappedBytes - size) {
      return 0;
    }
    int at = (int) address >> 2;
    return size == Long.BYTES
        ? Words.join(words.get(at), words.get(at + 1))
        : Words.part(words.get(at), (int) address, size);
  }

  /** Writes a value at a byte address. */
  public void write(long address, int size, long bits) {
    if (address <= mappedBytes - size) {
      Words.set(words.array(), (int) address, size, bits);
    }
  }

  /** Reads 32 bits at a byte address. */
  public int readWord(long address) {
    return address <= mappedBytes - Integer.BYTES ? words.get((int) address >> 2) : 0;
  }

  /** Writes 32 bits at a byte address. */
  public void writeWord(long address, int word) {
    if (address <= mappedBytes - Integer.BYTES) {
      words.put((int) address >> 2, word);
    }
  }

  /** Reads {@code count} words from a byte address on. */
  public void readWords(long address, int[] into, int at, int count) {
    int inside = wordsInside(address, count);
    words.get(inside == 0 ? 0 : (int) address >> 2, into, at, inside);
    Arrays.fill(into, at + inside, at + count, 0);
  }

  /** Writes {@code count} words from a byte address on. */
  public void writeWords(long address, int[] values, int at, int count) {
    int inside = wordsInside(address, count);
    words.put(inside == 0 ? 0 : (int) address >> 2, values, at, inside);
  }

  private int wordsInside(long address, int count) {
    return Math.clamp((mappedBytes - address) >> 2, 0, count);
  }

  /** Tells whether bytes up to an address stay clear of the tiles of a reserved buffer that have no memory. */
  public boolean isMapped(long end) {
    return end <= mappedBytes || mappedBytes == buffer.size();
  }

  /** Adds 1 and returns the old count, or subtracts 1 and returns the new count. */
  public int updateCounter(boolean up) {
    return up ? counter++ : --counter;
  }

  int counter() {
    return counter;
  }
}
