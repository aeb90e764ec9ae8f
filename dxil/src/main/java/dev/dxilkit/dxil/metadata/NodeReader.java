package dev.dxilkit.dxil.metadata;

import dev.dxilkit.dxil.metadata.stage.Extent;
import dev.dxilkit.dxil.metadata.stage.NodeLaunch;
import dev.dxilkit.dxil.metadata.stage.StageState;
import dev.dxilkit.dxil.metadata.tuple.Tuple;
import java.util.ArrayList;
import java.util.List;

/** Gathers the properties of a work-graph node from among those of its entry point. */
final class NodeReader {
  private record RecordType(int size, int alignment) {}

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
      case Tags.NODE_ID, Tags.NODE_SHARE_INPUT_OF -> checkId(tags.tuple(at, "a node's ID"));
      case Tags.NODE_LOCAL_ROOT_ARGUMENTS -> tags.number(at, "the index of the local root arguments");
      default -> {
        return false;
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
      ports.add(port(list.tuple(i, "a node's input or output").paired()));
    }
    return List.copyOf(ports);
  }

  /** The values that the record leaves out are read all the same, since their shape must be right. */
  private StageState.NodePort port(Tuple tags) {
    int flags = 0;
    int maxRecords = 0;
    RecordType record = new RecordType(0, 0);
    for (int at = 1; at < tags.size(); at += 2) {
      int tag = tags.number(at - 1, "a tag");
      switch (tag) {
        case Tags.PORT_TARGET -> checkId(tags.tuple(at, "the ID of an output's node"));
        case Tags.PORT_FLAGS -> flags = tags.number(at, "the flags");
        case Tags.PORT_RECORD -> record = recordType(tags.tuple(at, "a node's record type").paired());
        case Tags.PORT_MAX_RECORDS -> maxRecords = tags.number(at, "the most records");
        case Tags.PORT_SHARES_RECORDS, Tags.PORT_ARRAY_SIZE, Tags.PORT_SPARSE -> tags.number(at, "a tag's value");
        default -> unknownTags.add(Tags.unknown(tag, "a node's input or output"));
      }
    }
    return new StageState.NodePort(flags, record.size, record.alignment, maxRecords);
  }

  private RecordType recordType(Tuple tags) {
    int size = 0;
    int alignment = 0;
    for (int at = 1; at < tags.size(); at += 2) {
      int tag = tags.number(at - 1, "a tag");
      switch (tag) {
        case Tags.RECORD_SIZE -> size = tags.number(at, "the size");
        case Tags.RECORD_DISPATCH_GRID -> checkGridField(tags.tuple(at, "a record's SV_DispatchGrid").sized(3));
        case Tags.RECORD_ALIGNMENT -> alignment = tags.number(at, "the alignment");
        default -> unknownTags.add(Tags.unknown(tag, "a node's record type"));
      }
    }
    return new RecordType(size, alignment);
  }

  private static void checkId(Tuple id) {
    id.string(0, "the name");
    id.number(1, "the index");
  }

  private static void checkGridField(Tuple field) {
    field.number(0, "the offset");
    field.number(1, "the component type");
    field.number(2, "the number of components");
  }
}
