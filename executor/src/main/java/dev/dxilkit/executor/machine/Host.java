package dev.dxilkit.executor.machine;

import dev.dxilkit.dxil.op.PrintRegister;
import dev.dxilkit.executor.resource.Descriptor;
import dev.dxilkit.executor.resource.Misuse;
import dev.dxilkit.executor.resource.Range;
import dev.dxilkit.executor.resource.View;

/** All that a machine takes from outside: its resources, and the stages before and after it. */
public interface Host {
  /**
   * Returns what is bound at an index of a range.
   *
   * @throws Misuse if there is nothing that suits
   */
  Descriptor find(Range range, int index);

  /** Names the thread in a lane. */
  String describe(int lane);

  /** Tells whether undefined behaviour stops the run. If not, it gives undefined values, and writes nothing. */
  boolean isStrict();

  /**
   * Returns one component of a stage's input.
   *
   * @param first a vertex, a sample or an offset in x, if the op has one
   * @param second an offset in y
   */
  default long read(int lane, Port port, int row, int column, int first, int second) {
    throw port.unavailable(lane);
  }

  /**
   * Takes one component of a stage's output.
   *
   * @param index a vertex, a primitive or a stream, if the op has one
   */
  default void write(int lane, Port port, int row, int column, int index, long bits) {
    throw port.unavailable(lane);
  }

  /** Tells whether races and undefined values are to be found, in a program that was decoded for it. */
  default boolean checks() {
    return false;
  }

  /** Tells whether to {@link #touch} it, in a program that was decoded for checking. */
  default boolean watchesResources() {
    return false;
  }

  /** Sees some lanes' access of a writable resource. */
  default void touch(ResourceAccess access, View view, int from, int to) {}

  /** Takes a piece of a line that a lane prints. */
  default void print(int lane, PrintRegister register, int word) {}

  /** Sees an instruction that has just run, in a program that was decoded for tracing. */
  default void trace(Traced traced, LaneSet active) {}

  /** Sees an access of group-shared memory that has just been made. */
  void share(Machine machine, SharedAccess access, LaneSet active);

  /** Sees a barrier. */
  void pass(Barrier barrier, LaneSet active);
}
