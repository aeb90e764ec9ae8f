package dev.dxilkit.llvm.scalarize;

import dev.dxilkit.ir.Instruction;
import dev.dxilkit.llvm.expand.LaneSource;

/**
 * What the scalarizer does with calls on its way. Other passes could do the same afterwards, but only after vectors
 * were put together for them, and their results would lie scattered in memory for every later walk.
 */
public interface CallSteps {
  /** Leaves calls as they are. */
  CallSteps NONE = new CallSteps() {
  };

  /** Replaces a call that combines lanes by instructions before it, which may have vectors; false if it stays. */
  default boolean expand(Instruction call, LaneSource lanes) {
    return false;
  }

  /** Gives the instruction that has taken the place of a call on scalars, or the call itself. */
  default Instruction lower(Instruction call) {
    return call;
  }
}
