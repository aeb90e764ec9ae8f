package dev.dxilkit.executor.step;

import dev.dxilkit.executor.machine.Cell;
import dev.dxilkit.executor.machine.Fault;
import dev.dxilkit.executor.machine.Machine;
import dev.dxilkit.executor.ray.Hit;
import dev.dxilkit.executor.ray.RayQuery;

/**
 * Reads a property of a ray query, or of its committed or candidate hit. A hit that does not exist reads as zeros.
 *
 * @param row the component of a vector, or the row of a matrix
 */
public record QueryRead(Property property, boolean committed, Cell handle, Cell row, Cell column, Cell result)
    implements
      LaneStep {

  /** What can be read. */
  public enum Property {
    FLAGS, WORLD_ORIGIN, WORLD_DIRECTION, T_MIN, T_MAX, STATUS, IS_PROCEDURAL, NON_OPAQUE, FRONT_FACE, BARYCENTRICS, T,
    INSTANCE_INDEX, INSTANCE_ID, CONTRIBUTION, GEOMETRY_INDEX, PRIMITIVE_INDEX, OBJECT_ORIGIN, OBJECT_DIRECTION,
    OBJECT_TO_WORLD, WORLD_TO_OBJECT
  }

  @Override
  public void run(Machine machine, int lane) {
    RayQuery query = machine.handles().query(handle, lane);
    Hit hit = committed ? query.committed() : query.candidate();
    int i = machine.getInt(row, lane);
    int j = machine.getInt(column, lane);
    if (i < 0 || i > 2 || j < 0 || j > 3) {
      throw new Fault(lane, "reads a component that the ray query's property does not have");
    }
    machine.set(result, lane, switch (property) {
      case FLAGS -> query.flags();
      case WORLD_ORIGIN -> bits(query.ray().origin().get(i));
      case WORLD_DIRECTION -> bits(query.ray().direction().get(i));
      case T_MIN -> bits(query.tMin());
      case T_MAX -> bits(query.tMax());
      default -> hit == null ? 0 : read(hit, i, j);
    });
  }

  private int read(Hit hit, int i, int j) {
    Hit.Placement placement = hit.placement();
    return switch (property) {
      case STATUS -> hit.procedural() ? 2 : 1;
      case IS_PROCEDURAL -> hit.procedural() ? 1 : 0;
      case NON_OPAQUE -> hit.opaque() ? 0 : 1;
      case FRONT_FACE -> hit.frontFace() ? 1 : 0;
      case BARYCENTRICS -> bits(i == 0 ? hit.u() : hit.v());
      case T -> bits(hit.t());
      case INSTANCE_INDEX -> placement.index();
      case INSTANCE_ID -> placement.instance().id();
      case CONTRIBUTION -> placement.instance().hitGroupContribution();
      case GEOMETRY_INDEX -> hit.geometry();
      case PRIMITIVE_INDEX -> hit.primitive();
      case OBJECT_ORIGIN -> bits(placement.ray().origin().get(i));
      case OBJECT_DIRECTION -> bits(placement.ray().direction().get(i));
      case OBJECT_TO_WORLD -> bits(placement.instance().transform().get(i, j));
      case WORLD_TO_OBJECT -> bits(placement.worldToObject().get(i, j));
      default -> throw new IllegalStateException(property + " is no property of a hit");
    };
  }

  private static int bits(float value) {
    return Float.floatToIntBits(value);
  }
}
