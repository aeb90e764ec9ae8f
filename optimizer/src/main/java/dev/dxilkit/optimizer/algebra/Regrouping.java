package dev.dxilkit.optimizer.algebra;

import static dev.dxilkit.optimizer.algebra.Rewriter.as;
import static dev.dxilkit.optimizer.algebra.Rewriter.only;

import dev.dxilkit.ir.Instruction;
import dev.dxilkit.ir.Use;
import dev.dxilkit.ir.Value;
import org.jspecify.annotations.Nullable;

/** Where the lanes of a vector each take two scalars in turn, as in {@code color * s * t}, combines the two first. */
final class Regrouping {
  /** How many uses of a scalar are looked at. */
  private static final int MOST_USES = 8;

  private final Rewriter make;
  /** While the old pair still exists, it would lure the new instructions back. */
  private boolean busy;

  Regrouping(Rewriter make) {
    this.make = make;
  }

  /** For a sum or a product, which may be regrouped. */
  @Nullable
  Value rewrite(Instruction at) {
    for (int side = 0; side < 2 && !busy; side++) {
      Instruction inner = only(at.opcode(), at.operand(side));
      Value second = at.operand(1 - side);
      for (int i = 0; inner != null && i < 2; i++) {
        if (inner.operand(i) instanceof Instruction first && isPairedElsewhere(first, second, inner)) {
          busy = true;
          Value regrouped =
              make.binary(at, at.opcode(), inner.operand(1 - i), make.binary(at, at.opcode(), first, second));
          busy = false;
          return regrouped;
        }
      }
    }
    return null;
  }

  /** Whether the block of {@code inner} has combined the two already, or combines them with another value. */
  private static boolean isPairedElsewhere(Instruction first, Value second, Instruction inner) {
    Use use = first.firstUse();
    for (int i = 0; use != null && i < MOST_USES; i++, use = use.next()) {
      Instruction other = as(inner.opcode(), use.user());
      if (other == null || other.equals(inner) || !other.block().equals(inner.block())) {
        continue;
      }
      if (other.operand(1 - use.index()).equals(second)
          || (other.firstUse() instanceof Use next && next.next() == null
              && as(inner.opcode(), next.user()) instanceof Instruction outer
              && outer.operand(1 - next.index()).equals(second))) {
        return true;
      }
    }
    return false;
  }
}
