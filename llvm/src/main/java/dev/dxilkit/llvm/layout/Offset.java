package dev.dxilkit.llvm.layout;

import dev.dxilkit.ir.ArrayType;
import dev.dxilkit.ir.ConstantInt;
import dev.dxilkit.ir.ConstantUndef;
import dev.dxilkit.ir.Constants;
import dev.dxilkit.ir.IrBuilder;
import dev.dxilkit.ir.Opcode;
import dev.dxilkit.ir.Types;
import dev.dxilkit.ir.Value;
import dev.dxilkit.llvm.rewrite.Arithmetic;
import java.util.ArrayList;
import java.util.List;

/** A number of bytes: a constant plus integer values, each times a constant stride. */
public final class Offset {
  public static final Offset ZERO = new Offset(0, List.of());

  private final long constant;
  private final List<Term> terms;

  private record Term(Value value, long stride) {}

  private Offset(long constant, List<Term> terms) {
    // Addresses have 32 bits and wrap.
    this.constant = (int) constant;
    this.terms = terms;
  }

  public static Offset of(long bytes) {
    return new Offset(bytes, List.of());
  }

  public long constant() {
    return constant;
  }

  public boolean isConstant() {
    return terms.isEmpty();
  }

  public int termCount() {
    return terms.size();
  }

  /** The greatest number that divides every change of this offset; 0 for a constant. */
  public long step() {
    long step = 0;
    for (Term term : terms) {
      step = gcd(step, term.stride());
    }
    return step;
  }

  /** The greatest common divisor, which is never negative. */
  public static long gcd(long first, long second) {
    return second == 0 ? Math.abs(first) : gcd(second, first % second);
  }

  public Offset plus(long bytes) {
    return bytes == 0 ? this : new Offset(constant + bytes, terms);
  }

  /** This offset plus a signed index times a stride. */
  public Offset plus(Value index, long stride) {
    if (index instanceof ConstantInt number) {
      return plus(number.value() * stride);
    }
    if (index instanceof ConstantUndef || (int) stride == 0) {
      return this;
    }
    return plus(new Offset(0, List.of(new Term(index, (int) stride))));
  }

  public Offset plus(Offset other) {
    if (other.isConstant() || isConstant()) {
      return new Offset(constant + other.constant, isConstant() ? other.terms : terms);
    }
    List<Term> all = new ArrayList<>(terms);
    all.addAll(other.terms);
    return new Offset(constant + other.constant, all);
  }

  /** Whether this offset always lies {@code bytes} past {@code other}. */
  public boolean isPast(Offset other, long bytes) {
    if (constant - other.constant != bytes || terms.size() != other.terms.size()) {
      return false;
    }
    for (int i = 0; i < terms.size(); i++) {
      Term term = terms.get(i);
      if (!term.value().equals(other.terms.get(i).value()) || term.stride() != other.terms.get(i).stride()) {
        return false;
      }
    }
    return true;
  }

  /** Counts whole steps of {@code from} bytes, which must divide {@link #step}, as steps of {@code to} bytes. */
  Offset rescale(long from, long to) {
    List<Term> scaled = terms;
    if (from != to && !terms.isEmpty()) {
      scaled = new ArrayList<>();
      for (Term term : terms) {
        scaled.add(new Term(term.value(), term.stride() / from * to));
      }
    }
    return new Offset(Math.floorDiv(constant, from) * to, scaled);
  }

  /** Emits the number of whole {@code unit}s in this offset, as an {@code i32}. */
  public Value in(IrBuilder builder, long unit) {
    if (step() % unit != 0) {
      Value bytes = in(builder, 1);
      return Long.bitCount(unit) == 1 ? builder.binary(Opcode.LSHR, bytes, Long.numberOfTrailingZeros(unit))
          : builder.binary(Opcode.UDIV, bytes, unit);
    }
    Value sum = Constants.i32(0);
    for (Term term : terms) {
      Value index = builder.resize(term.value(), Types.I32, true);
      sum = Arithmetic.binary(builder, Opcode.ADD, sum,
          Arithmetic.binary(builder, Opcode.MUL, index, term.stride() / unit));
    }
    return Arithmetic.binary(builder, Opcode.ADD, sum, Math.floorDiv(constant, unit));
  }

  /** Emits a pointer this far past {@code base}. */
  public Value from(IrBuilder builder, Value base) {
    Value pointer = base;
    for (Term term : terms) {
      Value index = term.stride() > 0 ? term.value()
          : builder.binary(Opcode.SUB, Constants.zero(term.value().type()), term.value());
      pointer = builder.gep(0, new ArrayType(Types.I8, Math.abs(term.stride())), pointer, index);
    }
    return constant == 0 ? pointer : builder.gep(0, Types.I8, pointer, Constants.i32((int) constant));
  }
}
