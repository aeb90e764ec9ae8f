package dev.dxilkit.ir;

/** Anything that can be an operand. */
public sealed interface Value permits Constant, TrackedValue, MetadataOperand {
  Type type();
}
