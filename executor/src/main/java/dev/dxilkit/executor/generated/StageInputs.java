package dev.dxilkit.executor.generated;

import dev.dxilkit.dxil.metadata.resource.ComponentType;
import dev.dxilkit.dxil.metadata.signature.SemanticKind;
import dev.dxilkit.dxil.metadata.signature.SignatureElement;
import dev.dxilkit.dxil.op.DxilOp;
import dev.dxilkit.executor.machine.Port;
import dev.dxilkit.executor.math.Scalar;
import dev.dxilkit.spec.table.Stage;
import java.util.IdentityHashMap;

/** Makes up what the stage before a shader gives it. Each lane is a vertex, a pixel or a primitive of its own. */
final class StageInputs {
  private static final Guess INTEGER = Guess.of(Guess.Kind.INTEGER);
  private static final Area QUAD = new Area("position", ".$c of quad $x");
  private static final Area FIRST_VERTEX = new Area("SV_VertexID", " of lane 0");
  private static final Area PAYLOAD = new Area("payload", " byte $x");

  private final Trial trial;
  private final Stage stage;
  private final IdentityHashMap<Port, Area[]> areas = new IdentityHashMap<>();

  StageInputs(Trial trial, Stage stage) {
    this.trial = trial;
    this.stage = stage;
  }

  long read(int lane, Port port, int row, int column, int first, int second) {
    // The lanes of a hull or mesh shader share one patch or group.
    int owner = stage == Stage.HULL || stage == Stage.MESH ? 0 : lane;
    SignatureElement element = port.element();
    if (element == null) {
      return systemValue(lane, owner, port, row, column);
    }
    if (element.kind() == SemanticKind.POSITION && stage == Stage.PIXEL && column < 2) {
      int corner = trial.inputBelow(1 << 13, new Spot(QUAD, lane / 4, column), INTEGER);
      return port.type().encode(2 * corner + ((lane >> column) & 1) + 0.5);
    }
    if (element.kind() == SemanticKind.VERTEX_ID) {
      return (trial.inputBelow(1 << 16, new Spot(FIRST_VERTEX, 0, 0), INTEGER) + lane) & port.type().mask();
    }
    boolean truth = element.kind() == SemanticKind.IS_FRONT_FACE || element.type() == ComponentType.I1;
    return trial.input(new Spot(areas(port)[row], owner, first, second, 0, column),
        truth ? Guess.of(Guess.Kind.USUALLY) : trial.guess(port.read()), port.type());
  }

  private long systemValue(int lane, int owner, Port port, int row, int column) {
    Scalar type = port.type();
    return switch (port.op()) {
      case OUTPUT_CONTROL_POINT_ID -> lane;
      case GET_MESH_PAYLOAD -> trial.input(new Spot(PAYLOAD, row, 0), INTEGER, type);
      default -> trial.input(new Spot(areas(port)[0], owner, row, 0, 0, column), trial.guess(port.read()), type);
    };
  }

  private Area[] areas(Port port) {
    Area[] found = areas.get(port);
    if (found == null) {
      SignatureElement element = port.element();
      if (element == null) {
        boolean indexed = !port.op().op().operands().isEmpty();
        found = new Area[] {new Area(port.op().op().name(), (indexed ? "($y)" : "")
            + (port.op() == DxilOp.RENDER_TARGET_GET_SAMPLE_POSITION ? ".$c" : "") + " of lane $x")};
      } else {
        found = Area.ofRows(element, ".$c" + where(port.op()));
      }
      areas.put(port, found);
    }
    return found;
  }

  private String where(DxilOp op) {
    return switch (op) {
      case EVAL_CENTROID -> " at the centroid of lane $x";
      case EVAL_SAMPLE_INDEX -> " at sample $y of lane $x";
      case EVAL_SNAPPED -> " at offset ($y, $z) of lane $x";
      case LOAD_PATCH_CONSTANT -> " of the patch of lane $x";
      default -> {
        if (stage == Stage.HULL) {
          yield " of input point $y";
        }
        boolean ofVertex = stage == Stage.GEOMETRY || stage == Stage.DOMAIN || op == DxilOp.ATTRIBUTE_AT_VERTEX;
        yield ofVertex ? " of vertex $y of lane $x" : " of lane $x";
      }
    };
  }
}
