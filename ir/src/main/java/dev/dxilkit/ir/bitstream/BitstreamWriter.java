package dev.dxilkit.ir.bitstream;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.dxilkit.ir.bitstream.Abbreviation.Encoding;
import dev.dxilkit.ir.bitstream.Abbreviation.Field;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;

/**
 * Writes a bitstream. A record is made by {@link #add adding} its operands and then {@link #emit emitting} it. It takes
 * the first abbreviation of its block that can hold it, so that callers never name one.
 */
public final class BitstreamWriter {
  /** The six bits of each ASCII character, or -1. */
  private static final byte[] CHAR6_CODES = new byte[128];

  static {
    for (int c = 0; c < CHAR6_CODES.length; c++) {
      CHAR6_CODES[c] = (byte) Abbreviation.CHAR6.indexOf(c);
    }
  }

  @SuppressWarnings("ArrayRecordComponent")
  private record Scope(int idWidth, int lengthWord, Abbreviation[] abbreviations) {}

  private final Map<Integer, List<Abbreviation>> blockInfo = new HashMap<>();
  private final ArrayDeque<Scope> outer = new ArrayDeque<>();
  private Scope scope = new Scope(2, -1, new Abbreviation[0]);
  private int[] words = new int[1024];
  private int wordCount;
  private long pendingBits;
  private int pendingCount;
  /** The record in the making: its code, then its operands. */
  private long[] values = new long[64];
  private int size = 1;

  /** Starts a stream with its magic number, whose low byte comes first. */
  public BitstreamWriter(int magic) {
    fixed(magic & 0xFFFFFFFFL, 32);
  }

  /** Writes the stream's one BLOCKINFO block, which gives abbreviations to all later blocks, by block id. */
  public void writeBlockInfo(SortedMap<Integer, List<Abbreviation>> abbreviations) {
    enterBlock(Abbreviation.BLOCK_INFO, 2);
    for (Map.Entry<Integer, List<Abbreviation>> block : abbreviations.entrySet()) {
      add(block.getKey());
      emit(Abbreviation.SET_BLOCK_ID);
      for (Abbreviation abbreviation : block.getValue()) {
        writeDefinition(abbreviation);
      }
    }
    exitBlock();
    blockInfo.putAll(abbreviations);
  }

  /** Opens a block, whose abbreviation ids take the given number of bits. */
  public void enterBlock(int blockId, int idWidth) {
    fixed(Abbreviation.ENTER_BLOCK, scope.idWidth);
    vbr(blockId, 8);
    vbr(idWidth, 4);
    alignToWord();
    outer.push(scope);
    scope = new Scope(idWidth, wordCount, blockInfo.getOrDefault(blockId, List.of()).toArray(new Abbreviation[0]));
    fixed(0, 32);
  }

  /** Closes the innermost block. */
  public void exitBlock() {
    fixed(Abbreviation.END_BLOCK, scope.idWidth);
    alignToWord();
    words[scope.lengthWord] = wordCount - scope.lengthWord - 1;
    scope = outer.pop();
  }

  /** Defines an abbreviation for the rest of the current block. */
  public void define(Abbreviation abbreviation) {
    writeDefinition(abbreviation);
    Abbreviation[] more = Arrays.copyOf(scope.abbreviations, scope.abbreviations.length + 1);
    more[more.length - 1] = abbreviation;
    scope = new Scope(scope.idWidth, scope.lengthWord, more);
  }

  /** Adds an unsigned operand to the record in the making. */
  public void add(long operand) {
    if (size == values.length) {
      values = Arrays.copyOf(values, size * 2);
    }
    values[size++] = operand;
  }

  /** Adds an operand that is 1 or 0. */
  public void add(boolean operand) {
    add(operand ? 1 : 0);
  }

  /** Adds each byte of a byte string as an operand. */
  public void add(String bytes) {
    if (size + bytes.length() > values.length) {
      values = Arrays.copyOf(values, 2 * (size + bytes.length()));
    }
    for (byte value : bytes.getBytes(ISO_8859_1)) {
      values[size++] = value & 0xFF;
    }
  }

  /** Writes the record made of this code and the operands added since the last one. */
  public void emit(int code) {
    values[0] = code;
    Abbreviation[] abbreviations = scope.abbreviations;
    int index = 0;
    while (index < abbreviations.length && !fits(abbreviations[index], code)) {
      index++;
    }
    if (index < abbreviations.length) {
      fixed(Abbreviation.FIRST_DEFINED + index, scope.idWidth);
      writeAbbreviated(abbreviations[index].fields);
    } else {
      fixed(Abbreviation.UNABBREVIATED, scope.idWidth);
      vbr(code, 6);
      vbr(size - 1, 6);
      for (int i = 1; i < size; i++) {
        vbr(values[i], 6);
      }
    }
    size = 1;
  }

  /** Returns the place just after a block, for {@link #moveBack}. */
  public int mark() {
    return wordCount;
  }

  /**
   * Moves the blocks written since one {@link #mark} to an earlier one in the same enclosing block. A table can so be
   * written once it is complete, and still precede the records that filled it.
   */
  public void moveBack(int since, int to) {
    int[] moved = Arrays.copyOfRange(words, since, wordCount);
    System.arraycopy(words, to, words, to + moved.length, since - to);
    System.arraycopy(moved, 0, words, to, moved.length);
  }

  /** Returns the stream, once all blocks are closed. */
  public byte[] toBytes() {
    alignToWord();
    ByteBuffer bytes = ByteBuffer.allocate(wordCount * 4).order(ByteOrder.LITTLE_ENDIAN);
    bytes.asIntBuffer().put(words, 0, wordCount);
    return bytes.array();
  }

  private void writeDefinition(Abbreviation abbreviation) {
    fixed(Abbreviation.DEFINE, scope.idWidth);
    vbr(abbreviation.fields.length, 5);
    for (Field field : abbreviation.fields) {
      Encoding encoding = field.encoding();
      if (encoding == Encoding.LITERAL) {
        fixed(1, 1);
        vbr(field.value(), 8);
      } else {
        fixed(0, 1);
        fixed(encoding.number, 3);
        if (encoding == Encoding.FIXED || encoding == Encoding.VBR) {
          vbr(field.value(), 5);
        }
      }
    }
  }

  private boolean fits(Abbreviation abbreviation, int code) {
    Field[] fields = abbreviation.fields;
    if (abbreviation.code != code && abbreviation.code != Abbreviation.ANY_CODE) {
      return false;
    }
    for (int i = 0; i < fields.length; i++) {
      if (fields[i].encoding() == Encoding.ARRAY) {
        return allFit(fields[i + 1], i);
      }
      if (i == size || !fits(fields[i], values[i])) {
        return false;
      }
    }
    return size == fields.length;
  }

  /** Whether the values from a position on fit an array's field. */
  private boolean allFit(Field element, int start) {
    if (element.encoding() == Encoding.CHAR6) {
      int at = start;
      while (at < size && values[at] >>> 7 == 0 && CHAR6_CODES[(int) values[at]] >= 0) {
        at++;
      }
      return at == size;
    }
    for (int i = start; i < size && element.encoding() != Encoding.VBR; i++) {
      if (!fits(element, values[i])) {
        return false;
      }
    }
    return true;
  }

  private static boolean fits(Field field, long value) {
    return switch (field.encoding()) {
      case LITERAL -> value == field.value();
      case FIXED -> field.value() <= 32 && value >>> field.value() == 0;
      case VBR -> true;
      case CHAR6 -> value >>> 7 == 0 && CHAR6_CODES[(int) value] >= 0;
      case ARRAY, BLOB -> false;
    };
  }

  private void writeAbbreviated(Field[] fields) {
    for (int i = 0; i < fields.length; i++) {
      if (fields[i].encoding() == Encoding.ARRAY) {
        vbr(size - i, 6);
        writeElements(fields[i + 1], i);
        return;
      }
      writeScalar(fields[i], values[i]);
    }
  }

  private void writeElements(Field element, int start) {
    Encoding encoding = element.encoding();
    int width = (int) element.value();
    for (int i = start; i < size; i++) {
      if (encoding == Encoding.VBR) {
        vbr(values[i], width);
      } else if (encoding == Encoding.CHAR6) {
        fixed(CHAR6_CODES[(int) values[i]], 6);
      } else {
        writeScalar(element, values[i]);
      }
    }
  }

  private void writeScalar(Field field, long value) {
    if (field.encoding() == Encoding.FIXED) {
      fixed(value, (int) field.value());
    } else if (field.encoding() == Encoding.VBR) {
      vbr(value, (int) field.value());
    } else if (field.encoding() == Encoding.CHAR6) {
      fixed(CHAR6_CODES[(int) value], 6);
    }
  }

  private void vbr(long value, int width) {
    if (value >>> (width - 1) == 0) {
      fixed(value, width);
      return;
    }
    long more = 1L << (width - 1);
    long rest = value;
    while (rest >>> (width - 1) != 0) {
      fixed((rest & (more - 1)) | more, width);
      rest >>>= width - 1;
    }
    fixed(rest, width);
  }

  /** Writes a value that fits in up to 32 bits. */
  private void fixed(long value, int width) {
    pendingBits |= value << pendingCount;
    pendingCount += width;
    if (pendingCount >= 32) {
      if (wordCount == words.length) {
        words = Arrays.copyOf(words, wordCount * 2);
      }
      words[wordCount++] = (int) pendingBits;
      pendingBits >>>= 32;
      pendingCount -= 32;
    }
  }

  private void alignToWord() {
    fixed(0, -pendingCount & 31);
  }
}
