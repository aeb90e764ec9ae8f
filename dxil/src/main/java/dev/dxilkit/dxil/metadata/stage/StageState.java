package dev.dxilkit.dxil.metadata.stage;

import dev.dxilkit.dxil.metadata.resource.ComponentType;
import dev.dxilkit.ir.Function;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The settings particular to a stage. Vertex and compute shaders, and most pixel shaders, have none. */
public sealed interface StageState {
  /** A pixel shader that runs only after the depth and stencil tests have passed. */
  record EarlyDepthStencil() implements StageState {}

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

  /**
   * A work-graph node's settings.
   *
   * @param localRootArguments an index into the table of local root arguments, or -1
   * @param sharesInputOf the node whose input this one gets too, or {@link NodeId#NONE}
   */
  record Node(NodeLaunch launch, boolean programEntry, NodeId id, int localRootArguments, NodeId sharesInputOf,
      Extent dispatchGrid, Extent maxDispatchGrid, int maxRecursionDepth, List<NodePort> inputs,
      List<NodePort> outputs) implements StageState {}

  /** A node's name, as a byte string, and its index in the array of that name. */
  record NodeId(String name, int index) {
    /** No node. */
    public static final NodeId NONE = new NodeId("", 0);
  }

  /**
   * An input or output of a node. Only an output has the last four settings.
   *
   * @param flags DXIL's node I/O flags, which tell the kind of record
   * @param recordAlignment in bytes, or 0 where none is stated
   * @param sharesRecordsWith the index of the output whose {@code maxRecords} this one shares, or -1
   * @param arraySize 0 for a single node, and -1 for an array with no bound
   */
  record NodePort(int flags, int recordSize, int recordAlignment, @Nullable GridField grid, int maxRecords,
      NodeId target, int sharesRecordsWith, int arraySize, boolean allowsSparseNodes) {}

  /** The field of a record that is its {@code SV_DispatchGrid}, at an offset in bytes. */
  record GridField(int offset, ComponentType type, int components) {}
}
