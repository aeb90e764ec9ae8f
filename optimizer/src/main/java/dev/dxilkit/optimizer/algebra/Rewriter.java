package dev.dxilkit.optimizer.algebra;

import dev.dxilkit.ir.Constants;
import dev.dxilkit.ir.Flags;
import dev.dxilkit.ir.Instruction;
import dev.dxilkit.ir.IrBuilder;
import dev.dxilkit.ir.Opcode;
import dev.dxilkit.ir.Predicate;
import dev.dxilkit.ir.Type;
import dev.dxilkit.ir.Value;
import dev.dxilkit.optimizer.code.Body;
import dev.dxilkit.optimizer.code.Effects;
import dev.dxilkit.optimizer.fold.Identities;
import org.jspecify.annotations.Nullable;

/** Makes the instructions that a rule puts in place of one, each of them simplified in its turn. */
final class Rewriter {
  /** What LLVM 3.7 spells {@code fast}. */
  private static final int FAST = Flags.FAST & ~Flags.MODERN_ONLY;

  private final Effects effects;
  private final IrBuilder builder;
  private final Algebra.Settler settler;

  Rewriter(Body body, Algebra.Settler settler) {
    this.effects = body.effects();
    this.builder = body.builder();
    this.settler = settler;
  }

  Effects effects() {
    return effects;
  }

  /** Whether an instruction allows any algebra that holds for real numbers. */
  static boolean isFast(Instruction instruction) {
    return instruction.hasFlags(FAST);
  }

  /** A value if it is an instruction with that opcode, and fast where it is float arithmetic; otherwise null. */
  static @Nullable Instruction as(Opcode opcode, Value value) {
    return value instanceof Instruction instruction && instruction.opcode() == opcode
        && (!opcode.isFloatBinary() || isFast(instruction)) ? instruction : null;
  }

  /** As {@link #as}, for a value that dies with its one user. */
  static @Nullable Instruction only(Opcode opcode, Value value) {
    return as(opcode, value) instanceof Instruction instruction && instruction.hasOneUse() ? instruction : null;
  }

  /** Each method makes its instruction before {@code at}, with the fast-math flags of that one. */
  private IrBuilder before(Instruction at) {
    return builder.before(at).fastMath(at.flags());
  }

  Value binary(Instruction at, Opcode opcode, Value left, Value right) {
    Value folded = Identities.binary(opcode, left, right);
    return folded != null ? folded : settler.settle(before(at).binary(opcode, left, right));
  }

  Value binary(Instruction at, Opcode opcode, Value left, long right) {
    return binary(at, opcode, left, Constants.integer(left.type(), right));
  }

  Value compare(Instruction at, Predicate predicate, Value left, Value right) {
    return settler.settle(before(at).compare(predicate, left, right));
  }

  Value select(Instruction at, Value condition, Value ifTrue, Value ifFalse) {
    return settler.settle(before(at).select(condition, ifTrue, ifFalse));
  }

  Value cast(Instruction at, Opcode opcode, Value value, Type type) {
    Value folded = Identities.cast(opcode, value, type);
    return folded != null ? folded : settler.settle((Instruction) before(at).cast(opcode, value, type));
  }

  Value not(Instruction at, Value condition) {
    return binary(at, Opcode.XOR, condition, Constants.TRUE);
  }

  /** Simplifies a copy of an instruction, which is in no block yet. */
  Value insert(Instruction at, Instruction copy) {
    return settler.settle(before(at).insert(copy));
  }
}
