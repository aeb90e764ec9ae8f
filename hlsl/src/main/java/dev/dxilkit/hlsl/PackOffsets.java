package dev.dxilkit.hlsl;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Tells the compiler which constant buffers use {@code packoffset}. clang 22 misplaces some members of the others, and
 * its IR does not say which offsets were asked for.
 */
final class PackOffsets {
  private static final Pattern BUFFER_OR_OFFSET = Pattern.compile("\\bcbuffer\\s+(\\w+)|:\\s*packoffset\\b",
      Pattern.UNICODE_CHARACTER_CLASS);

  private PackOffsets() {}

  /** Whether this text could give a {@code packoffset}, so that it is worth preprocessing. */
  static boolean mayBeIn(String source) {
    return source.contains("packoffset") || source.contains("##");
  }

  /** Whether any buffer of this preprocessed text has one. */
  static boolean areIn(String preprocessed) {
    return BUFFER_OR_OFFSET.matcher(preprocessed).results().anyMatch(found -> found.group(1) == null);
  }

  /** The lines to add to the IR of this preprocessed text. */
  static String metadataFor(String preprocessed) {
    Set<String> buffers = new TreeSet<>();
    String buffer = "";
    for (Matcher found = BUFFER_OR_OFFSET.matcher(preprocessed); found.find();) {
      if (found.group(1) != null) {
        buffer = found.group(1);
      } else {
        buffers.add(buffer);
      }
    }
    StringBuilder lines = new StringBuilder("!dxilkit.no.packoffset = !{}\n");
    for (String name : buffers) {
      lines.append("!dxilkit.packoffset.");
      for (byte part : name.getBytes(UTF_8)) {
        lines.append(part < 0 ? "\\%02X".formatted(part) : String.valueOf((char) part));
      }
      lines.append(" = !{}\n");
    }
    return lines.toString();
  }
}
