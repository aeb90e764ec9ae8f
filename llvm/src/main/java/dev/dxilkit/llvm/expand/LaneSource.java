package dev.dxilkit.llvm.expand;

import dev.dxilkit.ir.Instruction;
import dev.dxilkit.ir.Value;

/** Gives the scalars that stand for the lanes of a vector. */
@FunctionalInterface
public interface LaneSource {
  /** A lane of a vector, available at {@code user}; a scalar is its own lane. */
  Value get(Value value, int index, Instruction user);
}
