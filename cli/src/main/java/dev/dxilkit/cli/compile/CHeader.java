package dev.dxilkit.cli.compile;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.dxilkit.compiler.dxc.OptionException;

/** A container as an array for C and C++, after its listing, as DXC lays such a header out. */
final class CHeader {
  private static final int BYTES_PER_LINE = 12;

  private CHeader() {}

  static void checkName(String name) {
    for (int i = 0; i < name.length(); i++) {
      char c = name.charAt(i);
      if (!(Character.isLetter(c) || c == '_' || (i > 0 && (Character.isDigit(c) || c == ':')))) {
        throw new OptionException("'" + name + "' cannot name an array in C; choose a name with -Vn");
      }
    }
  }

  static byte[] of(String name, byte[] listing, byte[] container) {
    StringBuilder text = new StringBuilder(listing.length + 7 * container.length);
    // Even in a skipped group, a name from the source could open a comment or make a directive.
    text.append("#if 0\n").append(new String(listing, ISO_8859_1).replace("/*", "/ *").replace("\n#", "\n; #"));
    text.append("\n#endif\n\nconst unsigned char ").append(new String(name.getBytes(UTF_8), ISO_8859_1))
        .append("[] = {");
    for (int i = 0; i < container.length; i++) {
      text.append(i % BYTES_PER_LINE == 0 ? "\n  0x" : " 0x").append(Character.forDigit((container[i] >> 4) & 15, 16))
          .append(Character.forDigit(container[i] & 15, 16)).append(',');
    }
    return text.append("\n};\n").toString().getBytes(ISO_8859_1);
  }
}
