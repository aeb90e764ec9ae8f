package dev.dxilkit.dxil.validation.llvm;

import dev.dxilkit.ir.Atomic;
import dev.dxilkit.ir.Atomic.Ordering;
import dev.dxilkit.ir.ConstantInt;
import dev.dxilkit.ir.Instruction;
import dev.dxilkit.ir.IntType;
import dev.dxilkit.ir.MdNode;
import dev.dxilkit.ir.Opcode;
import dev.dxilkit.ir.Type;
import org.jspecify.annotations.Nullable;

/** The alignment, the ordering and the stated range of a memory access. */
public final class AccessRules {
  static final int MOST_ALIGNMENT = 1 << 29;

  private AccessRules() {}

  /** What is wrong with a well-typed instruction, or null. */
  static @Nullable String problem(Instruction instruction) {
    Opcode opcode = instruction.opcode();
    if (opcode != Opcode.LOAD && opcode != Opcode.STORE && opcode != Opcode.ALLOCA && opcode != Opcode.ATOMICRMW
        && opcode != Opcode.CMPXCHG) {
      return null;
    }
    if (Integer.compareUnsigned(instruction.alignment(), MOST_ALIGNMENT) > 0) {
      return "the alignment must be at most " + MOST_ALIGNMENT;
    }
    Atomic atomic = instruction.atomic();
    if (atomic == null) {
      return null;
    }
    Type type = opcode == Opcode.LOAD ? instruction.type() : instruction.operand(opcode == Opcode.STORE ? 0 : 1).type();
    boolean isPlain = opcode == Opcode.LOAD || opcode == Opcode.STORE;
    if (isPlain && instruction.alignment() == 0) {
      return "an atomic " + opcode.keyword() + " must state its alignment";
    }
    if (!(type instanceof IntType) || type.bits() < 8 || Integer.bitCount(type.bits()) != 1) {
      return "an atomic access needs an integer of 8, 16, 32 or 64 bits, not " + type;
    }
    return isAllowed(opcode, atomic) ? null
        : opcode.keyword() + " cannot have the ordering " + atomic.ordering()
            + (atomic.failureOrdering() == null ? "" : " " + atomic.failureOrdering()) + "; use seq_cst";
  }

  private static boolean isAllowed(Opcode opcode, Atomic atomic) {
    Ordering ordering = atomic.ordering();
    Ordering failure = atomic.failureOrdering();
    return switch (opcode) {
      case LOAD -> !releasesOnly(ordering);
      case STORE -> ordering != Ordering.ACQUIRE && ordering != Ordering.ACQ_REL;
      default -> ordering != Ordering.UNORDERED && (failure == null
          || (failure != Ordering.UNORDERED && !releasesOnly(failure) && failure.compareTo(ordering) <= 0));
    };
  }

  /** Whether an ordering makes sense only for an access that writes. */
  private static boolean releasesOnly(Ordering ordering) {
    return ordering == Ordering.RELEASE || ordering == Ordering.ACQ_REL;
  }

  /** What is wrong with an instruction's {@code !range}, or null. Each pair is a start and an end, and may wrap. */
  public static @Nullable String rangeProblem(Instruction instruction, MdNode pairs) {
    if (instruction.opcode() != Opcode.LOAD && instruction.opcode() != Opcode.CALL) {
      return "!range belongs on a load or a call";
    }
    boolean isRight = pairs.size() > 0 && pairs.size() % 2 == 0;
    long[] bounds = new long[pairs.size()];
    for (int i = 0; isRight && i < bounds.length; i++) {
      ConstantInt bound = pairs.integer(i);
      isRight = bound != null && bound.type().equals(instruction.type());
      bounds[i] = bound == null ? 0 : bound.value();
    }
    int last = bounds.length - 1;
    for (int i = 1; isRight && i < last; i++) {
      isRight = bounds[i - 1] < bounds[i];
    }
    return isRight && (bounds[last] > bounds[last - 1] || bounds[last] < bounds[0]) ? null
        : "!range must hold pairs of " + instruction.type() + " for ranges that ascend, are not empty and do not touch";
  }
}
