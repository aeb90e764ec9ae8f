package dev.dxilkit.optimizer;

import dev.dxilkit.dxil.op.DxilOp;
import dev.dxilkit.dxil.op.OpEmitter;
import dev.dxilkit.dxil.op.Overload;
import dev.dxilkit.ir.Constant;
import dev.dxilkit.ir.Constants;
import dev.dxilkit.ir.IrBuilder;
import dev.dxilkit.ir.Opcode;
import dev.dxilkit.ir.Predicate;
import dev.dxilkit.ir.Type;
import dev.dxilkit.ir.Value;
import dev.dxilkit.optimizer.fold.Identities;
import dev.dxilkit.optimizer.fold.OpFolder;
import dev.dxilkit.spec.table.Op;
import org.jspecify.annotations.Nullable;

/**
 * Makes instructions unless constants or an exact identity settle the result, in which case it needs no insertion
 * point. It does no fast-math algebra, since a front end may still clear the flags of what turns out to be
 * {@code precise}.
 */
public final class FoldingBuilder {
  private final OpEmitter emitter;
  private final IrBuilder ir;

  /** A builder that inserts where the emitter's does. */
  public FoldingBuilder(OpEmitter emitter) {
    this.emitter = emitter;
    this.ir = emitter.builder();
  }

  /** The builder that holds the insertion point and the fast-math flags. */
  public IrBuilder ir() {
    return ir;
  }

  public OpEmitter emitter() {
    return emitter;
  }

  public Value binary(Opcode opcode, Value left, Value right) {
    Value folded = Identities.binary(opcode, left, right);
    return folded != null ? folded : ir.binary(opcode, left, right);
  }

  /** Integer arithmetic with a constant right operand. */
  public Value binary(Opcode opcode, Value left, long right) {
    return binary(opcode, left, Constants.integer(left.type(), right));
  }

  public Value compare(Predicate predicate, Value left, Value right) {
    Value folded = Identities.compare(predicate, left, right);
    return folded != null ? folded : ir.compare(predicate, left, right);
  }

  public Value select(Value condition, Value ifTrue, Value ifFalse) {
    Value folded = Identities.select(condition, ifTrue, ifFalse);
    return folded != null ? folded : ir.select(condition, ifTrue, ifFalse);
  }

  /** A conversion; the value itself if it has that type. */
  public Value cast(Opcode opcode, Value value, Type type) {
    Value folded = Identities.cast(opcode, value, type);
    return folded != null ? folded : ir.cast(opcode, value, type);
  }

  /** An op whose arguments, given without the opcode, tell the overload. */
  public Value op(DxilOp op, Value... arguments) {
    return op(emitter.op(op), arguments);
  }

  /** An overload of an op. The arguments leave out the opcode. */
  public Value op(DxilOp op, Overload overload, Value... arguments) {
    return op(emitter.op(op), overload, arguments);
  }

  /** As {@link #op(DxilOp, Value...)}, for any op of the table. */
  public Value op(Op op, Value... arguments) {
    Value folded = fold(op, arguments);
    return folded != null ? folded : emitter.call(op, arguments);
  }

  /** As {@link #op(DxilOp, Overload, Value...)}, for any op of the table. */
  public Value op(Op op, Overload overload, Value... arguments) {
    Value folded = fold(op, arguments);
    return folded != null ? folded : emitter.call(op, overload, arguments);
  }

  private static @Nullable Value fold(Op op, Value[] arguments) {
    if (arguments.length == 0 || !(arguments[0] instanceof Constant) || arguments.length != op.operands().size()) {
      return null;
    }
    DxilOp builtIn = DxilOp.ofOpcode(op.opcode());
    return builtIn == null ? null : OpFolder.fold(builtIn, arguments);
  }
}
