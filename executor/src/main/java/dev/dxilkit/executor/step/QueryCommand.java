package dev.dxilkit.executor.step;

import dev.dxilkit.executor.machine.Cell;
import dev.dxilkit.executor.machine.Fault;
import dev.dxilkit.executor.machine.Machine;
import dev.dxilkit.executor.pipeline.AccelerationStructure.Point;
import dev.dxilkit.executor.ray.Hit;
import dev.dxilkit.executor.ray.Ray;
import dev.dxilkit.executor.ray.RayQuery;
import dev.dxilkit.executor.resource.Descriptor;
import java.util.List;

/** Changes a ray query. The operands are the op's, from the query's handle on. */
public record QueryCommand(Kind kind, List<Cell> operands, Cell result) implements LaneStep {
  /** The ops that change a query. To allocate one, the handle is followed by the flags of its type. */
  public enum Kind {
    ALLOCATE, TRACE, PROCEED, ABORT, COMMIT_TRIANGLE, COMMIT_PROCEDURAL
  }

  @Override
  public void run(Machine machine, int lane) {
    Cell handle = operands.getFirst();
    switch (kind) {
      case ALLOCATE ->
          machine.handles().setQuery(machine.getInt(handle, lane) - 1, lane,
              new RayQuery(machine.getInt(operands.get(1), lane)));
      case TRACE -> machine.handles().query(handle, lane).trace(
          machine.handles().descriptor(operands.get(1), lane, Descriptor.Scene.class).instances(),
          machine.getInt(operands.get(2), lane), machine.getInt(operands.get(3), lane),
          new Ray(point(machine, lane, 4), point(machine, lane, 8)), real(machine, lane, 7), real(machine, lane, 11));
      case PROCEED -> machine.set(result, lane, machine.handles().query(handle, lane).proceed() ? 1 : 0);
      case ABORT -> machine.handles().query(handle, lane).abort();
      case COMMIT_TRIANGLE, COMMIT_PROCEDURAL -> commit(machine, lane, machine.handles().query(handle, lane));
    }
  }

  private void commit(Machine machine, int lane, RayQuery query) {
    Hit hit = query.candidate();
    if (hit == null || hit.procedural() != (kind == Kind.COMMIT_PROCEDURAL)) {
      if (machine.host().isStrict()) {
        throw new Fault(lane, "commits a hit, but its ray query has no candidate of that kind");
      }
    } else {
      query.commit(hit, hit.procedural() ? real(machine, lane, 1) : hit.t());
    }
  }

  private Point point(Machine machine, int lane, int first) {
    return new Point(real(machine, lane, first), real(machine, lane, first + 1), real(machine, lane, first + 2));
  }

  private float real(Machine machine, int lane, int operand) {
    return machine.getFloat(operands.get(operand), lane);
  }
}
