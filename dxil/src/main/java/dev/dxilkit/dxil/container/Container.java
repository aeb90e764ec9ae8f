package dev.dxilkit.dxil.container;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.dxilkit.diagnostics.DiagnosticException;
import dev.dxilkit.ir.IrModule;
import dev.dxilkit.ir.bitcode.BitcodeReader;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** An immutable DXBC container. One that was read writes back as the same bytes. */
public final class Container {
  private static final int DIGEST_OFFSET = 4;
  private static final int VERSION_OFFSET = 20;
  private static final int SIZE_OFFSET = 24;
  private static final int COUNT_OFFSET = 28;
  private static final int HEADER_SIZE = 32;
  private static final int PART_HEADER_SIZE = 8;
  private static final byte PREVIEW_DIGEST_BYTE = 2;

  /** What a container's digest says. */
  public enum Signing {
    /** It is all zeros. */
    UNSIGNED,
    /** It is the one that {@link #signed} gives. */
    SIGNED,
    /** It is the fixed one of previews, which a compiler may also give to a released shader model. */
    PREVIEW,
    /** It is something else, so the container changed after it was signed. */
    WRONG
  }

  private final byte[] bytes;
  private final List<Part> parts;

  private Container(byte[] bytes, List<Part> parts) {
    this.bytes = bytes;
    this.parts = List.copyOf(parts);
  }

  /** Makes an unsigned container of these parts, in this order. */
  public static Container of(List<Part> parts) {
    int offset = HEADER_SIZE + 4 * parts.size();
    int size = offset;
    for (Part part : parts) {
      size = Math.addExact(size, PART_HEADER_SIZE + part.data().length);
    }
    byte[] bytes = new byte[size];
    ByteBuffer out = littleEndian(bytes).put("DXBC".getBytes(ISO_8859_1));
    out.position(VERSION_OFFSET).putInt(1).putInt(size).putInt(parts.size());
    for (Part part : parts) {
      out.putInt(offset);
      offset += PART_HEADER_SIZE + part.data().length;
    }
    for (Part part : parts) {
      out.put(part.name().getBytes(ISO_8859_1)).putInt(part.data().length).put(part.data());
    }
    return new Container(bytes, parts);
  }

  /**
   * Reads a container, and owns the given array, which must not change afterwards.
   *
   * @throws DiagnosticException if the bytes are something else, or are truncated or damaged
   */
  public static Container read(byte[] bytes) {
    FileKind kind = FileKind.of(bytes);
    if (kind != FileKind.CONTAINER) {
      throw new DiagnosticException("not a DXIL container: the file is " + kind.description());
    }
    if (bytes.length < HEADER_SIZE) {
      throw new DiagnosticException(
          "the container is truncated: it ends at offset " + bytes.length + ", inside its header");
    }
    ByteBuffer in = littleEndian(bytes);
    if (in.getShort(VERSION_OFFSET) != 1) {
      throw damaged(VERSION_OFFSET, "its version is " + (int) in.getChar(VERSION_OFFSET) + ", not 1");
    }
    long size = unsigned(in, SIZE_OFFSET);
    if (size > bytes.length) {
      throw new DiagnosticException(
          "the container is truncated: it ends at offset " + bytes.length + ", but its header gives "
              + size + " bytes");
    }
    return new Container(bytes, readParts(bytes, size));
  }

  /** Direct3D takes only parts that follow one another with no gap, which also keeps any two from overlapping. */
  private static List<Part> readParts(byte[] bytes, long size) {
    ByteBuffer in = littleEndian(bytes);
    long count = unsigned(in, COUNT_OFFSET);
    long next = HEADER_SIZE + 4 * count;
    if (next > size) {
      throw damaged(COUNT_OFFSET, "a table of " + count + " parts does not fit in " + size + " bytes");
    }
    List<Part> parts = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      int entry = HEADER_SIZE + 4 * i;
      if (unsigned(in, entry) != next) {
        throw damaged(entry, "part " + i + " is said to start at " + unsigned(in, entry) + ", not at " + next);
      }
      long start = next + PART_HEADER_SIZE;
      if (start > size) {
        throw damaged(next, "part " + i + " starts past the end");
      }
      String partName = new String(bytes, (int) next, 4, ISO_8859_1);
      next = start + unsigned(in, (int) start - 4);
      if (next > size) {
        throw damaged(start - 4, "part " + Part.printable(partName) + " claims " + (next - start)
            + " bytes, but only " + (size - start) + " are left");
      }
      parts.add(new Part(partName, Arrays.copyOfRange(bytes, (int) start, (int) next)));
    }
    if (next != size) {
      throw damaged(next, "its parts end here, but its header gives " + size + " bytes");
    }
    return parts;
  }

  /** Returns the parts in file order. A name may occur more than once. */
  public List<Part> parts() {
    return parts;
  }

  /** Returns the first part with this name, such as {@link Part#FEATURES}, or null. */
  public @Nullable Part part(String partName) {
    for (Part part : parts) {
      if (part.name().equals(partName)) {
        return part;
      }
    }
    return null;
  }

  /**
   * Returns the first part with this name.
   *
   * @throws DiagnosticException naming the parts that there are, if it is not among them
   */
  public Part requirePart(String partName) {
    Part part = part(partName);
    if (part == null) {
      StringJoiner names = new StringJoiner(", ").setEmptyValue("none");
      for (Part present : parts) {
        names.add(present.printableName());
      }
      throw new DiagnosticException("the container has no " + partName + " part; it has " + names);
    }
    return part;
  }

  /**
   * Returns the program in the part with this name: {@link Part#PROGRAM}, {@link Part#DEBUG_PROGRAM} or
   * {@link Part#REFLECTION}.
   *
   * @throws DiagnosticException if the part is missing or damaged
   */
  public Program program(String partName) {
    if (part(Part.PROGRAM) == null && (part("SHEX") != null || part("SHDR") != null)) {
      throw new DiagnosticException(
          "the container holds DXBC byte code for shader model 5 or older, as fxc writes, not DXIL");
    }
    return Program.read("the " + partName + " part", requirePart(partName).data());
  }

  /** Returns the stage and versions at the start of the DXIL part, or null if those are missing. */
  public Program.@Nullable Header programHeader() {
    Part program = part(Part.PROGRAM);
    return program != null && Program.hasMagic(program.data()) ? Program.readHeader(program.data()) : null;
  }

  /**
   * Reads the module of the {@link #program} in a part, anew on each call.
   *
   * @throws DiagnosticException if the part is missing or damaged, or its bitcode is malformed
   */
  public IrModule module(String partName) {
    return BitcodeReader.read(program(partName).bitcode());
  }

  /** Returns an unsigned copy with this part in place of the first of its name, or else after all but private data. */
  public Container with(Part part) {
    List<Part> changed = new ArrayList<>(parts);
    Part old = part(part.name());
    if (old == null) {
      // Private data may have any length, so a part after it would not be aligned.
      boolean endsPrivate = !parts.isEmpty() && parts.getLast().name().equals(Part.PRIVATE);
      changed.add(parts.size() - (endsPrivate ? 1 : 0), part);
    } else {
      changed.set(parts.indexOf(old), part);
    }
    return of(changed);
  }

  /** Returns an unsigned copy with no part of this name. */
  public Container without(String partName) {
    List<Part> kept = new ArrayList<>(parts);
    kept.removeIf(part -> part.name().equals(partName));
    return of(kept);
  }

  /** Returns the sixteen bytes of the digest in the header. */
  public byte[] digest() {
    return Arrays.copyOfRange(bytes, DIGEST_OFFSET, VERSION_OFFSET);
  }

  /** Returns the digest that signing gives: a hash of the contents, or sixteen twos for a preview shader model. */
  public byte[] expectedDigest() {
    if (programHeader() instanceof Program.Header header && header.isPreview()) {
      return previewDigest();
    }
    return Digest.of(bytes, VERSION_OFFSET, littleEndian(bytes).getInt(SIZE_OFFSET));
  }

  /** Checks the digest. */
  public Signing signing() {
    byte[] digest = digest();
    if (Arrays.equals(digest, new byte[Digest.SIZE])) {
      return Signing.UNSIGNED;
    }
    if (Arrays.equals(digest, expectedDigest())) {
      return Signing.SIGNED;
    }
    return Arrays.equals(digest, previewDigest()) ? Signing.PREVIEW : Signing.WRONG;
  }

  private static byte[] previewDigest() {
    byte[] digest = new byte[Digest.SIZE];
    Arrays.fill(digest, PREVIEW_DIGEST_BYTE);
    return digest;
  }

  /** Returns a signed copy. A digest vouches for a valid shader, so validate first. */
  public Container signed() {
    byte[] copy = bytes.clone();
    System.arraycopy(expectedDigest(), 0, copy, DIGEST_OFFSET, Digest.SIZE);
    return new Container(copy, parts);
  }

  /** Returns the file's bytes. */
  public byte[] toBytes() {
    return bytes.clone();
  }

  static ByteBuffer littleEndian(byte[] bytes) {
    return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
  }

  private static long unsigned(ByteBuffer in, int offset) {
    return Integer.toUnsignedLong(in.getInt(offset));
  }

  private static DiagnosticException damaged(long offset, String message) {
    return new DiagnosticException("the container is damaged at offset " + offset + ": " + message);
  }
}
