package dev.dxilkit.optimizer.values;

import dev.dxilkit.ir.Flags;
import dev.dxilkit.ir.Instruction;
import dev.dxilkit.ir.Opcode;
import dev.dxilkit.ir.TrackedValue;
import dev.dxilkit.ir.Value;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The latest instruction for each computation, in a hash table that is keyed by the instructions themselves. */
final class Expressions {
  /** Flags that only promise something of the result. Two instructions may differ in them. */
  static final int PROMISES =
      Flags.NUW | Flags.NSW | Flags.EXACT | Flags.INBOUNDS | Flags.DISJOINT | Flags.NNEG | Flags.SAMESIGN | Flags.NUSW;

  private @Nullable Instruction[] entries;
  private int[] hashes;
  private int count;
  private int slot;

  /** A table with room for about {@code expected} instructions, which grows beyond that. */
  Expressions(int expected) {
    entries = new Instruction[Integer.highestOneBit(expected | 8) * 4];
    hashes = new int[entries.length];
  }

  /**
   * An instruction that computes the same, or null. Where there is none, this one is entered.
   *
   * @param context what else the result depends on, such as the state of memory
   */
  @Nullable
  Instruction findOrAdd(Instruction instruction, int context) {
    // The context is added last, so that equal instructions with equal hashes have equal contexts.
    int hash = hash(instruction) + context * 0x9E3779B1;
    int mask = entries.length - 1;
    for (slot = (hash ^ hash >>> 15) & mask; entries[slot] instanceof Instruction known; slot = (slot + 1) & mask) {
      if (hashes[slot] == hash && known.isLinked() && same(known, instruction)) {
        return known;
      }
    }
    entries[slot] = instruction;
    hashes[slot] = hash;
    if (++count * 2 > entries.length) {
      grow();
    }
    return null;
  }

  /** Puts an instruction in place of the one that was just found. */
  void supersede(Instruction instruction) {
    entries[slot] = instruction;
  }

  private void grow() {
    @Nullable Instruction[] oldEntries = entries;
    int[] oldHashes = hashes;
    entries = new Instruction[oldEntries.length * 4];
    hashes = new int[entries.length];
    int mask = entries.length - 1;
    for (int i = 0; i < oldEntries.length; i++) {
      if (oldEntries[i] != null) {
        int free = (oldHashes[i] ^ oldHashes[i] >>> 15) & mask;
        while (entries[free] != null) {
          free = (free + 1) & mask;
        }
        entries[free] = oldEntries[i];
        hashes[free] = oldHashes[i];
      }
    }
  }

  private static int hash(Instruction instruction) {
    Opcode opcode = instruction.opcode();
    int hash = opcode.ordinal();
    if (opcode.isCommutative()) {
      return (hash(instruction.operand(0)) + hash(instruction.operand(1))) * 61 + hash;
    }
    for (int i = 0; i < instruction.operandCount(); i++) {
      hash = hash * 61 + hash(instruction.operand(i));
    }
    return opcode == Opcode.EXTRACTVALUE ? hash + instruction.indices()[0] * 7919 : hash;
  }

  private static int hash(Value value) {
    int hash = (value instanceof TrackedValue tracked ? tracked.id() : ~value.hashCode()) * 0x85EBCA6B;
    return hash ^ hash >>> 13;
  }

  private static boolean same(Instruction a, Instruction b) {
    if (a.opcode() != b.opcode() || a.operandCount() != b.operandCount() || ((a.flags() ^ b.flags()) & ~PROMISES) != 0
        || !a.type().equals(b.type()) || a.attachments().isEmpty() != b.attachments().isEmpty()) {
      return false;
    }
    if (a.opcode().isCommutative() && a.operand(0).equals(b.operand(1)) && a.operand(1).equals(b.operand(0))) {
      return true;
    }
    for (int i = 0; i < a.operandCount(); i++) {
      if (!a.operand(i).equals(b.operand(i))
          || (a.opcode() == Opcode.PHI && !a.incomingBlock(i).equals(b.incomingBlock(i)))) {
        return false;
      }
    }
    return switch (a.opcode()) {
      case ICMP, FCMP -> a.predicate() == b.predicate();
      case EXTRACTVALUE, INSERTVALUE -> Arrays.equals(a.indices(), b.indices());
      case GETELEMENTPTR -> a.sourceType().equals(b.sourceType());
      default -> true;
    };
  }
}
