package dev.dxilkit.executor.machine;

import dev.dxilkit.ir.Instruction;
import java.util.List;

/** Steps that run one after another. Lanes that the last step sends nowhere have returned. */
public final class Block {
  private final Step[] steps;
  private final Instruction[] origins;
  private final int instructions;

  /** Each step comes with the instruction that it was decoded from. Some instructions take no step. */
  public Block(List<Step> steps, List<Instruction> origins, int instructions) {
    this.steps = steps.toArray(new Step[0]);
    this.origins = origins.toArray(new Instruction[0]);
    this.instructions = instructions;
  }

  /** Returns the number of instructions that it was decoded from. */
  public int instructions() {
    return instructions;
  }

  void run(Machine machine, LaneSet active) {
    machine.budget().work(steps.length, active);
    for (int i = 0; i < steps.length; i++) {
      machine.at(origins[i]);
      steps[i].run(machine, active);
    }
  }
}
