package dev.dxilkit.optimizer.algebra;

import dev.dxilkit.ir.Constants;
import dev.dxilkit.ir.Instruction;
import dev.dxilkit.ir.Opcode;
import dev.dxilkit.ir.Type;
import dev.dxilkit.ir.Value;
import dev.dxilkit.ir.VectorType;
import dev.dxilkit.optimizer.code.Body;
import org.jspecify.annotations.Nullable;

/**
 * The way to the rules. A rule never leaves more instructions than it found, and gives null where it does not apply.
 * Constants are on the right, and go outwards, where they meet others.
 */
public final class Algebra {
  private final Regrouping regrouping;
  private final IntegerRules integers;
  private final FloatRules floats;
  private final ComparisonRules comparisons;
  private final SelectRules selects;
  private final CastRules casts;
  private final CallRules ops;

  /** Simplifies an instruction that a rule has made. */
  public interface Settler {
    /** The value to use for {@code made}. */
    Value settle(Instruction made);
  }

  public Algebra(Body body, Settler settler) {
    Rewriter rewriter = new Rewriter(body, settler);
    regrouping = new Regrouping(rewriter);
    integers = new IntegerRules(rewriter);
    floats = new FloatRules(rewriter);
    comparisons = new ComparisonRules(rewriter);
    selects = new SelectRules(rewriter);
    casts = new CastRules(rewriter);
    ops = new CallRules(rewriter);
  }

  /** A better value for an instruction that does not fold, or null. */
  public @Nullable Value rewrite(Instruction instruction) {
    Opcode opcode = instruction.opcode();
    Type type = instruction.type();
    if (type.bits() == 0 || type.bits() > Long.SIZE || type instanceof VectorType) {
      return null;
    }
    boolean compares = opcode == Opcode.ICMP || opcode == Opcode.FCMP;
    if (!opcode.isBinary() && !opcode.isCast() && !compares) {
      return opcode == Opcode.CALL ? ops.rewrite(instruction)
          : opcode == Opcode.SELECT ? selects.rewrite(instruction) : null;
    }
    Value chosen = selects.distribute(instruction);
    if (chosen != null) {
      return chosen;
    }
    Value better = compares ? comparisons.rewrite(instruction) : opcode.isCast() ? casts.rewrite(instruction)
        : opcode.isFloatBinary() ? floats.rewrite(instruction) : integers.rewrite(instruction);
    boolean regroups = (opcode == Opcode.FMUL || opcode == Opcode.FADD) && Rewriter.isFast(instruction);
    return better == null && regroups ? regrouping.rewrite(instruction) : better;
  }

  /** The condition of which this one is the negation, or null. */
  public static @Nullable Value negated(Value condition) {
    return Rewriter.as(Opcode.XOR, condition) instanceof Instruction not && Constants.TRUE.equals(not.operand(1))
        ? not.operand(0) : null;
  }
}
