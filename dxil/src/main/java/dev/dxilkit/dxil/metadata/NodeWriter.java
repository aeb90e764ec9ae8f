package dev.dxilkit.dxil.metadata;

import static dev.dxilkit.dxil.metadata.MetadataWriter.i1;
import static dev.dxilkit.dxil.metadata.MetadataWriter.numbers;
import static dev.dxilkit.dxil.metadata.MetadataWriter.tag;
import static dev.dxilkit.dxil.metadata.MetadataWriter.tagUnlessZero;

import dev.dxilkit.dxil.metadata.stage.Extent;
import dev.dxilkit.dxil.metadata.stage.StageState;
import dev.dxilkit.ir.MdNode;
import dev.dxilkit.ir.MdString;
import dev.dxilkit.ir.MdValue;
import dev.dxilkit.ir.Metadata;
import java.util.ArrayList;
import java.util.List;

/** Makes the tagged properties of a work-graph node. */
final class NodeWriter {
  private NodeWriter() {}

  static void addProperties(List<Metadata> tags, StageState.Node node) {
    tag(tags, Tags.NODE_LAUNCH, MdValue.i32(node.launch().ordinal()));
    if (node.programEntry()) {
      tag(tags, Tags.NODE_IS_PROGRAM_ENTRY, i1(true));
    }
    id(tags, Tags.NODE_ID, node.id());
    tag(tags, Tags.NODE_LOCAL_ROOT_ARGUMENTS, MdValue.i32(node.localRootArguments()));
    id(tags, Tags.NODE_SHARE_INPUT_OF, node.sharesInputOf());
    grid(tags, Tags.NODE_DISPATCH_GRID, node.dispatchGrid());
    grid(tags, Tags.NODE_MAX_DISPATCH_GRID, node.maxDispatchGrid());
    tagUnlessZero(tags, Tags.NODE_MAX_RECURSION_DEPTH, node.maxRecursionDepth());
    ports(tags, Tags.NODE_INPUTS, node.inputs());
    ports(tags, Tags.NODE_OUTPUTS, node.outputs());
  }

  private static void id(List<Metadata> tags, int tag, StageState.NodeId id) {
    if (!id.name().isEmpty()) {
      tag(tags, tag, MdNode.tuple(new MdString(id.name()), MdValue.i32(id.index())));
    }
  }

  private static void grid(List<Metadata> tags, int tag, Extent grid) {
    if (!grid.isNone()) {
      tag(tags, tag, numbers(grid.x(), grid.y(), grid.z()));
    }
  }

  private static void ports(List<Metadata> tags, int tag, List<StageState.NodePort> ports) {
    List<Metadata> nodes = new ArrayList<>();
    for (StageState.NodePort port : ports) {
      nodes.add(port(port, tag == Tags.NODE_OUTPUTS));
    }
    if (!nodes.isEmpty()) {
      tag(tags, tag, MdNode.tuple(nodes));
    }
  }

  private static MdNode port(StageState.NodePort port, boolean isOutput) {
    List<Metadata> tags = new ArrayList<>();
    tag(tags, Tags.PORT_FLAGS, MdValue.i32(port.flags()));
    if (port.recordSize() != 0) {
      tag(tags, Tags.PORT_RECORD, record(port));
    }
    if (isOutput || port.maxRecords() != 0) {
      tag(tags, Tags.PORT_MAX_RECORDS, MdValue.i32(port.maxRecords()));
    }
    if (isOutput) {
      tagUnlessZero(tags, Tags.PORT_ARRAY_SIZE, port.arraySize());
      if (port.sharesRecordsWith() >= 0) {
        tag(tags, Tags.PORT_SHARES_RECORDS, MdValue.i32(port.sharesRecordsWith()));
      }
      if (port.allowsSparseNodes()) {
        tag(tags, Tags.PORT_SPARSE, i1(true));
      }
      id(tags, Tags.PORT_TARGET, port.target());
    }
    return MdNode.tuple(tags);
  }

  private static MdNode record(StageState.NodePort port) {
    List<Metadata> tags = new ArrayList<>();
    tag(tags, Tags.RECORD_SIZE, MdValue.i32(port.recordSize()));
    if (port.grid() instanceof StageState.GridField grid) {
      tag(tags, Tags.RECORD_DISPATCH_GRID, numbers(grid.offset(), grid.type().ordinal(), grid.components()));
    }
    tagUnlessZero(tags, Tags.RECORD_ALIGNMENT, port.recordAlignment());
    return MdNode.tuple(tags);
  }
}
