package dev.dxilkit.executor.resource;

import dev.dxilkit.executor.pipeline.AccelerationStructure;
import dev.dxilkit.executor.pipeline.Binding;
import dev.dxilkit.executor.pipeline.Sampler;
import java.util.List;

/** What one register or heap entry holds. */
public sealed interface Descriptor permits View, Descriptor.Filter, Descriptor.Scene {
  /** Returns the binding that put it there. */
  Binding binding();

  /** A sampler. */
  record Filter(Binding binding, Sampler sampler) implements Descriptor {}

  /** An acceleration structure. */
  record Scene(Binding binding, List<AccelerationStructure.Instance> instances) implements Descriptor {}
}
