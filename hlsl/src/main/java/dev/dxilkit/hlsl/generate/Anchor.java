package dev.dxilkit.hlsl.generate;

import dev.dxilkit.ir.BasicBlock;
import dev.dxilkit.ir.Instruction;
import dev.dxilkit.ir.IrBuilder;
import dev.dxilkit.ir.Opcode;
import org.jspecify.annotations.Nullable;

/** A point in the code where instructions can still be added after the generator has moved on. */
final class Anchor {
  private final BasicBlock block;
  private final int at;
  private @Nullable Instruction last;
  private @Nullable Instruction following;

  Anchor(BasicBlock block, @Nullable Instruction last, int at) {
    this.block = block;
    this.last = last;
    this.at = at;
  }

  boolean isAt(BasicBlock other, @Nullable Instruction previous) {
    return block == other && last == previous;
  }

  /** Makes a builder insert here, after all that was inserted here before. */
  void enter(IrBuilder builder) {
    following = last == null ? block.first() : last.next();
    while (following != null && following.opcode() == Opcode.PHI) {
      following = following.next();
    }
    builder.moveTo(block, following, at);
  }

  void leave() {
    last = following == null ? block.last() : following.previous();
  }
}
