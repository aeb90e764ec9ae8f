package dev.dxilkit.executor.resource;

import dev.dxilkit.executor.pipeline.AccelerationStructure;
import dev.dxilkit.executor.pipeline.Sampler;
import java.util.List;

/** What one register or heap entry holds. */
public sealed interface Descriptor permits Storage, Descriptor.Filter, Descriptor.Scene {
  /** Returns what messages call it. */
  String description();

  /** A sampler. */
  record Filter(String description, Sampler sampler) implements Descriptor {}

  /** An acceleration structure. */
  record Scene(String description, List<AccelerationStructure.Instance> instances) implements Descriptor {}
}
