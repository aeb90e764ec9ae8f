package dev.dxilkit.dxil.metadata.stage;

import dev.dxilkit.ir.Function;
import java.util.List;

/** The settings particular to a stage. Vertex, pixel and compute shaders have none. */
public sealed interface StageState {

  /** A geometry shader's settings. Bit N of {@code streamMask} says that stream N is used. */
  record Geometry(InputPrimitive inputPrimitive, int maxVertexCount, int streamMask, PrimitiveTopology topology,
      int instanceCount) implements StageState {}

  /** A hull shader's settings. */
  record Hull(Function patchConstantFunction, int inputControlPoints, int outputControlPoints, TessellatorDomain domain,
      TessellatorPartitioning partitioning, TessellatorOutput output, float maxTessFactor) implements StageState {}

  /** A domain shader's settings. */
  record Domain(TessellatorDomain domain, int inputControlPoints) implements StageState {}

  /** A mesh shader's settings. */
  record Mesh(int maxVertexCount, int maxPrimitiveCount, MeshTopology topology, int payloadSize)
      implements
        StageState {}

  /** An amplification shader's settings. */
  record Amplification(int payloadSize) implements StageState {}

  /** The sizes, in bytes, of a ray-tracing shader's parameters. */
  record Ray(int payloadSize, int attributeSize) implements StageState {}

  /** A work-graph node's settings. */
  record Node(NodeLaunch launch, boolean programEntry, Extent dispatchGrid, Extent maxDispatchGrid,
      int maxRecursionDepth, List<NodePort> inputs, List<NodePort> outputs) implements StageState {}

  /**
   * An input or output of a node.
   *
   * @param flags DXIL's node I/O flags, which tell the kind of record
   * @param recordAlignment in bytes, or 0 where none is stated
   */
  record NodePort(int flags, int recordSize, int recordAlignment, int maxRecords) {}
}
