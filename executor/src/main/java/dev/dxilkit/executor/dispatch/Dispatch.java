package dev.dxilkit.executor.dispatch;

import dev.dxilkit.executor.check.Races;
import dev.dxilkit.executor.machine.Builtin;
import dev.dxilkit.executor.machine.GroupShape;
import dev.dxilkit.executor.machine.Lanes;
import dev.dxilkit.executor.machine.Machine;
import dev.dxilkit.executor.machine.Program;
import dev.dxilkit.executor.machine.Threads;
import dev.dxilkit.executor.pipeline.Pass;
import java.util.List;
import java.util.function.LongConsumer;

/** One dispatch of a compute shader. */
public final class Dispatch extends JobHost {
  private final Pass pass;
  private final GroupShape shape;
  private int[] groupInBatch = {};
  private int[] threadInGroup = {};
  private long firstGroup;

  /** Prepares to run a pass's groups. */
  public Dispatch(Job job, Pass pass) {
    super(job, Lanes.batch(job.program(), job.program().shape().size(), mayWait(job.program()) ? 1 : pass.groupCount(),
        job.waveSize()));
    this.pass = pass;
    shape = job.program().shape();
  }

  /** A group that might spin until another has done something can have none beside it. */
  private static boolean mayWait(Program program) {
    return program.has(Program.Trait.LOOPS)
        && (program.has(Program.Trait.COHERENT_MEMORY) || program.has(Program.Trait.ATOMICS));
  }

  /** Runs all groups, with x changing fastest, and tells the listener how many are done. */
  public void run(LongConsumer progress) {
    Machine machine = machine();
    Threads threads = new Threads(machine);
    groupInBatch = machine.register(Builtin.GROUP_IN_BATCH.register());
    threadInGroup = machine.register(Builtin.FLAT_IN_GROUP.register());
    int size = shape.size();
    for (firstGroup = 0; firstGroup < pass.groupCount();) {
      // The first group runs alone, so that a loop which never ends uses up its budget soon.
      int count = firstGroup == 0 ? 1 : (int) Math.min(machine.lanes().groups(), pass.groupCount() - firstGroup);
      machine.reset(null);
      for (int i = 0; i < count; i++) {
        for (int axis = 0; axis < 3; axis++) {
          threads.setGroup(i * size, (i + 1) * size, axis, groupId(firstGroup + i, axis));
        }
      }
      execute(count * size);
      firstGroup += count;
      progress.accept(firstGroup);
    }
  }

  private int groupId(long group, int axis) {
    long rest = group;
    for (int faster = 0; faster < axis; faster++) {
      rest /= pass.groups().get(faster);
    }
    return (int) (rest % pass.groups().get(axis));
  }

  private int threadId(int flat, int axis) {
    return axis == 0 ? flat % shape.x() : axis == 1 ? flat / shape.x() % shape.y() : flat / shape.x() / shape.y();
  }

  @Override
  protected boolean isTraced(int lane, List<Integer> traced) {
    for (int axis = 0; axis < 3; axis++) {
      int id = groupId(firstGroup + groupInBatch[lane], axis) * shape.size(axis) + threadId(threadInGroup[lane], axis);
      if (id != (axis < traced.size() ? traced.get(axis) : 0)) {
        return false;
      }
    }
    return true;
  }

  @Override
  public boolean hasGroups() {
    return true;
  }

  @Override
  public long thread(int lane) {
    return (firstGroup + groupInBatch[lane]) << Races.THREAD_BITS | threadInGroup[lane];
  }

  @Override
  public String describeThread(long thread) {
    int flat = (int) thread & ((1 << Races.THREAD_BITS) - 1);
    long group = thread >>> Races.THREAD_BITS;
    return "thread (" + threadId(flat, 0) + ", " + threadId(flat, 1) + ", " + threadId(flat, 2) + ") of group ("
        + groupId(group, 0) + ", " + groupId(group, 1) + ", " + groupId(group, 2) + ")";
  }
}
