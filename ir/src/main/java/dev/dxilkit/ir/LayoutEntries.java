package dev.dxilkit.ir;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The entries of a {@code target datalayout} string that bear on sizes, such as {@code i64:64}. */
final class LayoutEntries {
  private static final int MAX_BITS = 1 << 16;
  private static final List<Entry> DEFAULTS = List.of(new Entry('i', 1, 1), new Entry('i', 8, 1), new Entry('i', 16, 2),
      new Entry('i', 32, 4), new Entry('i', 64, 4));

  /** For pointers, {@code bits} is the address space and {@code bytes} the size; otherwise they give an alignment. */
  private record Entry(char letter, int bits, int bytes) {}

  private final List<Entry> entries = new ArrayList<>(DEFAULTS);
  private boolean vectorsAlignedAsElements;
  private @Nullable String unknown;

  LayoutEntries(String text) {
    for (String entry : text.isEmpty() ? new String[0] : text.split("-", -1)) {
      if (!read(entry.split(":", -1)) && unknown == null) {
        unknown = entry;
      }
    }
  }

  /** Tells whether the entry is understood. Of its alignments only the first, that of the ABI, places anything. */
  private boolean read(String[] parts) {
    String head = parts[0];
    if (head.equals("ve") && parts.length == 1) {
      vectorsAlignedAsElements = true;
      return true;
    }
    int width = head.isEmpty() ? -1 : number(head.substring(1));
    int first = parts.length > 1 ? number(parts[1]) : -1;
    return switch (head.isEmpty() ? ' ' : head.charAt(0)) {
      case 'e' -> head.length() == 1 && parts.length == 1;
      // Mangling, native widths and the stack's alignment place nothing.
      case 'm' -> head.length() == 1 && parts.length == 2;
      case 'n', 'S' -> width >= 0;
      case 'a' -> width == 0 && first >= 0 && first <= Byte.SIZE;
      case 'i', 'f', 'v' -> width > 0 && parts.length <= 3 && add(head.charAt(0), width, first);
      case 'p' -> width == 0 && first >= Integer.SIZE && add('p', 0, first) && hasOneWidth(parts);
      default -> false;
    };
  }

  private static boolean hasOneWidth(String[] pointer) {
    return Collections.frequency(List.of(pointer), pointer[1]) == pointer.length - 1;
  }

  /** The value of decimal digits, which is 0 for none; -1 for any other text. */
  private static int number(String digits) {
    int number = 0;
    for (int i = 0; i < digits.length(); i++) {
      char digit = digits.charAt(i);
      if (digit < '0' || digit > '9') {
        return -1;
      }
      number = Math.min(number * 10 + digit - '0', MAX_BITS);
    }
    return number;
  }

  private boolean add(char letter, int width, int bits) {
    return bits >= Byte.SIZE && Integer.bitCount(bits) == 1 && entries.add(new Entry(letter, width, bits / Byte.SIZE));
  }

  boolean alignsVectorsAsElements() {
    return vectorsAlignedAsElements;
  }

  /** The first entry that is not understood, or null. */
  @Nullable
  String unknown() {
    return unknown;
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
