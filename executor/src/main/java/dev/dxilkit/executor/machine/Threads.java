package dev.dxilkit.executor.machine;

import java.util.Arrays;

/** Says which thread of a dispatch each lane is, by filling the built-in registers. */
public final class Threads {
  private final Machine machine;
  private final Program program;
  private final GroupShape shape;

  /** Gives the lanes of each group its threads in order. */
  public Threads(Machine machine) {
    this.machine = machine;
    program = machine.program();
    shape = program.shape();
    for (int lane = 0; lane < machine.lanes().count(); lane++) {
      setThread(lane, lane % shape.size());
    }
  }

  /** Makes a lane the thread that a whole group has in its lane {@code inGroup}. */
  public void setThread(int lane, int inGroup) {
    int thread = shape.threadIn(inGroup);
    register(Builtin.IN_GROUP_X, 0)[lane] = thread % shape.x();
    register(Builtin.IN_GROUP_Y, 0)[lane] = thread / shape.x() % shape.y();
    register(Builtin.IN_GROUP_Z, 0)[lane] = thread / shape.x() / shape.y();
    register(Builtin.FLAT_IN_GROUP, 0)[lane] = thread;
  }

  /** Puts some lanes in the group with this id along one axis. */
  public void setGroup(int from, int to, int axis, int id) {
    if (program.registers().builtins().contains(Builtin.GROUP_X.register() + axis)) {
      Arrays.fill(register(Builtin.GROUP_X, axis), from, to, id);
    }
    if (program.registers().builtins().contains(Builtin.THREAD_X.register() + axis)) {
      int[] thread = register(Builtin.THREAD_X, axis);
      int[] inGroup = register(Builtin.IN_GROUP_X, axis);
      int first = id * shape.size(axis);
      for (int lane = from; lane < to; lane++) {
        thread[lane] = first + inGroup[lane];
      }
    }
  }

  private int[] register(Builtin builtin, int axis) {
    return machine.register(builtin.register() + axis);
  }
}
