package dev.dxilkit.executor.yaml;

import dev.dxilkit.executor.pipeline.Buffer;
import dev.dxilkit.executor.pipeline.Draw;
import dev.dxilkit.executor.pipeline.Format;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads {@code Bindings}, which says what to draw. */
final class DrawReader {
  private DrawReader() {}

  static Draw read(Node node, @Nullable Node vertexCount, Map<String, Buffer> buffers) {
    node.allow("VertexBuffer", "VertexAttributes", "IndexBuffer", "RenderTarget", "Topology");
    if (node.find("Topology") instanceof Node topology && !topology.text().equals("TriangleList")) {
      throw topology.error("only a TriangleList can be drawn, not a '" + topology.text() + "'");
    }
    List<Draw.Attribute> attributes = new ArrayList<>();
    for (Node attribute : node.list("VertexAttributes")) {
      attribute.allow("Name", "Format", "Channels", "Offset");
      attributes.add(new Draw.Attribute(attribute.get("Name").text(),
          attribute.get("Format").constant("format", Format.values()), attribute.count("Channels", 1),
          attribute.count("Offset", 0)));
    }
    Buffer vertices = node.find("VertexBuffer") instanceof Node name ? name.lookUp("buffer", buffers) : null;
    Buffer indices = node.find("IndexBuffer") instanceof Node name ? name.lookUp("buffer", buffers) : null;
    int count;
    if (vertexCount != null) {
      count = vertexCount.count(Draw.MAX_COUNT);
    } else if (indices != null) {
      count = indices.length();
    } else if (vertices != null) {
      count = vertices.size() / Draw.stride(vertices, attributes);
    } else {
      throw node.error("a draw needs a VertexBuffer, or a VertexCount in DispatchParameters");
    }
    return new Draw(node.get("RenderTarget").lookUp("buffer", buffers), vertices, attributes, indices, count);
  }
}
