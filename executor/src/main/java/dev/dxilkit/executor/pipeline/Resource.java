package dev.dxilkit.executor.pipeline;

/** Something that a pipeline binds to a shader. */
public sealed interface Resource permits Buffer, Sampler, AccelerationStructure {
  /** Returns the name that bindings and results know the resource by. */
  String name();

  /** Returns how many consecutive registers or heap entries the resource takes. */
  int arraySize();
}
