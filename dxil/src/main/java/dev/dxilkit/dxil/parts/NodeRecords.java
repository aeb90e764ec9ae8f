package dev.dxilkit.dxil.parts;

import dev.dxilkit.dxil.metadata.resource.ComponentType;
import dev.dxilkit.dxil.metadata.stage.Extent;
import dev.dxilkit.dxil.metadata.stage.StageState;
import java.util.ArrayList;
import java.util.List;

/** Writes the records of an RDAT part that describe a work-graph node. A setting is a kind and a word. */
final class NodeRecords {
  // The kinds of a node's settings.
  private static final int ID = 1;
  private static final int THREADS = 2;
  private static final int SHARES_INPUT_OF = 3;
  private static final int DISPATCH_GRID = 4;
  private static final int MAX_RECURSION_DEPTH = 5;
  private static final int LOCAL_ROOT_ARGUMENTS = 6;
  private static final int MAX_DISPATCH_GRID = 7;

  // The kinds of an input's or output's settings.
  private static final int TARGET = 1;
  private static final int MAX_RECORDS = 2;
  private static final int SHARES_RECORDS = 3;
  private static final int RECORD_SIZE = 4;
  private static final int GRID_FIELD = 5;
  private static final int ARRAY_SIZE = 6;
  private static final int SPARSE = 7;
  private static final int RECORD_ALIGNMENT = 8;

  // Bits of an input's or output's flags.
  private static final int OUTPUT = 0x2;
  private static final int GRANULARITY = 0x60;

  private final RuntimeSections out;
  private final List<Integer> settings = new ArrayList<>();

  NodeRecords(RuntimeSections out) {
    this.out = out;
  }

  /** Returns the index of the node's record. */
  int write(StageState.Node node, Extent threads, int groupSharedBytes) {
    idSetting(ID, node.id());
    extentSetting(THREADS, threads);
    if (node.localRootArguments() >= 0) {
      nodeSetting(LOCAL_ROOT_ARGUMENTS, node.localRootArguments());
    }
    idSetting(SHARES_INPUT_OF, node.sharesInputOf());
    extentSetting(DISPATCH_GRID, node.dispatchGrid());
    if (node.maxRecursionDepth() != 0) {
      nodeSetting(MAX_RECURSION_DEPTH, node.maxRecursionDepth());
    }
    extentSetting(MAX_DISPATCH_GRID, node.maxDispatchGrid());
    int own = takeSettings();
    int inputs = ports(node.inputs());
    return out.record(RuntimeTable.NODES, node.launch().ordinal(), groupSharedBytes, own, ports(node.outputs()),
        inputs);
  }

  private int ports(List<StageState.NodePort> ports) {
    List<Integer> records = new ArrayList<>();
    for (StageState.NodePort port : ports) {
      boolean isOutput = (port.flags() & OUTPUT) != 0 && (port.flags() & GRANULARITY) == 0;
      if (isOutput) {
        portSetting(TARGET, id(port.target()), true);
        portSetting(ARRAY_SIZE, port.arraySize(), true);
      }
      portSetting(MAX_RECORDS, port.maxRecords(), port.maxRecords() != 0);
      portSetting(SHARES_RECORDS, port.sharesRecordsWith(),
          isOutput && port.maxRecords() == 0 && port.sharesRecordsWith() >= 0);
      portSetting(SPARSE, 1, isOutput && port.allowsSparseNodes());
      if (port.recordSize() != 0) {
        portSetting(RECORD_SIZE, port.recordSize(), true);
        if (port.grid() instanceof StageState.GridField grid) {
          portSetting(GRID_FIELD,
              (grid.offset() & 0xffff) | ((grid.components() & 3) | grid.type().ordinal() << 2) << 16,
              grid.type() != ComponentType.INVALID);
        }
        portSetting(RECORD_ALIGNMENT, port.recordAlignment(), port.recordAlignment() != 0);
      }
      records.add(out.record(RuntimeTable.PORTS, port.flags(), takeSettings()));
    }
    return out.array(records);
  }

  private int takeSettings() {
    int array = out.array(List.copyOf(settings));
    settings.clear();
    return array;
  }

  private int id(StageState.NodeId id) {
    return out.record(RuntimeTable.NODE_IDS, out.string(id.name()), id.index());
  }

  private void idSetting(int kind, StageState.NodeId id) {
    if (!id.name().isEmpty()) {
      nodeSetting(kind, id(id));
    }
  }

  private void extentSetting(int kind, Extent extent) {
    if (!extent.isNone()) {
      nodeSetting(kind, out.array(extent));
    }
  }

  private void nodeSetting(int kind, int value) {
    settings.add(out.record(RuntimeTable.NODE_SETTINGS, kind, value));
  }

  private void portSetting(int kind, int value, boolean isPresent) {
    if (isPresent) {
      settings.add(out.record(RuntimeTable.PORT_SETTINGS, kind, value));
    }
  }
}
