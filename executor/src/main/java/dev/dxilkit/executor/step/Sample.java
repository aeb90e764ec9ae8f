package dev.dxilkit.executor.step;

import dev.dxilkit.executor.machine.Cell;
import dev.dxilkit.executor.machine.Handles;
import dev.dxilkit.executor.machine.Machine;
import dev.dxilkit.executor.pipeline.Sampler;
import dev.dxilkit.executor.resource.Descriptor;
import dev.dxilkit.executor.resource.Lookup;
import dev.dxilkit.executor.resource.Misuse;
import dev.dxilkit.executor.resource.Range;
import dev.dxilkit.executor.resource.Storage;
import java.util.List;

/**
 * Samples a texture, gathers from it, or gives its level of detail.
 *
 * @param operands a float for each of a {@link Lookup}'s operands
 */
public record Sample(Lookup.Form form, Cell texture, Cell sampler, List<Cell> operands, List<Cell> results)
    implements
      RunStep {
  @Override
  public int endOfAlike(Machine machine, int from, int to) {
    return machine.endOfEqual(sampler, from, machine.endOfEqual(texture, from, to));
  }

  @Override
  public void run(Machine machine, int from, int to) {
    Handles handles = machine.handles();
    Storage storage = handles.descriptor(texture, from, Storage.class);
    Sampler state = handles.descriptor(sampler, from, Descriptor.Filter.class).sampler();
    Range range = handles.range(texture, from);
    Lookup lookup = new Lookup(form);
    int[][] registers = new int[Lookup.OPERANDS][];
    for (int i = 0; i < registers.length; i++) {
      registers[i] = machine.register(operands.get(i).low());
    }
    for (int lane = from; lane < to; lane++) {
      for (int i = 0; i < registers.length; i++) {
        lookup.operands()[i] = Float.intBitsToFloat(registers[i][lane]);
      }
      try {
        storage.sample(lookup, range, state);
      } catch (Misuse misuse) {
        throw handles.misuse(texture, lane, storage, misuse.getMessage());
      }
      for (int i = 0; i < results.size(); i++) {
        machine.set(results.get(i), lane, lookup.results()[i]);
      }
    }
  }
}
