package dev.dxilkit.dxil.op;

import org.jspecify.annotations.Nullable;

/**
 * How a shader that is built only to be run here says what it prints. DXIL has no op for that, so each piece of a line
 * is a {@code TempRegStore} to one of these registers, which lie beyond any that converted bytecode has.
 */
public enum PrintRegister {
  /** Up to four bytes of text, the first lowest. */
  TEXT,
  /** The same of the next number's conversion, as {@link String#format} takes it, or {@code %s} for the shortest. */
  CONVERSION,
  /** The high word of the next number, which then has 64 bits. */
  HIGH_WORD,
  SIGNED,
  UNSIGNED,
  FLOAT,
  /** Ends the line. */
  END;

  private static final int FIRST = 1 << 30;

  /** The op's index. */
  public int index() {
    return FIRST + ordinal();
  }

  /** The register with an index, or null. */
  public static @Nullable PrintRegister of(int index) {
    return index >= FIRST && index <= END.index() ? values()[index - FIRST] : null;
  }
}
