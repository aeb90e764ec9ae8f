package dev.dxilkit.executor.machine;

import dev.dxilkit.executor.resource.Descriptor;
import dev.dxilkit.executor.resource.Misuse;
import dev.dxilkit.executor.resource.Range;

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

  /** Sees an access of group-shared memory, before a store and after a load or an atomic. */
  void share(Machine machine, SharedAccess access, LaneSet active);

  /** Sees a barrier. */
  void pass(Barrier barrier, LaneSet active);
}
