package dev.dxilkit.ir;

/** The bits of {@link Instruction#flags}: the keywords that qualify an opcode. */
public final class Flags {
  public static final int NUW = 1;
  public static final int NSW = 1 << 1;
  public static final int EXACT = 1 << 2;
  public static final int INBOUNDS = 1 << 3;
  public static final int VOLATILE = 1 << 4;
  public static final int WEAK = 1 << 5;
  public static final int TAIL = 1 << 6;
  public static final int MUSTTAIL = 1 << 7;
  public static final int INALLOCA = 1 << 8;
  public static final int NNAN = 1 << 9;
  public static final int NINF = 1 << 10;
  public static final int NSZ = 1 << 11;
  public static final int ARCP = 1 << 12;
  /** Modern {@code reassoc}; in LLVM 3.7 the "unsafe algebra" bit, which is spelled {@code fast}. */
  public static final int REASSOC = 1 << 13;
  public static final int CONTRACT = 1 << 14;
  public static final int AFN = 1 << 15;
  public static final int DISJOINT = 1 << 16;
  public static final int NNEG = 1 << 17;
  public static final int SAMESIGN = 1 << 18;
  public static final int NUSW = 1 << 19;
  public static final int NOTAIL = 1 << 20;

  /** All fast-math flags: what {@code fast} sets. */
  public static final int FAST = NNAN | NINF | NSZ | ARCP | REASSOC | CONTRACT | AFN;
  /** The flags that LLVM 3.7 has on no instruction. */
  public static final int MODERN_ONLY = CONTRACT | AFN | DISJOINT | NNEG | SAMESIGN | NUSW | NOTAIL;

  private Flags() {}
}
