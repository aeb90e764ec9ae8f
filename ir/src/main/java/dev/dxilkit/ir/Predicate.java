package dev.dxilkit.ir;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The condition of {@code fcmp} (the names with F) or {@code icmp}. */
public enum Predicate {
  F_FALSE(0), F_OEQ(1), F_OGT(2), F_OGE(3), F_OLT(4), F_OLE(5), F_ONE(6), F_ORD(7),
  F_UNO(8), F_UEQ(9), F_UGT(10), F_UGE(11), F_ULT(12), F_ULE(13), F_UNE(14), F_TRUE(15),
  EQ(32), NE(33), UGT(34), UGE(35), ULT(36), ULE(37), SGT(38), SGE(39), SLT(40), SLE(41);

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

  public boolean isSigned() {
    return code >= 38;
  }
}
