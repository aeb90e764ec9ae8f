package dev.dxilkit.dxil.parts;

import dev.dxilkit.diagnostics.DiagnosticException;
import dev.dxilkit.dxil.container.Part;
import dev.dxilkit.ir.ByteStrings;

/** The ILDN part: 16 bits of flags, 16 of length, and the name of the file that holds a shader's debug information. */
public final class DebugName {
  private static final int LONGEST = 0xffff;

  private DebugName() {}

  /**
   * The part for a name.
   *
   * @throws DiagnosticException if the name is too long
   */
  public static Part part(String name) {
    String bytes = ByteStrings.encode(name);
    if (bytes.length() > LONGEST) {
      throw new DiagnosticException("the name of the PDB file has more than " + LONGEST + " bytes");
    }
    PartOutput out = new PartOutput().word(bytes.length() << Short.SIZE);
    out.string(bytes);
    return new Part(Part.DEBUG_NAME, out.padToWord().toBytes());
  }

  static void decode(PartInput in) {
    in.word("the name's length");
    in.field("Name", in.stringAt(in.take(in.size() - Integer.BYTES, 1, "the name"), 0, "the name"));
  }
}
