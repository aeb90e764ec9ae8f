package dev.dxilkit.tablegen.model;

import java.util.Arrays;

/** An operator that cannot be evaluated yet. */
public final class Operation extends Composite {
  /** What an operation keeps while its operands change. */
  public static final class Form {
    public final Operator operator;
    public final Type type;
    /** The type in angle brackets, which for most operators is the type of the result. */
    public final Type subject;
    /** The variables that the operator binds in its last operand. */
    public final Symbol[] bound;

    public Form(Operator operator, Type type) {
      this(operator, type, type);
    }

    public Form(Operator operator, Type type, Type subject, Symbol... bound) {
      this.operator = operator;
      this.type = type;
      this.subject = subject;
      this.bound = bound;
    }
  }

  public final Form form;
  public final Operator operator;
  /** Whether evaluating this operation failed in an arm that might not be chosen. */
  public final boolean deferred;

  public Operation(Form form, Node... operands) {
    this(form, operands, false);
  }

  public Operation(Form form, Node[] operands, boolean deferred) {
    super(form.type, ownMask(form.operator, operands[0]) | (deferred ? Mask.DEFERRED | Mask.SYMBOLIC : 0), operands);
    this.form = form;
    this.operator = form.operator;
    this.deferred = deferred;
  }

  private static long ownMask(Operator operator, Node first) {
    if (operator == Operator.COND) {
      // LLVM lets a !cond whose condition is '?' stand in a finished record.
      return 0;
    }
    if (operator.looksUpRecords()) {
      return Mask.SYMBOLIC | Mask.FINAL;
    }
    return shortCircuits(operator, first) ? Mask.SYMBOLIC | Mask.UNSETTLED : Mask.SYMBOLIC;
  }

  /** Whether the first operand of {@code !and} or {@code !or} decides the result. */
  public static boolean shortCircuits(Operator operator, Node first) {
    return (operator == Operator.AND || operator == Operator.OR) && first.isNumber()
        && first.number() == (operator == Operator.AND ? 0 : -1);
  }

  @Override
  public Node bit(int index) {
    return operator.hidesBit() ? new BitOf(this, index) : super.bit(index);
  }

  @Override
  boolean sameDetails(Composite other) {
    Form that = ((Operation) other).form;
    return operator == that.operator && form.subject.same(that.subject) && Arrays.equals(form.bound, that.bound);
  }

  @Override
  int detailHash() {
    return operator.ordinal();
  }

  @Override
  public void print(TextBuffer out) {
    if (!operator.isBang()) {
      parts[0].print(out);
      out.append(operator == Operator.SPAN ? "..." : "[");
      parts[1].print(out);
      out.append(operator == Operator.SPAN ? "" : "]");
      return;
    }
    out.append('!').append(operator.spelling);
    if (operator.showsType()) {
      out.append('<').append(form.subject.toString()).append('>');
    }
    out.append('(');
    int variablesAt = operator == Operator.FOLDL ? 2 : 0;
    for (int i = 0; i < parts.length; i++) {
      if (i > 0) {
        out.append(operator == Operator.COND && i % 2 == 1 ? ": " : ", ");
      }
      if (i == variablesAt) {
        for (Symbol variable : form.bound) {
          out.append(variable.text).append(", ");
        }
      }
      parts[i].print(out);
    }
    out.append(')');
  }
}
