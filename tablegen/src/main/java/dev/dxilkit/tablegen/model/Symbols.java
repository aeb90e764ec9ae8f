package dev.dxilkit.tablegen.model;

import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;

/** The names of one parse, found by their bytes without making a string. */
public final class Symbols {
  private Symbol[] table = new Symbol[1 << 12];
  private int size;

  /** The symbol for a range of bytes, whose hash is that of the string they spell. */
  public Symbol intern(byte[] bytes, int start, int end, int hash) {
    int at = probe(bytes, start, end, hash);
    Symbol symbol = table[at];
    if (symbol == null) {
      symbol = new Symbol(new String(bytes, start, end - start, StandardCharsets.ISO_8859_1), size++);
      table[at] = symbol;
      if (size * 2 > table.length) {
        grow();
      }
    }
    return symbol;
  }

  public Symbol intern(String text) {
    return intern(text.getBytes(StandardCharsets.ISO_8859_1), 0, text.length(), text.hashCode());
  }

  /** The symbol for a name that the input has used, or null. */
  public @Nullable Symbol find(String text) {
    return table[probe(text.getBytes(StandardCharsets.ISO_8859_1), 0, text.length(), text.hashCode())];
  }

  private int probe(byte[] bytes, int start, int end, int hash) {
    int at = home(hash);
    while (table[at] != null && !(table[at].text.hashCode() == hash && spells(table[at].text, bytes, start, end))) {
      at = (at + 1) & (table.length - 1);
    }
    return at;
  }

  private int home(int hash) {
    return hash * 0x9E3779B1 >>> Integer.numberOfLeadingZeros(table.length - 1);
  }

  private static boolean spells(String text, byte[] bytes, int start, int end) {
    if (text.length() != end - start) {
      return false;
    }
    for (int i = start; i < end; i++) {
      if (text.charAt(i - start) != bytes[i]) {
        return false;
      }
    }
    return true;
  }

  private void grow() {
    Symbol[] old = table;
    table = new Symbol[old.length * 4];
    for (Symbol symbol : old) {
      if (symbol != null) {
        int at = home(symbol.text.hashCode());
        while (table[at] != null) {
          at = (at + 1) & (table.length - 1);
        }
        table[at] = symbol;
      }
    }
  }
}
