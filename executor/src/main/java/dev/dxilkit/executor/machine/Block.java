package dev.dxilkit.executor.machine;

import dev.dxilkit.ir.Instruction;
import java.util.List;

/** Steps that run one after another. Lanes that the last step sends nowhere have returned. */
public final class Block {
  private final Step[] steps;
  private final Instruction[] origins;

  /** Each step comes with the instruction that it was decoded from. */
  public Block(List<Step> steps, List<Instruction> origins) {
    this.steps = steps.toArray(new Step[0]);
    this.origins = origins.toArray(new Instruction[0]);
  }

  void run(Machine machine, LaneSet active) {
    for (int i = 0; i < steps.length; i++) {
      try {
        steps[i].run(machine, active);
      } catch (Fault fault) {
        throw fault.at(origins[i]);
      }
    }
  }
}
