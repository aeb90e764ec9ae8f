package dev.dxilkit.dxil.metadata;

import dev.dxilkit.dxil.metadata.resource.ComponentType;
import dev.dxilkit.dxil.metadata.stage.Extent;
import dev.dxilkit.dxil.metadata.stage.NodeLaunch;
import dev.dxilkit.dxil.metadata.stage.StageState;
import dev.dxilkit.dxil.metadata.tuple.Tuple;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Gathers the properties of a work-graph node from among those of its entry point. */
final class NodeReader {
  private record RecordType(int size, int alignment, StageState.@Nullable GridField grid) {}

  private final List<String> unknownTags;
  private NodeLaunch launch = NodeLaunch.INVALID;
  private boolean programEntry;
  private StageState.NodeId id = StageState.NodeId.NONE;
  private StageState.NodeId sharesInputOf = StageState.NodeId.NONE;
  private int localRootArguments = -1;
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
      case Tags.NODE_ID -> id = id(tags.tuple(at, "a node's ID"));
      case Tags.NODE_SHARE_INPUT_OF -> sharesInputOf = id(tags.tuple(at, "a node's ID"));
      case Tags.NODE_LOCAL_ROOT_ARGUMENTS ->
          localRootArguments = tags.number(at, "the index of the local root arguments");
      default -> {
        return false;
      }
    }
    return true;
  }

  StageState result() {
    return new StageState.Node(launch, programEntry, id, localRootArguments, sharesInputOf, dispatchGrid,
        maxDispatchGrid, maxRecursionDepth, inputs, outputs);
  }

  private List<StageState.NodePort> ports(Tuple list) {
    List<StageState.NodePort> ports = new ArrayList<>(list.size());
    for (int i = 0; i < list.size(); i++) {
      ports.add(port(list.tuple(i, "a node's input or output").paired()));
    }
    return List.copyOf(ports);
  }

  private StageState.NodePort port(Tuple tags) {
    int flags = 0;
    int maxRecords = 0;
    RecordType record = new RecordType(0, 0, null);
    StageState.NodeId target = StageState.NodeId.NONE;
    int sharesRecordsWith = -1;
    int arraySize = 0;
    boolean sparse = false;
    for (int at = 1; at < tags.size(); at += 2) {
      int tag = tags.number(at - 1, "a tag");
      switch (tag) {
        case Tags.PORT_TARGET -> target = id(tags.tuple(at, "the ID of an output's node"));
        case Tags.PORT_FLAGS -> flags = tags.number(at, "the flags");
        case Tags.PORT_RECORD -> record = recordType(tags.tuple(at, "a node's record type").paired());
        case Tags.PORT_MAX_RECORDS -> maxRecords = tags.number(at, "the most records");
        case Tags.PORT_SHARES_RECORDS -> sharesRecordsWith = tags.number(at, "the output that it shares records with");
        case Tags.PORT_ARRAY_SIZE -> arraySize = tags.number(at, "the array's size");
        case Tags.PORT_SPARSE -> sparse = tags.flag(at, "whether nodes may be missing");
        default -> unknownTags.add(Tags.unknown(tag, "a node's input or output"));
      }
    }
    return new StageState.NodePort(flags, record.size, record.alignment, record.grid, maxRecords, target,
        sharesRecordsWith, arraySize, sparse);
  }

  private RecordType recordType(Tuple tags) {
    int size = 0;
    int alignment = 0;
    StageState.GridField grid = null;
    for (int at = 1; at < tags.size(); at += 2) {
      int tag = tags.number(at - 1, "a tag");
      switch (tag) {
        case Tags.RECORD_SIZE -> size = tags.number(at, "the size");
        case Tags.RECORD_DISPATCH_GRID -> grid = gridField(tags.tuple(at, "a record's SV_DispatchGrid").sized(3));
        case Tags.RECORD_ALIGNMENT -> alignment = tags.number(at, "the alignment");
        default -> unknownTags.add(Tags.unknown(tag, "a node's record type"));
      }
    }
    return new RecordType(size, alignment, grid);
  }

  private static StageState.NodeId id(Tuple id) {
    return new StageState.NodeId(id.string(0, "the name"), id.number(1, "the index"));
  }

  private static StageState.GridField gridField(Tuple field) {
    return new StageState.GridField(field.number(0, "the offset"),
        ComponentType.of(field.number(1, "the component type")), field.number(2, "the number of components"));
  }
}
