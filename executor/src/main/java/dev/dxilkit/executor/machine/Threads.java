package dev.dxilkit.executor.machine;

import dev.dxilkit.executor.pipeline.Pipeline;
import java.util.Arrays;

/** Says which thread each lane of a batch is, by filling the built-in registers. */
final class Threads {
  private final Machine machine;
  private final Program program;
  private final Pipeline pipeline;
  private long firstGroup;

  Threads(Machine machine, Program program, Pipeline pipeline, int lanes, int waveSize) {
    this.machine = machine;
    this.program = program;
    this.pipeline = pipeline;
    GroupShape shape = program.shape();
    for (int lane = 0; lane < lanes; lane++) {
      int inGroup = lane % shape.size();
      int thread = shape.threadIn(inGroup);
      register(Builtin.IN_GROUP_X, 0)[lane] = thread % shape.x();
      register(Builtin.IN_GROUP_Y, 0)[lane] = thread / shape.x() % shape.y();
      register(Builtin.IN_GROUP_Z, 0)[lane] = thread / shape.x() / shape.y();
      register(Builtin.FLAT_IN_GROUP, 0)[lane] = thread;
      register(Builtin.LANE_IN_WAVE, 0)[lane] = inGroup % waveSize;
      register(Builtin.WAVE_IN_GROUP, 0)[lane] = inGroup / waveSize;
      register(Builtin.LANE_IN_BATCH, 0)[lane] = lane;
      register(Builtin.GROUP_IN_BATCH, 0)[lane] = lane / shape.size();
    }
    Arrays.fill(register(Builtin.WAVE_SIZE, 0), waveSize);
    Arrays.fill(register(Builtin.WAVE_COUNT, 0), Math.ceilDiv(shape.size(), waveSize));
  }

  /** Moves on to some groups, which are numbered with x changing fastest. */
  void select(long first, int count) {
    firstGroup = first;
    int size = program.shape().size();
    for (int axis = 0; axis < 3; axis++) {
      boolean needsThread = program.builtins().contains(Builtin.THREAD_X.register() + axis);
      if (needsThread || program.builtins().contains(Builtin.GROUP_X.register() + axis)) {
        int[] group = register(Builtin.GROUP_X, axis);
        for (int i = 0; i < count; i++) {
          Arrays.fill(group, i * size, (i + 1) * size, groupId(first + i, axis));
        }
        if (needsThread) {
          combine(register(Builtin.THREAD_X, axis), group, program.shape().size(axis),
              register(Builtin.IN_GROUP_X, axis));
        }
      }
    }
  }

  private static void combine(int[] thread, int[] group, int size, int[] inGroup) {
    for (int lane = 0; lane < thread.length; lane++) {
      thread[lane] = group[lane] * size + inGroup[lane];
    }
  }

  private int groupId(long group, int axis) {
    long rest = group;
    for (int faster = 0; faster < axis; faster++) {
      rest /= pipeline.groups(faster);
    }
    return (int) (rest % pipeline.groups(axis));
  }

  String describe(int lane) {
    long group = firstGroup + lane / program.shape().size();
    return "thread (" + register(Builtin.IN_GROUP_X, 0)[lane] + ", " + register(Builtin.IN_GROUP_Y, 0)[lane] + ", "
        + register(Builtin.IN_GROUP_Z, 0)[lane] + ") of group (" + groupId(group, 0) + ", " + groupId(group, 1) + ", "
        + groupId(group, 2) + ")";
  }

  private int[] register(Builtin builtin, int axis) {
    return machine.register(builtin.register() + axis);
  }
}
