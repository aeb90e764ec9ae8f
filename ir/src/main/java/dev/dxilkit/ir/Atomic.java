package dev.dxilkit.ir;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * How a memory instruction synchronizes.
 *
 * @param operation what {@code atomicrmw} does, otherwise null
 * @param failureOrdering that of a {@code cmpxchg} that does not store, otherwise null
 * @param scope empty for all threads, {@link #SINGLE_THREAD}, or the name in a modern {@code syncscope}
 */
public record Atomic(@Nullable Operation operation, Ordering ordering, @Nullable Ordering failureOrdering,
    String scope) {
  public static final String SINGLE_THREAD = "singlethread";

  /** A memory ordering; {@code toString} is its keyword. */
  public enum Ordering {
    UNORDERED, MONOTONIC, ACQUIRE, RELEASE, ACQ_REL, SEQ_CST;

    /** The ordering with this keyword, or null. */
    public static @Nullable Ordering ofKeyword(String keyword) {
      return Keywords.find(values(), keyword);
    }

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  /** What {@code atomicrmw} computes; {@code toString} is its keyword. LLVM 3.7 has those up to UMIN. */
  public enum Operation {
    XCHG, ADD, SUB, AND, NAND, OR, XOR, MAX, MIN, UMAX, UMIN, FADD, FSUB, FMAX, FMIN;

    /** Whether this is floating-point arithmetic. */
    public boolean isFloat() {
      return compareTo(FADD) >= 0;
    }

    /** The operation with this keyword, or null. */
    public static @Nullable Operation ofKeyword(String keyword) {
      return Keywords.find(values(), keyword);
    }

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }
}
