package dev.dxilkit.ir.text;

import dev.dxilkit.ir.ByteStrings;
import dev.dxilkit.ir.ConstantFloat;
import dev.dxilkit.ir.Flags;
import dev.dxilkit.ir.GlobalValue;
import dev.dxilkit.ir.MdNode;
import dev.dxilkit.ir.Opcode;
import dev.dxilkit.ir.StructType;
import dev.dxilkit.ir.TrackedValue;
import dev.dxilkit.ir.Type;
import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;

/** A spelling that the lexer has met, once for each text, with all that it stands for. This spares lookups by name. */
final class Word {
  final byte[] bytes;
  final int start;
  final int length;
  final int hash;
  /** Whether this is the number of an unnamed value, as opposed to a name that is made of digits. */
  final boolean numbered;
  @Nullable Word nextInBucket;

  /** The type or opcode that this keyword spells, once it has been read as one. */
  @Nullable Type type;
  @Nullable Opcode opcode;
  /** The bits of {@link Flags} that this keyword sets; -1 until it has been read as a keyword. */
  int flags = -1;
  /** The float that this literal was last read as. */
  @Nullable ConstantFloat literal;
  /** The meanings after {@code %}, {@code @} and {@code !}. */
  @Nullable TrackedValue local;
  @Nullable StructType struct;
  @Nullable GlobalValue global;
  @Nullable MdNode node;

  private @Nullable String text;

  Word(byte[] bytes, int start, int length, int hash, boolean numbered) {
    this.bytes = bytes;
    this.start = start;
    this.length = length;
    this.hash = hash;
    this.numbered = numbered;
  }

  String text() {
    if (text == null) {
      text = new String(bytes, start, length, StandardCharsets.ISO_8859_1);
    }
    return text;
  }

  /** The name that a value spelled so has: empty for a number. */
  String valueName() {
    return numbered ? "" : text();
  }

  /** The spelling for a message. */
  @Override
  public String toString() {
    return ByteStrings.decode(text());
  }
}
