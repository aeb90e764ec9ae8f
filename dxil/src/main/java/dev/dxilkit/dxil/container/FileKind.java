package dev.dxilkit.dxil.container;

/** What a file is, as told by its first bytes. */
public enum FileKind {
  /** A DXBC container. */
  CONTAINER("a container"),
  /** A DXIL, ILDB or STAT part on its own. */
  PROGRAM("a container's program part on its own"),
  /** LLVM bitcode with no header. */
  BITCODE("bare LLVM bitcode"),
  /** A SPIR-V module. */
  SPIRV("a SPIR-V module"),
  /** A program database, as {@code dxc -Fd} writes. */
  PDB("a PDB file"),
  /** No bytes at all. */
  EMPTY("empty"),
  /** Text in any encoding, such as a listing. */
  TEXT("text"),
  /** Anything else. */
  UNKNOWN("binary data of an unknown format");

  private static final int TEXT_SAMPLE = 256;

  private final String description;

  FileKind(String description) {
    this.description = description;
  }

  /** Tells what these bytes are. */
  public static FileKind of(byte[] bytes) {
    if (bytes.length == 0) {
      return EMPTY;
    } else if (startsWith(bytes, "DXBC")) {
      return CONTAINER;
    } else if (startsWith(bytes, "BC\300\336")) {
      return BITCODE;
    } else if (startsWith(bytes, "\003\002\043\007") || startsWith(bytes, "\007\043\002\003")) {
      return SPIRV;
    } else if (startsWith(bytes, "Microsoft C/C++ MSF")) {
      return PDB;
    } else if (startsWith(bytes, "\377\376") || startsWith(bytes, "\376\377")) {
      return TEXT;
    }
    for (int i = 0; i < Math.min(bytes.length, TEXT_SAMPLE); i++) {
      if (bytes[i] == 0) {
        return Program.hasMagic(bytes) ? PROGRAM : UNKNOWN;
      }
    }
    return TEXT;
  }

  /** Returns the words that complete "the file is". */
  public String description() {
    return description;
  }

  private static boolean startsWith(byte[] bytes, String prefix) {
    for (int i = 0; i < prefix.length(); i++) {
      if (i == bytes.length || bytes[i] != (byte) prefix.charAt(i)) {
        return false;
      }
    }
    return true;
  }
}
