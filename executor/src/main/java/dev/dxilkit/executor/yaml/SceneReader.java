package dev.dxilkit.executor.yaml;

import dev.dxilkit.executor.pipeline.AccelerationStructure;
import dev.dxilkit.executor.pipeline.AccelerationStructure.Flag;
import dev.dxilkit.executor.pipeline.AccelerationStructure.Geometry;
import dev.dxilkit.executor.pipeline.AccelerationStructure.Instance;
import dev.dxilkit.executor.pipeline.AccelerationStructure.Point;
import dev.dxilkit.executor.pipeline.AccelerationStructure.Transform;
import dev.dxilkit.executor.pipeline.Buffer;
import dev.dxilkit.executor.pipeline.Format;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Reads {@code AccelerationStructures}. */
final class SceneReader {
  private static final int POINT_BYTES = 12;

  private final Allowance corners = new Allowance(1 << 22, "corners of triangles and boxes");
  private final Map<String, Buffer> buffers;
  private final Map<String, List<Geometry>> bottomLevels = new HashMap<>();

  SceneReader(Map<String, Buffer> buffers) {
    this.buffers = buffers;
  }

  Map<String, AccelerationStructure> read(Node node) {
    node.allow("BLAS", "TLAS");
    for (Node bottom : node.list("BLAS")) {
      bottom.allow("Name", "Triangles", "AABBs");
      List<Geometry> geometries = new ArrayList<>();
      for (Node geometry : bottom.list("Triangles")) {
        geometries.add(triangles(geometry));
      }
      for (Node geometry : bottom.list("AABBs")) {
        geometries.add(boxes(geometry));
      }
      bottom.get("Name").declare("BLAS", bottomLevels, List.copyOf(geometries));
    }
    Map<String, AccelerationStructure> scenes = new HashMap<>();
    for (Node top : node.list("TLAS")) {
      top.allow("Name", "ArraySize", "Instances");
      int arraySize = top.count("ArraySize", 1);
      Node lists = top.get("Instances");
      List<List<Instance>> members = new ArrayList<>();
      for (Node member : arraySize == 1 ? List.of(lists) : BufferReader.members(lists, arraySize)) {
        members.add(member.items().stream().map(this::instance).toList());
      }
      top.get("Name").declare("TLAS", scenes, new AccelerationStructure(top.get("Name").text(), members));
    }
    return scenes;
  }

  private Geometry triangles(Node node) {
    node.allow("VertexBuffer", "VertexFormat", "VertexStride", "VertexCount", "IndexBuffer", "IndexFormat",
        "IndexCount", "Opaque", "Transform");
    Node vertexFormat = node.find("VertexFormat");
    boolean flat = vertexFormat != null
        && vertexFormat.oneOf("vertex format", "RGB32Float", "RG32Float").equals("RG32Float");
    int stride = node.count("VertexStride", POINT_BYTES);
    Node indices = node.find("IndexBuffer");
    Node indexFormat = node.find("IndexFormat");
    boolean narrow = indexFormat != null && indexFormat.oneOf("index format", "Uint16", "Uint32").equals("Uint16");
    Format indexType = narrow ? Format.UINT16 : Format.UINT32;
    int count = node.get(indices == null ? "VertexCount" : "IndexCount").count(Integer.MAX_VALUE);
    corners.spend(node, count);
    Transform transform = transform(node);
    List<Point> points = new ArrayList<>();
    for (int i = 0; i < count - count % 3; i++) {
      long vertex = indices == null ? i : value(indices, indexType, (long) i * indexType.size());
      points.add(transform.apply(point(node.get("VertexBuffer"), vertex * stride, flat), 1));
    }
    return new Geometry(false, node.flag("Opaque", true), points);
  }

  private Geometry boxes(Node node) {
    node.allow("AABBBuffer", "AABBCount", "AABBStride", "Opaque");
    long stride = node.count("AABBStride", 2 * POINT_BYTES);
    int count = node.get("AABBCount").count(Integer.MAX_VALUE);
    corners.spend(node, 2L * count);
    List<Point> points = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      points.add(point(node.get("AABBBuffer"), i * stride, false));
      points.add(point(node.get("AABBBuffer"), i * stride + POINT_BYTES, false));
    }
    return new Geometry(true, node.flag("Opaque", true), points);
  }

  private Instance instance(Node node) {
    node.allow("BLAS", "Transform", "InstanceID", "InstanceMask", "InstanceContributionToHitGroupIndex",
        "InstanceFlags");
    Set<Flag> flags = new HashSet<>();
    for (Node flag : node.list("InstanceFlags")) {
      flags.add(flag.constant("instance flag", Flag.values()));
    }
    return new Instance(node.get("BLAS").lookUp("BLAS", bottomLevels), transform(node),
        node.count("InstanceID", 0), node.count("InstanceMask", 0xFF),
        node.count("InstanceContributionToHitGroupIndex", 0), flags);
  }

  private static Transform transform(Node node) {
    List<Float> entries = node.list("Transform").stream().map(entry -> (float) entry.real()).toList();
    return entries.isEmpty() ? Transform.IDENTITY : new Transform(entries);
  }

  private Point point(Node buffer, long address, boolean flat) {
    return new Point(coordinate(buffer, address), coordinate(buffer, address + Float.BYTES),
        flat ? 0 : coordinate(buffer, address + 2 * Float.BYTES));
  }

  private float coordinate(Node buffer, long address) {
    return Float.intBitsToFloat((int) value(buffer, Format.FLOAT32, address));
  }

  private long value(Node name, Format format, long address) {
    Buffer buffer = name.lookUp("buffer", buffers).as(format);
    if (address / format.size() >= buffer.length()) {
      throw name.error("the geometry reads past the end of '" + buffer.name() + "'");
    }
    return buffer.bits(0, (int) (address / format.size()));
  }
}
