package dev.dxilkit.ir;

import java.util.ArrayList;
import java.util.List;

/** The entries of a {@code target datalayout} string that bear on sizes, such as {@code i64:64}. */
final class LayoutEntries {
  private static final int MAX_BITS = 1 << 16;
  private static final List<Entry> DEFAULTS = List.of(new Entry('i', 1, 1), new Entry('i', 8, 1), new Entry('i', 16, 2),
      new Entry('i', 32, 4), new Entry('i', 64, 4));

  /** For pointers, {@code bits} is the address space and {@code bytes} the size; otherwise they give an alignment. */
  private record Entry(char letter, int bits, int bytes) {}

  private final List<Entry> entries = new ArrayList<>(DEFAULTS);

  LayoutEntries(String text) {
    for (int start = 0; start < text.length();) {
      int dash = text.indexOf('-', start);
      int end = dash < 0 ? text.length() : dash;
      int colon = endOfDigits(text, start + 1, end);
      if (colon < end && text.charAt(colon) == ':') {
        int bytes = number(text, colon + 1, endOfDigits(text, colon + 1, end)) / Byte.SIZE;
        add(new Entry(text.charAt(start), number(text, start + 1, colon), bytes));
      }
      start = end + 1;
    }
  }

  private static int endOfDigits(String text, int start, int end) {
    int at = start;
    while (at < end && text.charAt(at) >= '0' && text.charAt(at) <= '9') {
      at++;
    }
    return at;
  }

  private static int number(String text, int start, int end) {
    int number = 0;
    for (int i = start; i < end; i++) {
      number = Math.min(number * 10 + text.charAt(i) - '0', MAX_BITS);
    }
    return number;
  }

  private void add(Entry entry) {
    if (Integer.bitCount(entry.bytes) == 1) {
      entries.add(entry);
    }
  }

  /** The bytes of the last entry with this letter and width, or else {@code fallback}. */
  int of(char letter, int bits, int fallback) {
    for (int i = entries.size() - 1; i >= 0; i--) {
      Entry entry = entries.get(i);
      if (entry.letter == letter && entry.bits == bits) {
        return entry.bytes;
      }
    }
    return fallback;
  }

  int pointerBytes() {
    return of('p', 0, Long.BYTES);
  }

  /** An integer is aligned as the narrowest listed one that holds it, or else as the widest. */
  int ofInteger(int bits) {
    int holding = Integer.MAX_VALUE;
    int widest = 0;
    for (int i = 0; i < entries.size(); i++) {
      Entry entry = entries.get(i);
      if (entry.letter == 'i') {
        holding = entry.bits >= bits ? Math.min(holding, entry.bits) : holding;
        widest = Math.max(widest, entry.bits);
      }
    }
    return of('i', Math.min(holding, widest), 1);
  }
}
