package dev.dxilkit.dxil.container;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.dxilkit.diagnostics.DiagnosticException;
import java.nio.ByteBuffer;

/** The PDB file of a shader: Microsoft's multi-stream format, in which one stream is a container with the ILDB part. */
public final class Pdb {
  private static final byte[] MAGIC = "Microsoft C/C++ MSF 7.00\r\n\032DS\0\0\0".getBytes(ISO_8859_1);
  private static final int BLOCK = 512;
  private static final int BLOCK_SIZE_OFFSET = 32;
  private static final int DIRECTORY_SIZE_OFFSET = 44;
  private static final int MAP_OFFSET = 52;
  /** The header and two maps of free blocks come first. */
  private static final int MAP_BLOCK = 3;
  private static final int INFO_STREAM = 1;
  private static final int CONTAINER_STREAM = 5;
  private static final int INFO_VERSION = 20000404;
  private static final int INFO_SIZE = 56;

  private Pdb() {}

  /** The file that holds a container, and that the shader's hash identifies. */
  public static byte[] write(Container container, byte[] hash) {
    byte[] content = container.toBytes();
    int contentBlocks = Math.ceilDiv(content.length, BLOCK);
    int streams = CONTAINER_STREAM + 1;
    int directorySize = Integer.BYTES * (1 + streams + 1 + contentBlocks);
    int directoryBlocks = Math.ceilDiv(directorySize, BLOCK);
    int directory = MAP_BLOCK + Math.ceilDiv(directoryBlocks * Integer.BYTES, BLOCK);
    int info = directory + directoryBlocks;
    int blocks = info + 1 + contentBlocks;

    byte[] file = new byte[blocks * BLOCK];
    ByteBuffer out = Container.littleEndian(file);
    out.put(MAGIC).putInt(BLOCK).putInt(1).putInt(blocks).putInt(directorySize).putInt(0).putInt(MAP_BLOCK);
    putRange(out.position(MAP_BLOCK * BLOCK), directory, info);
    out.position(directory * BLOCK).putInt(streams);
    for (int stream = 0; stream < streams; stream++) {
      out.putInt(stream == INFO_STREAM ? INFO_SIZE : stream == CONTAINER_STREAM ? content.length : 0);
    }
    putRange(out, info, blocks);
    // After the version come a time stamp, an age, the ID, and an empty table of named streams with room for one.
    out.position(info * BLOCK).putInt(INFO_VERSION).putInt(0).putInt(1).put(hash).putInt(0).putInt(0).putInt(1);
    out.put((info + 1) * BLOCK, content);
    return file;
  }

  private static void putRange(ByteBuffer out, int first, int end) {
    for (int block = first; block < end; block++) {
      out.putInt(block);
    }
  }

  /**
   * The container in a PDB file, or the file itself if it is a container.
   *
   * @throws DiagnosticException if it is neither, or is damaged
   */
  public static Container containerIn(byte[] file) {
    return Container.read(FileKind.of(file) == FileKind.PDB ? containerStream(Container.littleEndian(file)) : file);
  }

  private static byte[] containerStream(ByteBuffer file) {
    long blockSize = word(file, BLOCK_SIZE_OFFSET);
    if (blockSize < BLOCK || Long.bitCount(blockSize) != 1 || blockSize > file.limit()) {
      throw damaged("its blocks cannot have " + blockSize + " bytes");
    }
    ByteBuffer directory = Container.littleEndian(
        gather(file, blockSize, file, word(file, MAP_OFFSET) * blockSize, word(file, DIRECTORY_SIZE_OFFSET)));
    long streams = word(directory, 0);
    if (streams <= CONTAINER_STREAM) {
      throw new DiagnosticException("the PDB file holds no shader");
    }
    long list = (1 + streams) * Integer.BYTES;
    for (int stream = 0; stream < CONTAINER_STREAM; stream++) {
      list += Math.ceilDiv(streamSize(directory, stream), blockSize) * Integer.BYTES;
    }
    return gather(file, blockSize, directory, list, streamSize(directory, CONTAINER_STREAM));
  }

  /** All ones stand for a stream that is absent. */
  private static long streamSize(ByteBuffer directory, int stream) {
    long size = word(directory, (1L + stream) * Integer.BYTES);
    return (int) size == -1 ? 0 : size;
  }

  /** Joins the blocks whose numbers a list has from an offset on. */
  private static byte[] gather(ByteBuffer file, long blockSize, ByteBuffer list, long offset, long size) {
    if (size > file.limit()) {
      throw damaged("a stream of " + size + " bytes does not fit in it");
    }
    byte[] stream = new byte[(int) size];
    for (long done = 0; done < size; done += blockSize) {
      long start = word(list, offset + done / blockSize * Integer.BYTES) * blockSize;
      long length = Math.min(blockSize, size - done);
      if (start + length > file.limit()) {
        throw damaged("a block at offset " + start + " lies past its end");
      }
      file.get((int) start, stream, (int) done, (int) length);
    }
    return stream;
  }

  private static long word(ByteBuffer bytes, long offset) {
    if (offset + Integer.BYTES > bytes.limit()) {
      throw damaged("its header or its directory ends too early");
    }
    return Integer.toUnsignedLong(bytes.getInt((int) offset));
  }

  private static DiagnosticException damaged(String reason) {
    return new DiagnosticException("the PDB file is damaged: " + reason);
  }
}
