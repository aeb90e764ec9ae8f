package dev.dxilkit.dxil.validation.context;

import dev.dxilkit.ir.ByteStrings;
import dev.dxilkit.ir.GlobalValue;
import dev.dxilkit.ir.TrackedValue;

/** Phrases that many messages need. */
public final class Phrases {
  private Phrases() {}

  /** A global's or a local's name with its sigil. */
  public static String name(TrackedValue value) {
    return (value instanceof GlobalValue ? "@" : "%") + plain(value.name());
  }

  /** A name as text. DXC starts a mangled one with the byte 1. */
  public static String plain(String name) {
    return ByteStrings.decode(name.startsWith("\1") ? name.substring(1) : name);
  }

  /** The letters of a component mask, such as {@code xz}. */
  public static String components(long mask) {
    StringBuilder letters = new StringBuilder();
    for (int i = 0; i < 4; i++) {
      if ((mask >> i & 1) != 0) {
        letters.append("xyzw".charAt(i));
      }
    }
    return letters.isEmpty() ? "none" : letters.toString();
  }

  /** A number with its noun, such as {@code 1 row} or {@code 2 rows}. */
  public static String count(long number, String noun) {
    return number + " " + noun + (number == 1 ? "" : "s");
  }
}
