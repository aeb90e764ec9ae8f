package dev.dxilkit.executor.dispatch;

import dev.dxilkit.executor.check.Footprint;
import dev.dxilkit.executor.check.Races;
import dev.dxilkit.executor.machine.Builtin;
import dev.dxilkit.executor.machine.GroupShape;
import dev.dxilkit.executor.machine.Lanes;
import dev.dxilkit.executor.machine.Machine;
import dev.dxilkit.executor.machine.Program;
import dev.dxilkit.executor.machine.ResourceAccess;
import dev.dxilkit.executor.machine.Threads;
import dev.dxilkit.executor.pipeline.Pass;
import dev.dxilkit.executor.resource.View;
import java.util.List;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** Runs a range of a dispatch's groups on one core. */
final class GroupRunner extends JobHost {
  private final @Nullable Footprint footprint;
  private final Pass pass;
  private final GroupShape shape;
  private int[] groupInBatch = {};
  private int[] threadInGroup = {};
  private long firstGroup;

  /** If it is given a footprint, it notes there what its groups touch. */
  GroupRunner(Job job, Pass pass, @Nullable Footprint footprint) {
    super(job, Lanes.batch(job.program(), job.program().shape().size(), mayWait(job.program()) ? 1 : pass.groupCount(),
        job.waveSize()));
    this.pass = pass;
    this.footprint = footprint;
    shape = job.program().shape();
  }

  /** A group that might spin until another has done something can have none beside it. */
  private static boolean mayWait(Program program) {
    return program.has(Program.Trait.LOOPS)
        && (program.has(Program.Trait.COHERENT_MEMORY) || program.has(Program.Trait.ATOMICS));
  }

  /** Runs groups with x changing fastest. The listener is told each batch's number, and says whether to go on. */
  void run(long from, long to, IntPredicate finished) {
    Machine machine = machine();
    Threads threads = new Threads(machine);
    groupInBatch = machine.register(Builtin.GROUP_IN_BATCH.register());
    threadInGroup = machine.register(Builtin.FLAT_IN_GROUP.register());
    int size = shape.size();
    boolean goesOn = true;
    for (firstGroup = from; firstGroup < to && goesOn;) {
      // The first group runs alone, so that a loop which never ends uses up its budget soon.
      int count = firstGroup == from ? 1 : (int) Math.min(machine.lanes().groups(), to - firstGroup);
      machine.reset(null);
      for (int i = 0; i < count; i++) {
        for (int axis = 0; axis < 3; axis++) {
          threads.setGroup(i * size, (i + 1) * size, axis, groupId(firstGroup + i, axis));
        }
      }
      execute(count * size);
      firstGroup += count;
      goesOn = finished.test(count);
    }
  }

  @Override
  public boolean watchesResources() {
    return footprint != null || super.watchesResources();
  }

  @Override
  public void touch(ResourceAccess access, View view, int from, int to) {
    if (footprint != null) {
      footprint.add(machine(), access, view, from, to);
    }
    super.touch(access, view, from, to);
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
