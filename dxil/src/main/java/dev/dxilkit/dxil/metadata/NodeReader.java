package dev.dxilkit.dxil.metadata;

import dev.dxilkit.dxil.metadata.stage.Extent;
import dev.dxilkit.dxil.metadata.stage.NodeLaunch;
import dev.dxilkit.dxil.metadata.stage.StageState;
import dev.dxilkit.dxil.metadata.tuple.Tuple;
import java.util.ArrayList;
import java.util.List;

/** Gathers the properties of a work-graph node from among those of its entry point. */
final class NodeReader {
  private final List<String> unknownTags;
  private NodeLaunch launch = NodeLaunch.INVALID;
  private boolean programEntry;
  private Extent dispatchGrid = Extent.NONE;
  private Extent maxDispatchGrid = Extent.NONE;
  private int maxRecursionDepth;
  private List<StageState.NodePort> inputs = List.of();
  private List<StageState.NodePort> outputs = List.of();

  NodeReader(List<String> unknownTags) {
    this.unknownTags = unknownTags;
  }

  /** Reads the value at {@code at}, and tells whether the tag is one of a node's. */
  boolean property(int tag, Tuple tags, int at) {
    switch (tag) {
      case Tags.NODE_LAUNCH -> launch = NodeLaunch.of(tags.number(at, "the launch type"));
      case Tags.NODE_IS_PROGRAM_ENTRY -> programEntry = tags.flag(at, "whether it is a program entry");
      case Tags.NODE_DISPATCH_GRID -> dispatchGrid = EntryPointReader.extent(tags.tuple(at, "the dispatch grid"));
      case Tags.NODE_MAX_DISPATCH_GRID ->
        maxDispatchGrid = EntryPointReader.extent(tags.tuple(at, "the largest dispatch grid"));
      case Tags.NODE_MAX_RECURSION_DEPTH -> maxRecursionDepth = tags.number(at, "the depth of recursion");
      case Tags.NODE_INPUTS -> inputs = ports(tags.tuple(at, "a node's list of inputs"));
      case Tags.NODE_OUTPUTS -> outputs = ports(tags.tuple(at, "a node's list of outputs"));
      default -> {
        return tag == Tags.NODE_ID || tag == Tags.NODE_LOCAL_ROOT_ARGUMENTS || tag == Tags.NODE_SHARE_INPUT_OF;
      }
    }
    return true;
  }

  StageState result() {
    return new StageState.Node(launch, programEntry, dispatchGrid, maxDispatchGrid, maxRecursionDepth, inputs, outputs);
  }

  private List<StageState.NodePort> ports(Tuple list) {
    List<StageState.NodePort> ports = new ArrayList<>(list.size());
    for (int i = 0; i < list.size(); i++) {
      Tuple port = list.tuple(i, "a node's input or output");
      noteUnknown(port, Tags.LAST_PORT_TAG, "a node's input or output");
      int recordAt = find(port, Tags.PORT_RECORD);
      Tuple record = port.tupleOrEmpty(recordAt, "a node's record type");
      noteUnknown(record, Tags.RECORD_ALIGNMENT, "a node's record type");
      ports.add(new StageState.NodePort(numberOrZero(port, Tags.PORT_FLAGS), numberOrZero(record, Tags.RECORD_SIZE),
          numberOrZero(record, Tags.RECORD_ALIGNMENT), numberOrZero(port, Tags.PORT_MAX_RECORDS)));
    }
    return List.copyOf(ports);
  }

  private void noteUnknown(Tuple tags, int lastKnown, String owner) {
    for (int i = 0; i < tags.paired().size(); i += 2) {
      int tag = tags.number(i, "a tag");
      if (Integer.compareUnsigned(tag, lastKnown) > 0) {
        unknownTags.add(Tags.unknown(tag, owner));
      }
    }
  }

  private static int numberOrZero(Tuple tags, int tag) {
    int at = find(tags, tag);
    return at < tags.size() ? tags.number(at, "a tag's value") : 0;
  }

  /** The position of a tag's value, or one past the end. */
  private static int find(Tuple tags, int tag) {
    for (int i = 0; i < tags.size(); i += 2) {
      if (tags.number(i, "a tag") == tag) {
        return i + 1;
      }
    }
    return tags.size();
  }
}
