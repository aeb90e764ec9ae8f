package dev.dxilkit.ir.bitstream;

import dev.dxilkit.ir.bitstream.Abbreviation.Encoding;
import dev.dxilkit.ir.bitstream.Abbreviation.Field;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * A cursor over the blocks and records of a bitstream. It deals with abbreviations and BLOCKINFO itself, and holds one
 * record at a time. Every method throws {@link BitstreamException} on malformed input.
 */
public final class BitstreamReader {
  /** Literal fields take no bits, so without a limit a small stream could hold a huge number of operands. */
  private static final int MAX_ABBREVIATION_FIELDS = 32;
  private static final int MAX_OPERANDS = 1 << 23;

  /** What {@link #next} found. */
  public enum Entry {
    /** A record, whose code and operands can now be read. */
    RECORD,
    /** The start of a block, which must now be entered or skipped. */
    BLOCK,
    /** The end of the current block, or of the stream when outside all blocks. */
    END
  }

  /** An open block. It sees the abbreviations that BLOCKINFO had given its kind when it began, then its own. */
  private record Scope(int idWidth, long end, List<Abbreviation> shared, int sharedCount, List<Abbreviation> own) {}

  private final BitCursor bits;
  private final Map<Long, List<Abbreviation>> blockInfo = new HashMap<>();
  private final ArrayDeque<Scope> outer = new ArrayDeque<>();
  private Scope scope = new Scope(2, 0, List.of(), 0, new ArrayList<>());
  private long start;
  private long code;
  private long[] operands = new long[64];
  private int size;

  /** Starts at the first entry, after the four bytes of the magic number. */
  public BitstreamReader(byte[] bytes) {
    bits = new BitCursor(bytes);
    bits.skip(32);
  }

  /** Moves to the next record, block or end of block. */
  public Entry next() {
    while (true) {
      start = bits.position();
      if (outer.isEmpty() && bits.remaining() < 32) {
        return Entry.END;
      }
      long id = bits.fixed(scope.idWidth);
      if (id >= Abbreviation.UNABBREVIATED) {
        readRecord(id);
        return Entry.RECORD;
      } else if (id == Abbreviation.END_BLOCK) {
        leaveBlock();
        return Entry.END;
      } else if (id == Abbreviation.DEFINE) {
        scope.own.add(readAbbreviation());
      } else {
        code = bits.vbr(8);
        if (code != Abbreviation.BLOCK_INFO) {
          return Entry.BLOCK;
        }
        readBlockInfo();
      }
    }
  }

  /** Moves to the next record of this block, skipping inner blocks; returns false at the block's end. */
  public boolean nextRecord() {
    Entry entry = next();
    while (entry == Entry.BLOCK) {
      skipBlock();
      entry = next();
    }
    return entry == Entry.RECORD;
  }

  /** Enters the block that {@link #next} just found. */
  public void enterBlock() {
    long width = bits.vbr(4);
    if (width < 2 || width > 32) {
      throw fault("a block's abbreviation ids are " + Long.toUnsignedString(width) + " bits wide, not 2 to 32");
    }
    bits.alignToWord();
    long length = bits.fixed(32) * 32;
    List<Abbreviation> shared = blockInfo.getOrDefault(code, List.of());
    outer.push(scope);
    scope = new Scope((int) width, bits.position() + length, shared, shared.size(), new ArrayList<>());
  }

  /** Skips the block that {@link #next} just found. */
  public void skipBlock() {
    bits.vbr(4);
    bits.alignToWord();
    bits.skip(bits.fixed(32) * 32);
  }

  /**
   * Gives up the open blocks but for the outermost {@code depth}, and moves to the stated end of the last of them.
   *
   * @return false if that place is not ahead in the stream, which then cannot be read further
   */
  public boolean abandonBlocks(int depth) {
    long end = bits.position();
    while (outer.size() > depth) {
      end = scope.end;
      scope = outer.pop();
    }
    long distance = end - bits.position();
    if (distance < 0 || distance >= bits.remaining()) {
      return false;
    }
    bits.skip(distance);
    return true;
  }

  /** Returns the current record's code, or the id of the block just found. */
  public int code() {
    return code >>> 31 == 0 ? (int) code : Integer.MAX_VALUE;
  }

  /** Returns how many operands the current record has. The bytes of a blob count as operands. */
  public int size() {
    return size;
  }

  /** Returns an operand of the current record, which is unsigned. */
  public long operand(int index) {
    if (index >= size) {
      throw fault("the record has " + size + " operands and needs at least " + (index + 1));
    }
    return operands[index];
  }

  /** Returns a copy of the current record's operands. */
  public long[] operands() {
    return Arrays.copyOf(operands, size);
  }

  /** Returns the operands from an index on as a string, with one char for the low byte of each. */
  public String string(int from) {
    byte[] bytes = new byte[Math.max(size - from, 0)];
    for (int i = 0; i < bytes.length; i++) {
      bytes[i] = (byte) operands[from + i];
    }
    return new String(bytes, StandardCharsets.ISO_8859_1);
  }

  /** Returns the offset in bits at which the current entry starts. */
  public long position() {
    return start;
  }

  /** Makes the exception for a fault in the current entry. */
  public BitstreamException fault(String message) {
    return new BitstreamException(start, message);
  }

  private void leaveBlock() {
    bits.alignToWord();
    if (!outer.isEmpty()) {
      scope = outer.pop();
    }
  }

  private void readBlockInfo() {
    enterBlock();
    List<Abbreviation> target = null;
    while (true) {
      start = bits.position();
      long id = bits.fixed(scope.idWidth);
      if (id == Abbreviation.END_BLOCK) {
        leaveBlock();
        return;
      } else if (id == Abbreviation.ENTER_BLOCK) {
        bits.vbr(8);
        skipBlock();
      } else if (id != Abbreviation.DEFINE) {
        readRecord(id);
        if (code == Abbreviation.SET_BLOCK_ID) {
          blockInfo.putIfAbsent(operand(0), new ArrayList<>());
          target = blockInfo.get(operand(0));
        }
      } else if (target == null) {
        throw fault("BLOCKINFO defines an abbreviation before it names a block");
      } else {
        target.add(readAbbreviation());
      }
    }
  }

  private Abbreviation readAbbreviation() {
    long count = bits.vbr(5);
    if (count < 1 || count > MAX_ABBREVIATION_FIELDS) {
      throw fault("an abbreviation has " + Long.toUnsignedString(count) + " fields, not 1 to "
          + MAX_ABBREVIATION_FIELDS);
    }
    Field[] fields = new Field[(int) count];
    for (int i = 0; i < fields.length; i++) {
      fields[i] = readField();
      Encoding encoding = fields[i].encoding();
      boolean misplaced = encoding == Encoding.ARRAY
          ? i == 0 || i != count - 2
          : encoding == Encoding.BLOB && (i == 0 || i != count - 1);
      boolean element = i > 0 && fields[i - 1].encoding() == Encoding.ARRAY;
      if (misplaced || (element && (encoding == Encoding.LITERAL || encoding == Encoding.BLOB))) {
        throw fault("an abbreviation cannot have " + encoding + " as field " + (i + 1) + " of " + count);
      }
    }
    return new Abbreviation(fields);
  }

  private Field readField() {
    if (bits.fixed(1) == 1) {
      return Abbreviation.literal(bits.vbr(8));
    }
    int number = (int) bits.fixed(3);
    Encoding[] encodings = Encoding.values();
    if (number == 0 || number >= encodings.length) {
      throw fault("an abbreviation has the unknown encoding " + number);
    }
    Encoding encoding = encodings[number];
    if (encoding != Encoding.FIXED && encoding != Encoding.VBR) {
      return new Field(encoding, 0);
    }
    long width = bits.vbr(5);
    if (width == 0) {
      return Abbreviation.literal(0);
    }
    if (encoding == Encoding.FIXED ? width < 1 || width > 64 : width < 2 || width > 32) {
      throw fault("an abbreviation has a " + encoding + " field of " + Long.toUnsignedString(width) + " bits");
    }
    return new Field(encoding, width);
  }

  private void readRecord(long id) {
    size = 0;
    if (id == Abbreviation.UNABBREVIATED) {
      code = bits.vbr(6);
      int count = readLength(6);
      long[] into = operands;
      for (int i = 0; i < count; i++) {
        into[i] = bits.vbr(6);
      }
      size = count;
    } else {
      readAbbreviated(abbreviation(id).fields);
    }
  }

  private Abbreviation abbreviation(long id) {
    long index = id - Abbreviation.FIRST_DEFINED;
    if (index >= scope.sharedCount + scope.own.size()) {
      throw fault("a record uses abbreviation " + id + ", which is not defined");
    }
    return index < scope.sharedCount ? scope.shared.get((int) index) : scope.own.get((int) index - scope.sharedCount);
  }

  private void readAbbreviated(Field[] fields) {
    code = readScalar(fields[0]);
    reserve(fields.length);
    for (int i = 1; i < fields.length; i++) {
      Encoding encoding = fields[i].encoding();
      if (encoding == Encoding.ARRAY) {
        Field element = fields[i + 1];
        for (int left = readLength(element.encoding() == Encoding.CHAR6 ? 6 : element.value()); left > 0; left--) {
          operands[size++] = readScalar(element);
        }
        return;
      } else if (encoding == Encoding.BLOB) {
        int length = readLength(8);
        bits.alignToWord();
        for (int left = length; left > 0; left--) {
          operands[size++] = bits.fixed(8);
        }
        bits.alignToWord();
      } else {
        operands[size++] = readScalar(fields[i]);
      }
    }
  }

  private long readScalar(Field field) {
    Encoding encoding = field.encoding();
    if (encoding == Encoding.FIXED) {
      return bits.fixed((int) field.value());
    } else if (encoding == Encoding.VBR) {
      return bits.vbr((int) field.value());
    }
    return encoding == Encoding.CHAR6 ? Abbreviation.CHAR6.charAt((int) bits.fixed(6)) : field.value();
  }

  /** Reads a count of operands, and makes room for them if the rest of the stream can hold them. */
  private int readLength(long bitsEach) {
    long count = bits.vbr(6);
    if (Long.compareUnsigned(count, bits.remaining() / bitsEach) > 0) {
      throw fault("a record claims " + Long.toUnsignedString(count) + " operands, but only " + bits.remaining() / 8
          + " bytes of bitcode are left: it is truncated or damaged");
    }
    if (count > MAX_OPERANDS) {
      throw fault("a record has " + count + " operands, more than the limit of " + MAX_OPERANDS);
    }
    reserve((int) count);
    return (int) count;
  }

  private void reserve(int more) {
    if (size + more > operands.length) {
      operands = Arrays.copyOf(operands, Math.max(size + more, operands.length * 2));
    }
  }
}
