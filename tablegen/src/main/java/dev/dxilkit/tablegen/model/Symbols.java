package dev.dxilkit.tablegen.model;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The names of one parse, found by their bytes without making a string. */
public final class Symbols {
  private final HashIndex index = new HashIndex();
  private Symbol[] symbols = new Symbol[1 << 10];
  private byte[][] spellings = new byte[symbols.length][];
  private int size;

  /** The symbol for a range of bytes, whose hash is that of the string they spell. */
  public Symbol intern(byte[] bytes, int start, int end, int hash) {
    int probe = probe(bytes, start, end, hash);
    int id = index.entry(probe);
    return id >= 0 ? symbols[id] : add(Arrays.copyOfRange(bytes, start, end), hash, probe);
  }

  public Symbol intern(String text) {
    return intern(text.getBytes(StandardCharsets.ISO_8859_1), 0, text.length(), text.hashCode());
  }

  /** The symbol for a name that the input has used, or null. */
  public @Nullable Symbol find(String text) {
    int id = index.entry(probe(text.getBytes(StandardCharsets.ISO_8859_1), 0, text.length(), text.hashCode()));
    return id >= 0 ? symbols[id] : null;
  }

  private Symbol add(byte[] spelling, int hash, int probe) {
    if (size == symbols.length) {
      symbols = Arrays.copyOf(symbols, size * 4);
      spellings = Arrays.copyOf(spellings, size * 4);
    }
    spellings[size] = spelling;
    symbols[size] = new Symbol(new String(spelling, StandardCharsets.ISO_8859_1), size);
    index.put(probe, hash, size);
    return symbols[size++];
  }

  private int probe(byte[] bytes, int start, int end, int hash) {
    int probe = index.first(hash);
    while (index.entry(probe) >= 0 && !spells(spellings[index.entry(probe)], bytes, start, end)) {
      probe = index.next(probe, hash);
    }
    return probe;
  }

  private static boolean spells(byte[] spelling, byte[] bytes, int start, int end) {
    if (spelling.length != end - start) {
      return false;
    }
    for (int i = 0; i < spelling.length; i++) {
      if (spelling[i] != bytes[start + i]) {
        return false;
      }
    }
    return true;
  }
}
