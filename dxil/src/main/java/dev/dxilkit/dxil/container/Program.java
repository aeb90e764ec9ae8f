package dev.dxilkit.dxil.container;

import dev.dxilkit.diagnostics.DiagnosticException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;

/** What a DXIL, ILDB or STAT part holds: a header that says which shader this is, and the module's bitcode. */
public final class Program {
  private static final int MAGIC = 'D' | 'X' << 8 | 'I' << 16 | 'L' << 24;
  private static final int HEADER_SIZE = 24;
  /** Where the magic number is. The bitcode's offset counts from there. */
  private static final int BITCODE_HEADER = 8;

  /**
   * A program's stage and versions.
   *
   * @param kind DXIL's number for the stage: 0 pixel, 1 vertex, 5 compute, 6 library and so on
   */
  public record Header(int kind, int modelMajor, int modelMinor, int dxilMajor, int dxilMinor) {
    /** Tells whether the shader model is a preview, whose containers carry a fixed digest. */
    public boolean isPreview() {
      return modelMajor == 6 && modelMinor == 10;
    }
  }

  private final Header header;
  private final byte[] bitcode;

  /** Makes a program that owns the given array, which must not change afterwards. */
  public Program(Header header, byte[] bitcode) {
    this.header = header;
    this.bitcode = bitcode;
  }

  /** Tells whether bytes start as a program does. */
  static boolean hasMagic(byte[] bytes) {
    return bytes.length >= HEADER_SIZE && Container.littleEndian(bytes).getInt(BITCODE_HEADER) == MAGIC;
  }

  /**
   * Reads the bytes of a part.
   *
   * @throws DiagnosticException if the header is missing or damaged
   */
  public static Program read(byte[] data) {
    return read("the program", data);
  }

  /** Reads a part's bytes; {@code what} names them in an error. */
  static Program read(String what, byte[] data) {
    if (!hasMagic(data)) {
      throw new DiagnosticException(what + " is damaged: its " + data.length + " bytes start with no program header");
    }
    ByteBuffer in = Container.littleEndian(data);
    long start = BITCODE_HEADER + Integer.toUnsignedLong(in.getInt(16));
    long size = Integer.toUnsignedLong(in.getInt(20));
    if (start + size > data.length) {
      throw new DiagnosticException(what + " is damaged: it has " + data.length + " bytes, but its header puts " + size
          + " bytes of bitcode at offset " + start);
    }
    return new Program(readHeader(data), Arrays.copyOfRange(data, (int) start, (int) (start + size)));
  }

  static Header readHeader(byte[] data) {
    ByteBuffer in = Container.littleEndian(data);
    int model = in.getInt(0);
    int dxil = in.getInt(12);
    return new Header(model >>> 16, (model >> 4) & 15, model & 15, dxil >>> 8, dxil & 255);
  }

  /** Returns the stage and versions. */
  public Header header() {
    return header;
  }

  /** Returns the program's own array of bitcode, which must not be changed. */
  public byte[] bitcode() {
    return bitcode;
  }

  /** Returns the MD5 of the bitcode, which identifies the shader in a HASH part. */
  public byte[] hash() {
    return hashOf(bitcode);
  }

  /** Returns the MD5 of any bitcode. */
  public static byte[] hashOf(byte[] bitcode) {
    return Digest.md5(bitcode);
  }

  /** Returns the bytes of a part that holds this program. */
  public byte[] toBytes() {
    int words = (HEADER_SIZE + bitcode.length + 3) / 4;
    return ByteBuffer.allocate(words * 4).order(ByteOrder.LITTLE_ENDIAN)
        .putInt(header.kind << 16 | header.modelMajor << 4 | header.modelMinor)
        .putInt(words)
        .putInt(MAGIC)
        .putInt(header.dxilMajor << 8 | header.dxilMinor)
        .putInt(HEADER_SIZE - BITCODE_HEADER)
        .putInt(bitcode.length)
        .put(bitcode)
        .array();
  }
}
