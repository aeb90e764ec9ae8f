package dev.dxilkit.executor.pipeline;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Triangles to draw, with no culling or blending. A pixel passes if it is nearer than all before it, and than 1.
 *
 * @param target the render target, a 2D texture that starts as it is given
 * @param vertices the data of the attributes, or null if there are none
 * @param indices the vertex of each corner, or null to take them in order
 * @param count the number of corners, three for each triangle
 */
public record Draw(Buffer target, @Nullable Buffer vertices, List<Attribute> attributes, @Nullable Buffer indices,
    int count) {
  /** The most corners in a draw. */
  public static final int MAX_COUNT = 1 << 22;

  /**
   * One input of the vertex shader.
   *
   * @param name its semantic, in which an index of 0 may be left out
   * @param offset its first byte in a vertex
   */
  public record Attribute(String name, Format format, int channels, int offset) {
    /** Checks the numbers. */
    public Attribute {
      if (channels < 1 || channels > (format.isPacked() ? 1 : 4) || format.size() == Long.BYTES || offset < 0) {
        throw new IllegalArgumentException("an attribute has from 1 to 4 channels of at most 32 bits");
      }
    }

    /** Returns its size in bytes. */
    public int size() {
      return format.size() * channels;
    }
  }

  /** Checks that the buffers suit their parts. */
  public Draw {
    attributes = List.copyOf(attributes);
    Extent extent = target.extent();
    if (extent == null || extent.depth() * extent.layers() != 1) {
      throw new IllegalArgumentException("the render target '" + target.name() + "' needs a 2D size (OutputProps)");
    }
    if (count < 0 || count > MAX_COUNT) {
      throw new IllegalArgumentException("a draw has at most " + MAX_COUNT + " vertices");
    }
    if (indices != null
        && (indices.format().isFloat() || indices.format().size() > Integer.BYTES || indices.length() < count)) {
      throw new IllegalArgumentException("'" + indices.name() + "' must hold " + count + " integers of up to 32 bits");
    }
    if (vertices == null && !attributes.isEmpty()) {
      throw new IllegalArgumentException("the attributes need a VertexBuffer");
    }
    for (Attribute attribute : attributes) {
      if (vertices != null && (long) attribute.offset() + attribute.size() > stride(vertices, attributes)) {
        throw new IllegalArgumentException("the attribute '" + attribute.name() + "' ends past a vertex of "
            + stride(vertices, attributes) + " bytes");
      }
    }
  }

  /** Returns a vertex's size in bytes: the buffer's stride, or else that of its attributes together. */
  public static int stride(Buffer vertices, List<Attribute> attributes) {
    int sum = attributes.stream().mapToInt(Attribute::size).sum();
    return vertices.stride() > 0 ? vertices.stride() : sum > 0 ? sum : vertices.texelSize();
  }
}
