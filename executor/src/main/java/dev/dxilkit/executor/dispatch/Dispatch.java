package dev.dxilkit.executor.dispatch;

import dev.dxilkit.executor.decode.Origins;
import dev.dxilkit.executor.machine.Barrier;
import dev.dxilkit.executor.machine.Fault;
import dev.dxilkit.executor.machine.Host;
import dev.dxilkit.executor.machine.LaneSet;
import dev.dxilkit.executor.machine.Lanes;
import dev.dxilkit.executor.machine.Machine;
import dev.dxilkit.executor.machine.Program;
import dev.dxilkit.executor.machine.SharedAccess;
import dev.dxilkit.executor.machine.Threads;
import dev.dxilkit.executor.pipeline.Pipeline;
import dev.dxilkit.executor.resource.Descriptor;
import dev.dxilkit.executor.resource.Descriptors;
import dev.dxilkit.executor.resource.Range;
import java.util.Objects;
import java.util.function.LongConsumer;

/** One dispatch of a compute shader. */
public final class Dispatch implements Host {
  private final Program program;
  private final Pipeline pipeline;
  private final Descriptors descriptors;
  private final Machine machine;
  private final Threads threads;

  /** Prepares to run a program with the pipeline's number of groups. */
  public Dispatch(Program program, Pipeline pipeline, Descriptors descriptors, int waveSize, long maxIterations) {
    this.program = program;
    this.pipeline = pipeline;
    this.descriptors = descriptors;
    // A group that might spin until another has done something can have none beside it.
    boolean mayWait = program.has(Program.Trait.LOOPS)
        && (program.has(Program.Trait.COHERENT_MEMORY) || program.has(Program.Trait.ATOMICS));
    Lanes lanes = Lanes.batch(program, program.shape().size(), mayWait ? 1 : pipeline.groupCount(), waveSize);
    machine = new Machine(program, this, lanes, maxIterations);
    threads = new Threads(machine);
  }

  /** Runs all groups, with x changing fastest, and tells the listener how many are done. */
  public void run(LongConsumer progress) {
    try {
      for (long done = 0; done < pipeline.groupCount();) {
        // The first group runs alone, so that a loop which never ends uses up its budget soon.
        int count = done == 0 ? 1 : (int) Math.min(machine.lanes().groups(), pipeline.groupCount() - done);
        runBatch(done, count);
        done += count;
        progress.accept(done);
      }
    } catch (Fault fault) {
      throw Origins.error(machine.instruction(), describe(fault.lane()) + " " + fault.getMessage());
    }
  }

  private void runBatch(long first, int count) {
    int size = machine.groupSize();
    machine.reset(null);
    for (int i = 0; i < count; i++) {
      long rest = first + i;
      for (int axis = 0; axis < 3; axis++) {
        threads.setGroup(i * size, (i + 1) * size, axis, (int) (rest % pipeline.groups(axis)));
        rest /= pipeline.groups(axis);
      }
    }
    machine.run(Objects.requireNonNull(program.entry()), count * size);
  }

  @Override
  public Descriptor find(Range range, int index) {
    return descriptors.find(range, index);
  }

  @Override
  public String describe(int lane) {
    return threads.describe(lane);
  }

  @Override
  public boolean isStrict() {
    return true;
  }

  @Override
  public void share(Machine running, SharedAccess access, LaneSet active) {}

  @Override
  public void pass(Barrier barrier, LaneSet active) {}
}
