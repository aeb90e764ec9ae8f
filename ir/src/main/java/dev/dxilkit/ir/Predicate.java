package dev.dxilkit.ir;

import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The condition of {@code fcmp} (the names with F) or {@code icmp}. */
public enum Predicate {
  F_FALSE(0), F_OEQ(1), F_OGT(2), F_OGE(3), F_OLT(4), F_OLE(5), F_ONE(6), F_ORD(7),
  F_UNO(8), F_UEQ(9), F_UGT(10), F_UGE(11), F_ULT(12), F_ULE(13), F_UNE(14), F_TRUE(15),
  EQ(32), NE(33), UGT(34), UGE(35), ULT(36), ULE(37), SGT(38), SGE(39), SLT(40), SLE(41);

  private static final List<Predicate> ALL = List.of(values());

  private final int code;
  private final String keyword;

  Predicate(int code) {
    this.code = code;
    this.keyword = name().substring(code < 32 ? 2 : 0).toLowerCase(Locale.ROOT);
  }

  /** The predicate with LLVM's number {@code code}, or null. */
  public static @Nullable Predicate ofCode(long code) {
    for (Predicate predicate : values()) {
      if (predicate.code == code) {
        return predicate;
      }
    }
    return null;
  }

  /** LLVM's number. For floats, its bits 0 to 3 accept equal, greater, less and unordered operands. */
  public int code() {
    return code;
  }

  public String keyword() {
    return keyword;
  }

  public boolean isFloat() {
    return code < 32;
  }

  /** The predicate that holds just when this one does not. */
  public Predicate inverse() {
    return switch (this) {
      case EQ -> NE;
      case NE -> EQ;
      case UGT -> ULE;
      case ULE -> UGT;
      case UGE -> ULT;
      case ULT -> UGE;
      case SGT -> SLE;
      case SLE -> SGT;
      case SGE -> SLT;
      case SLT -> SGE;
      default -> ALL.get(code ^ 15);
    };
  }

  /** The predicate that says the same of the operands in the other order. */
  public Predicate swapped() {
    if (isFloat()) {
      return ALL.get((code & 9) | (code & 2) << 1 | (code & 4) >> 1);
    }
    return this == EQ || this == NE ? this : ALL.get(ordinal() + ((code & 2) != 0 ? 2 : -2));
  }

  public boolean isSigned() {
    return code >= 38;
  }
}
