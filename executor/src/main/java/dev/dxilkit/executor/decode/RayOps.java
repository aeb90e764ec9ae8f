package dev.dxilkit.executor.decode;

import dev.dxilkit.dxil.flags.OpGroups;
import dev.dxilkit.dxil.op.DxilOp;
import dev.dxilkit.dxil.op.OperandName;
import dev.dxilkit.executor.machine.Cell;
import dev.dxilkit.executor.step.QueryCommand;
import dev.dxilkit.executor.step.QueryRead;
import dev.dxilkit.executor.step.QueryRead.Property;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Decodes the DXIL ops of inline ray tracing. */
final class RayOps {
  private final StepEmitter emitter;
  private int queryCount;

  RayOps(StepEmitter emitter) {
    this.emitter = emitter;
  }

  int queryCount() {
    return queryCount;
  }

  /** Returns the result, or null if the op is of another family. */
  Cell @Nullable [] decode(DecodedCall call) {
    return switch (call.op()) {
      // The second form adds a flag for opacity micromaps, which no pipeline has.
      case ALLOCATE_RAY_QUERY, ALLOCATE_RAY_QUERY2 -> allocate(call);
      case RAY_QUERY_TRACE_RAY_INLINE -> command(QueryCommand.Kind.TRACE, call);
      case RAY_QUERY_PROCEED -> command(QueryCommand.Kind.PROCEED, call);
      case RAY_QUERY_ABORT -> command(QueryCommand.Kind.ABORT, call);
      case RAY_QUERY_COMMIT_NON_OPAQUE_TRIANGLE_HIT -> command(QueryCommand.Kind.COMMIT_TRIANGLE, call);
      case RAY_QUERY_COMMIT_PROCEDURAL_PRIMITIVE_HIT -> command(QueryCommand.Kind.COMMIT_PROCEDURAL, call);
      default -> read(call);
    };
  }

  private Cell[] allocate(DecodedCall call) {
    queryCount++;
    Cell handle = emitter.constant(queryCount);
    emitter.add(new QueryCommand(QueryCommand.Kind.ALLOCATE, List.of(handle, call.cell(0)), Cell.ZERO));
    return new Cell[] {handle};
  }

  private Cell[] command(QueryCommand.Kind kind, DecodedCall call) {
    Cell[] result = emitter.cells(call.resultType());
    emitter.add(new QueryCommand(kind, call.cells(0, call.operandCount()), result.length == 0 ? Cell.ZERO : result[0]));
    return result;
  }

  private Cell @Nullable [] read(DecodedCall call) {
    Property property = property(call.op());
    if (property == null) {
      return null;
    }
    Cell[] result = emitter.cells(call.resultType());
    Cell row = call.cellOrZero(call.has(OperandName.ROW) ? OperandName.ROW : OperandName.COMPONENT);
    emitter.add(new QueryRead(property, OpGroups.readsCommittedHit(call.op()), call.cell(0), row,
        call.cellOrZero(OperandName.COL), result[0]));
    return result;
  }

  private static @Nullable Property property(DxilOp op) {
    return switch (op) {
      case RAY_QUERY_RAY_FLAGS -> Property.FLAGS;
      case RAY_QUERY_WORLD_RAY_ORIGIN -> Property.WORLD_ORIGIN;
      case RAY_QUERY_WORLD_RAY_DIRECTION -> Property.WORLD_DIRECTION;
      case RAY_QUERY_RAY_TMIN -> Property.T_MIN;
      case RAY_QUERY_COMMITTED_RAY_T -> Property.T_MAX;
      case RAY_QUERY_COMMITTED_STATUS -> Property.STATUS;
      case RAY_QUERY_CANDIDATE_TYPE -> Property.IS_PROCEDURAL;
      case RAY_QUERY_CANDIDATE_PROCEDURAL_PRIMITIVE_NON_OPAQUE -> Property.NON_OPAQUE;
      case RAY_QUERY_CANDIDATE_TRIANGLE_RAY_T -> Property.T;
      case RAY_QUERY_CANDIDATE_TRIANGLE_FRONT_FACE, RAY_QUERY_COMMITTED_TRIANGLE_FRONT_FACE -> Property.FRONT_FACE;
      case RAY_QUERY_CANDIDATE_TRIANGLE_BARYCENTRICS,
          RAY_QUERY_COMMITTED_TRIANGLE_BARYCENTRICS -> Property.BARYCENTRICS;
      case RAY_QUERY_CANDIDATE_INSTANCE_INDEX, RAY_QUERY_COMMITTED_INSTANCE_INDEX -> Property.INSTANCE_INDEX;
      case RAY_QUERY_CANDIDATE_INSTANCE_ID, RAY_QUERY_COMMITTED_INSTANCE_ID -> Property.INSTANCE_ID;
      case RAY_QUERY_CANDIDATE_INSTANCE_CONTRIBUTION_TO_HIT_GROUP_INDEX,
          RAY_QUERY_COMMITTED_INSTANCE_CONTRIBUTION_TO_HIT_GROUP_INDEX -> Property.CONTRIBUTION;
      case RAY_QUERY_CANDIDATE_GEOMETRY_INDEX, RAY_QUERY_COMMITTED_GEOMETRY_INDEX -> Property.GEOMETRY_INDEX;
      case RAY_QUERY_CANDIDATE_PRIMITIVE_INDEX, RAY_QUERY_COMMITTED_PRIMITIVE_INDEX -> Property.PRIMITIVE_INDEX;
      case RAY_QUERY_CANDIDATE_OBJECT_RAY_ORIGIN, RAY_QUERY_COMMITTED_OBJECT_RAY_ORIGIN -> Property.OBJECT_ORIGIN;
      case RAY_QUERY_CANDIDATE_OBJECT_RAY_DIRECTION,
          RAY_QUERY_COMMITTED_OBJECT_RAY_DIRECTION -> Property.OBJECT_DIRECTION;
      case RAY_QUERY_CANDIDATE_OBJECT_TO_WORLD3X4, RAY_QUERY_COMMITTED_OBJECT_TO_WORLD3X4 -> Property.OBJECT_TO_WORLD;
      case RAY_QUERY_CANDIDATE_WORLD_TO_OBJECT3X4, RAY_QUERY_COMMITTED_WORLD_TO_OBJECT3X4 -> Property.WORLD_TO_OBJECT;
      default -> null;
    };
  }
}
