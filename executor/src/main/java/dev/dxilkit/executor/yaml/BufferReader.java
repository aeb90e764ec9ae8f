package dev.dxilkit.executor.yaml;

import dev.dxilkit.diagnostics.Diagnostic;
import dev.dxilkit.diagnostics.DiagnosticException;
import dev.dxilkit.executor.image.Png;
import dev.dxilkit.executor.pipeline.Buffer;
import dev.dxilkit.executor.pipeline.Extent;
import dev.dxilkit.executor.pipeline.Format;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;

/** Reads the entries of {@code Buffers}. */
final class BufferReader {
  private final Allowance bytes = new Allowance(Buffer.MAX_BYTES, "bytes in its buffers");
  private final Allowance buffers = new Allowance(Allowance.HEAP_ENTRIES, "buffers, counting the members of arrays");

  private final PipelineReader.DataFiles files;

  BufferReader(PipelineReader.DataFiles files) {
    this.files = files;
  }

  Buffer read(Node node) {
    node.allow("Name", "Format", "Channels", "Stride", "ArraySize", "Data", "FillSize", "FillValue", "File",
        "OutputProps");
    String name = node.get("Name").text();
    Format format = node.get("Format").constant("format", Format.values());
    Buffer buffer =
        node.find("File") instanceof Node file ? load(node, file, name, format) : contents(node, name, format);
    if (buffer.extent() != null && node.find("OutputProps") == null && node.find("Stride") == null) {
      return buffer;
    }
    buffer = buffer.as(format);
    int channels = node.count("Channels", isPicture(node) && !format.isPacked() ? 4 : 1);
    int stride = node.count("Stride", 0);
    if (stride != 0 && channels != 1) {
      throw node.get("Stride").error("a buffer has either a stride or several channels, not both");
    }
    buffer = stride == 0 ? buffer.withChannels(channels) : buffer.withStride(stride);
    Node size = node.find("OutputProps");
    if (size == null) {
      return buffer;
    }
    size.allow("Width", "Height", "Depth", "Layers", "MipLevels");
    int width = size.get("Width").count(Integer.MAX_VALUE);
    int height = size.get("Height").count(Integer.MAX_VALUE);
    return width == 0
        ? buffer
        : buffer.withExtent(new Extent(width, height, Math.max(1, size.count("Depth", 1)), size.count("Layers", 1),
            size.count("MipLevels", 1)));
  }

  private static boolean isPicture(Node node) {
    return node.find("File") instanceof Node file && file.text().toLowerCase(Locale.ROOT).endsWith(".png");
  }

  private Buffer load(Node node, Node file, String name, Format format) {
    for (String key : List.of("Data", "FillSize", "FillValue", "ArraySize")) {
      if (node.find(key) instanceof Node other) {
        throw other.error("a buffer that comes from a File has no " + key);
      }
    }
    buffers.spend(node, 1);
    try {
      byte[] data = files.read(Path.of(file.text()));
      Buffer buffer = isPicture(node)
          ? Png.read(name, format, node.count("Channels", format.isPacked() ? 1 : 4), data)
          : Buffer.ofBytes(name, format, data);
      bytes.spend(file, buffer.size());
      return buffer;
    } catch (DiagnosticException e) {
      Diagnostic cause = e.diagnostics().getFirst();
      throw cause.place() != null ? e : file.error("'" + file.text() + "': " + cause.message());
    }
  }

  private Buffer contents(Node node, String name, Format format) {
    int arraySize = node.count("ArraySize", 1);
    if (arraySize < 1) {
      throw node.get("ArraySize").error("an array has at least one member");
    }
    buffers.spend(node, arraySize);
    int fillSize = node.count("FillSize", 0);
    Node fillValue = node.find("FillValue");
    if (fillSize > 0) {
      if (node.find("Data") != null) {
        throw node.get("Data").error("a buffer has either Data or a FillSize, not both");
      }
      bytes.spend(node, (long) fillSize * arraySize);
      Buffer member = Buffer.filled(name, format, fillSize, fillValue == null ? 0 : Numbers.bits(fillValue, format));
      return Buffer.arrayOf(Collections.nCopies(arraySize, member));
    }
    if (fillValue != null) {
      throw fillValue.error("a FillValue needs a FillSize");
    }
    Node data = node.get("Data");
    if (arraySize == 1) {
      return values(data, name, format);
    }
    List<Buffer> members = new ArrayList<>();
    for (Node member : members(data, arraySize)) {
      members.add(values(member, name, format));
    }
    return Buffer.arrayOf(members);
  }

  /** Returns the list of each member of an array. */
  static List<Node> members(Node lists, int arraySize) {
    List<Node> members = lists.items();
    if (members.size() != arraySize || members.isEmpty() || !members.getFirst().isList()) {
      throw lists.error("expected " + arraySize + " lists here, one for each member of the array");
    }
    return members;
  }

  private Buffer values(Node list, String name, Format format) {
    List<Node> items = list.items();
    bytes.spend(list, (long) items.size() * format.size());
    long[] bits = new long[items.size()];
    for (int i = 0; i < bits.length; i++) {
      bits[i] = Numbers.bits(items.get(i), format);
    }
    return Buffer.ofBits(name, format, bits);
  }
}
