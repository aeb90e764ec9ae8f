package dev.dxilkit.ir.text;

import dev.dxilkit.ir.Attribute;
import dev.dxilkit.ir.AttributeSet;
import dev.dxilkit.ir.ByteStrings;
import dev.dxilkit.ir.CallSite;
import dev.dxilkit.ir.ConstantFloat;
import dev.dxilkit.ir.Flags;
import dev.dxilkit.ir.GlobalValue;
import dev.dxilkit.ir.MdNode;
import dev.dxilkit.ir.Opcode;
import dev.dxilkit.ir.StructType;
import dev.dxilkit.ir.Type;
import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;

/** A spelling that the lexer has met, once for each text, with all that it stands for. This spares lookups by name. */
final class Word {
  /** How many words came before this one. */
  final int index;
  final int hash;
  /** Whether this is the number of something unnamed, as opposed to a name that is made of digits. */
  final boolean numbered;
  final String text;
  private final byte[] bytes;

  /** What this keyword spells, once it has been read as such. */
  @Nullable Type type;
  @Nullable Opcode opcode;
  @Nullable Attribute attribute;
  /** The bits of {@link Flags} that this keyword sets; -1 until it has been read as a keyword. */
  int flags = -1;
  /** The float that this literal was last read as. */
  @Nullable ConstantFloat literal;

  /** The meanings after {@code %}, {@code @}, {@code !} and {@code #}. */
  @Nullable StructType struct;
  @Nullable GlobalValue global;
  @Nullable MdNode node;
  @Nullable AttributeSet group;
  /** How the function of this name was last called. */
  @Nullable CallSite lastCall;

  Word(int index, byte[] bytes, int hash, boolean numbered) {
    this.index = index;
    this.bytes = bytes;
    this.hash = hash;
    this.numbered = numbered;
    this.text = new String(bytes, StandardCharsets.ISO_8859_1);
  }

  boolean spells(byte[] other, int start, int end) {
    byte[] own = bytes;
    if (own.length != end - start) {
      return false;
    }
    for (int i = 0; i < own.length; i++) {
      if (own[i] != other[start + i]) {
        return false;
      }
    }
    return true;
  }

  /** The name that a value spelled so has: empty for a number. */
  String valueName() {
    return numbered ? "" : text;
  }

  /** The spelling for a message. */
  @Override
  public String toString() {
    return ByteStrings.decode(text);
  }
}
