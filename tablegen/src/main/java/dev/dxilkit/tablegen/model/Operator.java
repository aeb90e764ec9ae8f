package dev.dxilkit.tablegen.model;

import java.util.Locale;

/** The bang operators, and the three operators of list slices. */
public enum Operator {
  ADD, SUB, MUL, DIV, AND, OR, XOR, SHL, SRA, SRL, NOT, LOGTWO,
  EQ, NE, LE, LT, GE, GT,
  IF, COND, SWITCH,
  STRCONCAT, INTERLEAVE, SUBSTR, FIND, SUBST, TOLOWER, TOUPPER, MATCH, REPR,
  LISTCONCAT, LISTSPLAT, LISTREMOVE, LISTFLATTEN, HEAD, TAIL, SIZE, EMPTY, RANGE,
  FOREACH, FILTER, SORT, FOLDL,
  CON, DAG, GETDAGOP, GETDAGOPNAME, GETDAGARG, GETDAGNAME, SETDAGOP, SETDAGOPNAME, SETDAGARG, SETDAGNAME,
  CAST, ISA, EXISTS, INSTANCES, INITIALIZED,
  /** {@code list[index]}. */
  ELEMENT,
  /** {@code list[indices]}. */
  SLICE,
  /** {@code first...last} inside a slice. */
  SPAN;

  /** The name after the exclamation mark. */
  public final String spelling = name().toLowerCase(Locale.ROOT);

  /** Whether the operator is written as {@code !name}. */
  public boolean isBang() {
    return this != ELEMENT && this != SLICE && this != SPAN;
  }

  /** Whether the operator is written and printed with a type in angle brackets. */
  public boolean showsType() {
    return this == ISA || this == GETDAGARG || looksUpRecords();
  }

  /** Whether the operator takes any number of operands from two up. */
  public boolean chains() {
    return switch (this) {
      case ADD, MUL, AND, OR, XOR, STRCONCAT, LISTCONCAT, CON -> true;
      default -> false;
    };
  }

  /** Whether the result can depend on which records exist. */
  public boolean looksUpRecords() {
    return this == CAST || this == EXISTS || this == INSTANCES;
  }

  /** Whether LLVM spells a bit of this operator as {@code op{0}} even where its type is {@code bit}. */
  boolean hidesBit() {
    return this == COND || this == FOLDL;
  }
}
