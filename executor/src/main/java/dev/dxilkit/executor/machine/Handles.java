package dev.dxilkit.executor.machine;

import dev.dxilkit.executor.ray.RayQuery;
import dev.dxilkit.executor.resource.Descriptor;
import dev.dxilkit.executor.resource.Misuse;
import dev.dxilkit.executor.resource.Range;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds what the handles of a machine stand for. It remembers the last descriptor of each range. */
public final class Handles {
  private final Machine machine;
  private final List<Range> ranges;
  private final int[] lastIndex;
  private final @Nullable Descriptor[] lastDescriptor;
  private final @Nullable RayQuery[][] queries;

  Handles(Machine machine, Program program, int lanes) {
    this.machine = machine;
    ranges = program.ranges();
    lastIndex = new int[ranges.size()];
    lastDescriptor = new Descriptor[ranges.size()];
    queries = new RayQuery[program.queryCount()][lanes];
  }

  void reset() {
    Arrays.fill(lastDescriptor, null);
  }

  /** Returns the range of a lane's handle. */
  public Range range(Cell handle, int lane) {
    return ranges.get(rangeOf(handle, lane));
  }

  private int rangeOf(Cell handle, int lane) {
    int number = machine.register(handle.high())[lane] - 1;
    if (number < 0 || number >= lastIndex.length) {
      throw new Fault(lane, "uses an undefined resource handle");
    }
    return number;
  }

  /** Returns what a lane's handle stands for, which must be of the given class. */
  public <T extends Descriptor> T descriptor(Cell handle, int lane, Class<T> expected) {
    int number = rangeOf(handle, lane);
    int index = machine.getInt(handle, lane);
    Descriptor found = lastDescriptor[number];
    if (found == null || lastIndex[number] != index) {
      found = find(ranges.get(number), index, lane);
      lastDescriptor[number] = found;
      lastIndex[number] = index;
    }
    if (!expected.isInstance(found)) {
      throw misuse(handle, lane, found, "is the wrong kind of resource");
    }
    return expected.cast(found);
  }

  private Descriptor find(Range range, int index, int lane) {
    if (!range.contains(index) && machine.host().isStrict()) {
      throw new Fault(lane, "uses " + range.describe(index) + ", outside the array at " + range.registers());
    }
    try {
      return machine.host().find(range, index);
    } catch (Misuse misuse) {
      throw new Fault(lane, "uses " + range.describe(index) + ", " + misuse.getMessage());
    }
  }

  /** Returns the fault of using a resource that, as the end of the sentence says, does not suit the op. */
  public Fault misuse(Cell handle, int lane, Descriptor found, @Nullable String problem) {
    return new Fault(lane, "uses " + range(handle, lane).describe(machine.getInt(handle, lane)) + ", but "
        + found.description() + " there " + problem);
  }

  /** Gives a lane a new ray query, as the one with this number. */
  public void setQuery(int number, int lane, RayQuery query) {
    queries[number][lane] = query;
  }

  /** Returns the ray query of a lane's handle, which counts from 1. */
  public RayQuery query(Cell handle, int lane) {
    int number = machine.getInt(handle, lane) - 1;
    RayQuery query = number >= 0 && number < queries.length ? queries[number][lane] : null;
    if (query == null) {
      throw new Fault(lane, "uses a ray query that it has not allocated");
    }
    return query;
  }
}
