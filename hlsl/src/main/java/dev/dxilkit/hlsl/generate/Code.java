package dev.dxilkit.hlsl.generate;

import dev.dxilkit.dxil.op.DxilOp;
import dev.dxilkit.dxil.op.OpEmitter;
import dev.dxilkit.dxil.op.Overload;
import dev.dxilkit.hlsl.model.Operator;
import dev.dxilkit.hlsl.model.ScalarKind;
import dev.dxilkit.ir.BasicBlock;
import dev.dxilkit.ir.Constant;
import dev.dxilkit.ir.ConstantFloat;
import dev.dxilkit.ir.ConstantUndef;
import dev.dxilkit.ir.Constants;
import dev.dxilkit.ir.Flags;
import dev.dxilkit.ir.FloatType;
import dev.dxilkit.ir.Instruction;
import dev.dxilkit.ir.IntType;
import dev.dxilkit.ir.IrBuilder;
import dev.dxilkit.ir.Opcode;
import dev.dxilkit.ir.Predicate;
import dev.dxilkit.ir.Type;
import dev.dxilkit.ir.Types;
import dev.dxilkit.ir.Value;
import dev.dxilkit.ir.VectorType;
import dev.dxilkit.optimizer.FoldingBuilder;
import org.jspecify.annotations.Nullable;

/** Makes scalar instructions, folding what it can, and knows which instruction each kind of scalar needs. An operand may also be a
 * {@link LongVectors long vector}. */
public final class Code {
  private final FoldingBuilder folder;
  private final IrBuilder ir;
  private @Nullable Anchor newest;

  /** Where the builder was before it went to an anchor. */
  record Detour(Anchor anchor, BasicBlock block, @Nullable Instruction position, int at) {}

  Code(OpEmitter emitter) {
    folder = new FoldingBuilder(emitter);
    ir = emitter.builder().fastMath(Flags.FAST);
  }

  /** The builder, for instructions that never fold. */
  public IrBuilder ir() {
    return ir;
  }

  public FoldingBuilder folder() {
    return folder;
  }

  /** The type of a scalar in a register. */
  public static Type type(ScalarKind kind) {
    if (kind == ScalarKind.BOOL) {
      return Types.I1;
    }
    int bits = kind.isLiteral() ? Long.SIZE : Math.max(kind.precision(), Short.SIZE);
    if (kind.isFloat()) {
      return bits == Short.SIZE ? Types.HALF : bits == Integer.SIZE ? Types.FLOAT : Types.DOUBLE;
    }
    return Types.integer(bits);
  }

  /** The nearest constant of a kind. */
  public static Constant constant(ScalarKind kind, double value) {
    return kind.isFloat() ? ConstantFloat.of((FloatType) type(kind), value)
        : Constants.of((IntType) type(kind), (long) value);
  }

  public Value binary(Opcode opcode, Value left, Value right) {
    return folder.binary(opcode, widened(left, right), widened(right, left));
  }

  public Value binary(Opcode opcode, Value left, long right) {
    return folder.binary(opcode, left, right);
  }

  public Value compare(Predicate predicate, Value left, Value right) {
    return folder.compare(predicate, widened(left, right), widened(right, left));
  }

  public Value select(Value condition, Value ifTrue, Value ifFalse) {
    Value first = widened(widened(ifTrue, ifFalse), condition);
    return folder.select(condition, first, widened(ifFalse, first));
  }

  public Value cast(Opcode opcode, Value value, Type type) {
    return folder.cast(opcode, value, value.type() instanceof VectorType shape ? shape.withScalar(type) : type);
  }

  private Value widened(Value value, Value like) {
    return like.type() instanceof VectorType ? LongVectors.widened(ir, value, like) : value;
  }

  /** Calls an op. The arguments leave out the opcode. If one is a vector, all become vectors. */
  public Value op(DxilOp op, Value... arguments) {
    for (Value like : arguments) {
      for (int i = 0; like.type() instanceof VectorType && i < arguments.length; i++) {
        arguments[i] = widened(arguments[i], like);
      }
    }
    return folder.op(op, arguments);
  }

  /** Calls an op whose arguments do not tell its overload. */
  public Value op(DxilOp op, Type overload, Value... arguments) {
    return folder.op(op, Overload.of(overload), arguments);
  }

  /** An integer at another width. */
  public Value resize(Value value, Type type, boolean signed) {
    return cast(type.bits() < value.type().scalar().bits() ? Opcode.TRUNC : signed ? Opcode.SEXT : Opcode.ZEXT, value,
        type);
  }

  /** The choice at an index, or any if there is none. */
  public Value choose(Value index, Value[] choices) {
    Value chosen = choices[0];
    for (int i = 1; i < choices.length; i++) {
      chosen = select(compare(Predicate.EQ, index, Constants.i32(i)), choices[i], chosen);
    }
    return chosen;
  }

  /** Converts a scalar as HLSL does. */
  public Value convert(Value value, ScalarKind from, ScalarKind to) {
    if (from == to) {
      return value;
    }
    Type type = type(to);
    if (value instanceof ConstantUndef) {
      return Constants.undef(type);
    }
    if (to == ScalarKind.BOOL) {
      return apply(Operator.NOT_EQUAL, from, value, Constants.zero(value.type()));
    }
    if (from.isFloat()) {
      Opcode resized = type.bits() < value.type().scalar().bits() ? Opcode.FPTRUNC : Opcode.FPEXT;
      return cast(to.isFloat() ? resized : to.isSigned() ? Opcode.FPTOSI : Opcode.FPTOUI, value, type);
    }
    if (to.isFloat()) {
      return cast(from.isSigned() ? Opcode.SITOFP : Opcode.UITOFP, value, type);
    }
    return resize(value, type, from.isSigned());
  }

  /** Applies a unary operator. */
  public Value apply(Operator operator, ScalarKind kind, Value operand) {
    if (operator == Operator.COMPLEMENT) {
      return binary(Opcode.XOR, operand, -1);
    }
    return apply(Operator.SUBTRACT, kind, constant(kind, -0.0), operand);
  }

  /** Applies a binary operator to two scalars of one kind. */
  public Value apply(Operator operator, ScalarKind kind, Value left, Value right) {
    return switch (operator) {
      case ADD -> binary(kind.isFloat() ? Opcode.FADD : Opcode.ADD, left, right);
      case SUBTRACT -> binary(kind.isFloat() ? Opcode.FSUB : Opcode.SUB, left, right);
      case MULTIPLY -> binary(kind.isFloat() ? Opcode.FMUL : Opcode.MUL, left, right);
      case DIVIDE -> binary(by(kind, Opcode.FDIV, Opcode.SDIV, Opcode.UDIV), left, right);
      case REMAINDER -> binary(by(kind, Opcode.FREM, Opcode.SREM, Opcode.UREM), left, right);
      case SHIFT_LEFT -> binary(Opcode.SHL, left, shiftCount(right));
      case SHIFT_RIGHT -> binary(kind.isSigned() ? Opcode.ASHR : Opcode.LSHR, left, shiftCount(right));
      case AND -> binary(Opcode.AND, left, right);
      case OR -> binary(Opcode.OR, left, right);
      case XOR -> binary(Opcode.XOR, left, right);
      case LESS -> compare(by(kind, Predicate.F_OLT, Predicate.SLT, Predicate.ULT), left, right);
      case GREATER -> compare(by(kind, Predicate.F_OGT, Predicate.SGT, Predicate.UGT), left, right);
      case LESS_EQUAL -> compare(by(kind, Predicate.F_OLE, Predicate.SLE, Predicate.ULE), left, right);
      case GREATER_EQUAL -> compare(by(kind, Predicate.F_OGE, Predicate.SGE, Predicate.UGE), left, right);
      case EQUAL -> compare(kind.isFloat() ? Predicate.F_OEQ : Predicate.EQ, left, right);
      case NOT_EQUAL -> compare(kind.isFloat() ? Predicate.F_UNE : Predicate.NE, left, right);
      case NEGATE, COMPLEMENT -> throw new IllegalArgumentException(operator + " has one operand");
    };
  }

  private Value shiftCount(Value count) {
    return binary(Opcode.AND, count, count.type().scalar().bits() - 1L);
  }

  private static <T> T by(ScalarKind kind, T floating, T signed, T unsigned) {
    return kind.isFloat() ? floating : kind.isSigned() ? signed : unsigned;
  }

  /** The insertion point, to come back to. */
  Anchor anchor() {
    Instruction position = ir.position();
    Instruction last = position == null ? ir.block().last() : position.previous();
    // Two anchors at one point would insert in the wrong order.
    if (newest == null || !newest.isAt(ir.block(), last)) {
      newest = new Anchor(ir.block(), last, ir.offset());
    }
    return newest;
  }

  /** Inserts at an anchor until {@link #resume}. */
  Detour detour(Anchor anchor) {
    Detour detour = new Detour(anchor, ir.block(), ir.position(), ir.offset());
    anchor.enter(ir);
    return detour;
  }

  void resume(Detour detour) {
    detour.anchor.leave();
    ir.moveTo(detour.block, detour.position, detour.at);
  }
}
