package dev.dxilkit.executor.generated;

import dev.dxilkit.dxil.metadata.EntryPoint;
import dev.dxilkit.dxil.metadata.signature.SignatureElement;
import dev.dxilkit.dxil.metadata.stage.MeshTopology;
import dev.dxilkit.dxil.metadata.stage.StageState;
import dev.dxilkit.dxil.op.DxilOp;
import dev.dxilkit.executor.machine.AccessKind;
import dev.dxilkit.executor.machine.Port;
import dev.dxilkit.executor.math.Scalar;
import dev.dxilkit.spec.table.Stage;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Keeps what a shader gives the stage after it. */
final class StageOutputs {
  private static final String OF_POINT = ".$c of point $x";
  private static final Area DISCARDED = new Area("discard", " of lane $x");
  private static final Area EMITTED = new Area("the number of vertices", " in stream $y of lane $x");
  private static final Area STARTS_STRIP = new Area("the cut", " before vertex $z in stream $y of lane $x");
  private static final Area MESH_COUNTS = new Area("SetMeshOutputCounts", ".$c");
  private static final Area INDICES = new Area("indices", "[$x].$c");
  private static final Area MESH_GROUPS = new Area("DispatchMesh", ".$c");
  private static final Area PAYLOAD = new Area("payload", " byte $x");
  private static final int STREAMS = 4;

  private final Trial trial;
  private final EntryPoint entry;
  private final IdentityHashMap<SignatureElement, Area[]> areas = new IdentityHashMap<>();
  /** What each lane has written and not yet handed on: a pixel may be discarded, and a vertex never emitted. */
  private final List<Map<Spot, Pending>> pending = new ArrayList<>();
  private final int[] emitted;
  private final boolean[] cut;

  private record Pending(int stream, Scalar type, long bits) {}

  StageOutputs(Trial trial, EntryPoint entry, int lanes) {
    this.trial = trial;
    this.entry = entry;
    for (int lane = 0; lane < lanes; lane++) {
      pending.add(new LinkedHashMap<>());
    }
    emitted = new int[lanes * STREAMS];
    cut = new boolean[emitted.length];
  }

  void start() {
    for (Map<Spot, Pending> values : pending) {
      values.clear();
    }
    Arrays.fill(emitted, 0);
    Arrays.fill(cut, false);
  }

  void write(int lane, Port port, int row, int column, int index, long bits) {
    trial.spend(3);
    Outputs outputs = trial.outputs();
    Scalar type = port.type();
    switch (port.op()) {
      case STORE_OUTPUT -> {
        if (entry.stage() == Stage.HULL) {
          outputs.put(spot(port, OF_POINT, row, lane, column), type, bits);
        } else {
          String where = entry.stage() == Stage.GEOMETRY ? ".$c of vertex $z of lane $x" : ".$c of lane $x";
          pending.get(lane).put(spot(port, where, row, lane, column),
              new Pending(Objects.requireNonNull(port.element()).stream(), type, bits));
        }
      }
      case STORE_PATCH_CONSTANT -> outputs.put(spot(port, ".$c of the patch", row, 0, column), type, bits);
      case STORE_VERTEX_OUTPUT -> share(spot(port, ".$c of vertex $x", row, index, column), lane, type, bits);
      case STORE_PRIMITIVE_OUTPUT -> share(spot(port, ".$c of primitive $x", row, index, column), lane, type, bits);
      case EMIT_INDICES -> {
        if (column < 2 || !(entry.state() instanceof StageState.Mesh mesh && mesh.topology() == MeshTopology.LINE)) {
          share(new Spot(INDICES, index, column), lane, type, bits);
        }
      }
      case SET_MESH_OUTPUT_COUNTS -> share(new Spot(MESH_COUNTS, 0, column), lane, type, bits);
      case DISPATCH_MESH -> share(new Spot(MESH_GROUPS, 0, column), lane, type, bits);
      case GET_MESH_PAYLOAD -> outputs.put(new Spot(PAYLOAD, row, 0), type, bits);
      default -> stream(lane, port, index & (STREAMS - 1));
    }
  }

  /** Any thread of a group may write these. */
  private void share(Spot spot, int lane, Scalar type, long bits) {
    trial.outputs().put(spot, type, trial.access(AccessKind.STORE, spot, lane, type, bits));
  }

  private Spot spot(Port port, String pattern, int row, int owner, int column) {
    return spot(Objects.requireNonNull(port.element()), pattern, row, owner, column);
  }

  private Spot spot(SignatureElement element, String pattern, int row, int owner, int column) {
    return new Spot(areas.computeIfAbsent(element, key -> Area.ofRows(element, pattern))[row], owner, column);
  }

  /** After a vertex is emitted all outputs are undefined, and vertices beyond the declared number are lost. */
  private void stream(int lane, Port port, int stream) {
    if (!(entry.state() instanceof StageState.Geometry geometry)) {
      throw port.unavailable(lane);
    }
    int at = lane * STREAMS + stream;
    if (port.op() != DxilOp.CUT_STREAM && emitted[at] < geometry.maxVertexCount()) {
      int vertex = emitted[at]++;
      for (Map.Entry<Spot, Pending> value : pending.get(lane).entrySet()) {
        if (value.getValue().stream() == stream) {
          Spot spot = new Spot(value.getKey().area(), lane, 0, vertex, 0, value.getKey().component());
          trial.outputs().put(spot, value.getValue().type(), value.getValue().bits());
        }
      }
      trial.outputs().put(new Spot(STARTS_STRIP, lane, stream, vertex, 0, 0), Scalar.I1,
          cut[at] || vertex == 0 ? 1 : 0);
      pending.get(lane).clear();
    }
    cut[at] = port.op() != DxilOp.EMIT_STREAM;
  }

  /** Returns what the first phase of a hull shader gave a control point. */
  long controlPoint(SignatureElement element, Scalar type, int row, int column, int point) {
    Long bits = trial.outputs().values().get(spot(element, OF_POINT, row, point, column));
    return bits == null ? trial.machine().undefined(type, point) : bits;
  }

  /** Gives a control point an output of a hull shader that has no first phase. */
  void passThrough(SignatureElement element, Scalar type, int row, int column, int point, long bits) {
    trial.outputs().put(spot(element, OF_POINT, row, point, column), type, bits);
  }

  /** Hands on the outputs of a lane that has returned, and did not start as a helper. */
  void finish(int lane) {
    Outputs outputs = trial.outputs();
    if (entry.state() instanceof StageState.Geometry geometry) {
      for (int stream = 0; stream < STREAMS; stream++) {
        if (((geometry.streamMask() >> stream) & 1) != 0) {
          outputs.put(new Spot(EMITTED, lane, stream, 0, 0, 0), Scalar.I32, emitted[lane * STREAMS + stream]);
        }
      }
      return;
    }
    boolean discarded = trial.machine().isHelper(lane);
    if (entry.stage() == Stage.PIXEL) {
      outputs.put(new Spot(DISCARDED, lane, 0), Scalar.I1, discarded ? 1 : 0);
    }
    if (!discarded) {
      for (Map.Entry<Spot, Pending> value : pending.get(lane).entrySet()) {
        outputs.put(value.getKey(), value.getValue().type(), value.getValue().bits());
      }
    }
  }
}
