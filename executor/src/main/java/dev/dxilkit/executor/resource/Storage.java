package dev.dxilkit.executor.resource;

import dev.dxilkit.executor.math.Operation;
import dev.dxilkit.executor.pipeline.Sampler;

/** A buffer or texture, as a shader's ops see it. Every method throws {@link Misuse} for what it does not allow. */
public non-sealed interface Storage extends Descriptor {
  /** Reads one component. */
  long load(Location at, Component component);

  /** Writes one component. */
  void store(Location at, Component component, long bits);

  /** Stores a function of the old value, {@code value} and {@code comparand}, and returns the old value. */
  long update(Location at, Component component, Operation operation, long value, long comparand);

  /** Adds 1 to the counter and returns the old count, or subtracts 1 and returns the new count. */
  int count(int lane, boolean up);

  /** Returns a field of {@code GetDimensions}: the sizes of a level, and fourth the number of levels or samples. */
  int dimension(Location at, Component field);

  /** Tells whether a load that ends with this component touches only tiles that have memory. */
  boolean isMapped(Location at, Component last);

  /** Returns x or y of where the sample {@code at.level()} lies in a pixel. */
  long samplePosition(Location at, Component axis);

  /** Fills in a lookup's results. */
  void sample(Lookup lookup, Range range, Sampler sampler);

  /** Notes in a feedback map that a lane sampled with this result. */
  void recordFeedback(int lane, long sampled);
}
