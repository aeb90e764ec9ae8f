package dev.dxilkit.executor.step;

import dev.dxilkit.executor.machine.AddressOperands;
import dev.dxilkit.executor.machine.Cell;
import dev.dxilkit.executor.machine.Machine;
import dev.dxilkit.executor.resource.Location;
import dev.dxilkit.executor.resource.Storage;

/** Notes in a feedback map that a texture was sampled. The sample's result stands for its place. */
public record Feedback(AddressOperands site, Cell sampled) implements ResourceStep {
  @Override
  public boolean hasEffects() {
    return true;
  }

  @Override
  public void run(Machine machine, Storage storage, Location at) {
    storage.recordFeedback(at.lane(), machine.get(sampled, at.lane()));
  }
}
