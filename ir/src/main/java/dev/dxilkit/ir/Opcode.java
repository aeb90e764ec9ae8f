package dev.dxilkit.ir;

import java.util.Locale;

/** What an instruction does. The comments give the operands in order. */
public enum Opcode {
  /** Nothing, or the value. */
  RET(Group.TERMINATOR),
  /** The target; or the condition, the target if true and the target if false. */
  BR(Group.TERMINATOR),
  /** The value, the default target, and then a constant and a target for each case. */
  SWITCH(Group.TERMINATOR),
  UNREACHABLE(Group.TERMINATOR),

  ADD(Group.INT_BINARY), SUB(Group.INT_BINARY), MUL(Group.INT_BINARY), UDIV(Group.INT_BINARY), SDIV(Group.INT_BINARY),
  UREM(Group.INT_BINARY), SREM(Group.INT_BINARY), SHL(Group.INT_BINARY), LSHR(Group.INT_BINARY),
  ASHR(Group.INT_BINARY), AND(Group.INT_BINARY), OR(Group.INT_BINARY), XOR(Group.INT_BINARY),

  FADD(Group.FLOAT_BINARY), FSUB(Group.FLOAT_BINARY), FMUL(Group.FLOAT_BINARY), FDIV(Group.FLOAT_BINARY),
  FREM(Group.FLOAT_BINARY),

  TRUNC(Group.CAST), ZEXT(Group.CAST), SEXT(Group.CAST), FPTOUI(Group.CAST), FPTOSI(Group.CAST), UITOFP(Group.CAST),
  SITOFP(Group.CAST), FPTRUNC(Group.CAST), FPEXT(Group.CAST), PTRTOINT(Group.CAST), INTTOPTR(Group.CAST),
  BITCAST(Group.CAST), ADDRSPACECAST(Group.CAST),

  /** Not in LLVM 3.7. */
  FNEG(Group.OTHER),
  /** Not in LLVM 3.7. */
  FREEZE(Group.OTHER),
  ICMP(Group.OTHER),
  FCMP(Group.OTHER),
  /** The condition, the value if true and the value if false. */
  SELECT(Group.OTHER),
  /** The incoming values. Their blocks are not operands: see {@link Instruction#incomingBlock}. */
  PHI(Group.OTHER),
  /** The arguments, and then the callee. */
  CALL(Group.OTHER),
  /** The number of objects, usually {@code i32 1}. */
  ALLOCA(Group.OTHER),
  /** The pointer. */
  LOAD(Group.OTHER),
  /** The value and the pointer. */
  STORE(Group.OTHER),
  /** The base pointer and the indices. */
  GETELEMENTPTR(Group.OTHER),
  /** The pointer and the value. */
  ATOMICRMW(Group.OTHER),
  /** The pointer, the expected value and the new value. */
  CMPXCHG(Group.OTHER),
  FENCE(Group.OTHER),
  /** The vector and the index. */
  EXTRACTELEMENT(Group.OTHER),
  /** The vector, the element and the index. */
  INSERTELEMENT(Group.OTHER),
  /** Two vectors and a constant mask. */
  SHUFFLEVECTOR(Group.OTHER),
  /** The aggregate. See {@link Instruction#indices}. */
  EXTRACTVALUE(Group.OTHER),
  /** The aggregate and the member. See {@link Instruction#indices}. */
  INSERTVALUE(Group.OTHER);

  private enum Group {
    TERMINATOR, INT_BINARY, FLOAT_BINARY, CAST, OTHER
  }

  private final Group group;
  private final String keyword = name().toLowerCase(Locale.ROOT);

  Opcode(Group group) {
    this.group = group;
  }

  /** The spelling in LLVM's text. */
  public String keyword() {
    return keyword;
  }

  public boolean isTerminator() {
    return group == Group.TERMINATOR;
  }

  /** Whether this is integer or floating-point arithmetic on two operands of the result's type. */
  public boolean isBinary() {
    return group == Group.INT_BINARY || group == Group.FLOAT_BINARY;
  }

  public boolean isFloatBinary() {
    return group == Group.FLOAT_BINARY;
  }

  /** Whether the two operands may change places. */
  public boolean isCommutative() {
    return this == ADD || this == MUL || this == AND || this == OR || this == XOR || this == FADD || this == FMUL;
  }

  /** Whether, given a pointer as its first operand, this makes a pointer into the same object. */
  public boolean derivesPointer() {
    return this == GETELEMENTPTR || this == BITCAST || this == ADDRSPACECAST;
  }

  public boolean isCast() {
    return group == Group.CAST;
  }
}
