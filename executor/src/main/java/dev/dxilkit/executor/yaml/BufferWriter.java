package dev.dxilkit.executor.yaml;

import dev.dxilkit.executor.pipeline.Buffer;
import dev.dxilkit.executor.pipeline.Extent;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** Writes buffers as the {@code Buffers} section of a pipeline file. */
public final class BufferWriter {
  /** The words that common readers of YAML take for a truth value or as null. */
  private static final Set<String> KEYWORDS = Set.of("true", "false", "null", "yes", "no", "on", "off");

  private final Appendable out;

  /** Starts the section. */
  public BufferWriter(Appendable out) throws IOException {
    this.out = out;
    out.append("Buffers:\n");
  }

  /** Writes a buffer, and the counter of each member if it has counters. */
  public void write(Buffer buffer, List<Integer> counters) throws IOException {
    boolean array = buffer.arraySize() > 1;
    out.append("  - Name: ").append(scalar(buffer.name())).append('\n');
    line("Format", buffer.format());
    if (buffer.channels() > 1) {
      line("Channels", buffer.channels());
    }
    if (buffer.stride() > 0) {
      line("Stride", buffer.stride());
    }
    if (array) {
      line("ArraySize", buffer.arraySize());
    }
    if (!counters.isEmpty()) {
      line(array ? "Counters" : "Counter", array ? counters : counters.getFirst());
    }
    out.append("    Data:");
    for (int member = 0; member < buffer.arraySize(); member++) {
      out.append(array ? "\n      - [" : " [");
      for (int i = 0; i < buffer.length(); i++) {
        out.append(i == 0 ? " " : ", ").append(buffer.format().spell(buffer.bits(member, i)));
      }
      out.append(" ]");
    }
    out.append('\n');
    Extent extent = buffer.extent();
    if (extent != null) {
      line("OutputProps", "{ Width: " + extent.width() + ", Height: " + extent.height() + ", Depth: " + extent.depth()
          + (extent.layers() > 1 ? ", Layers: " + extent.layers() : "") + ", MipLevels: " + extent.mipLevels() + " }");
    }
  }

  private void line(String key, Object value) throws IOException {
    out.append("    ").append(key).append(": ").append(value.toString()).append('\n');
  }

  /** Quotes a name unless YAML is sure to read it back as it is. */
  private static String scalar(String name) {
    boolean plain = !name.isEmpty() && !KEYWORDS.contains(name.toLowerCase(Locale.ROOT));
    StringBuilder quoted = new StringBuilder("\"");
    for (int i = 0; i < name.length(); i++) {
      char c = name.charAt(i);
      plain &= Character.isLetter(c) || c == '_' || (i > 0 && Character.isDigit(c));
      if (Character.isISOControl(c) || c == '"' || c == '\\') {
        quoted.append("\\x").append(Character.forDigit(c >> 4, 16)).append(Character.forDigit(c & 15, 16));
      } else {
        quoted.append(c);
      }
    }
    return plain ? name : quoted.append('"').toString();
  }
}
