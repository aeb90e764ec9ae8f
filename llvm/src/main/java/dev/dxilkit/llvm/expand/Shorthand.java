package dev.dxilkit.llvm.expand;

import dev.dxilkit.dxil.op.Intrinsic;
import dev.dxilkit.ir.Constant;
import dev.dxilkit.ir.Constants;
import dev.dxilkit.ir.FloatType;
import dev.dxilkit.ir.Instruction;
import dev.dxilkit.ir.IrBuilder;
import dev.dxilkit.ir.Opcode;
import dev.dxilkit.ir.Predicate;
import dev.dxilkit.ir.Type;
import dev.dxilkit.ir.Types;
import dev.dxilkit.ir.Value;
import dev.dxilkit.ir.VectorType;
import dev.dxilkit.llvm.unit.Intrinsics;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Short ways to emit what expansions are made of. Every method takes scalars or vectors. */
final class Shorthand {
  final IrBuilder builder;
  private @Nullable LaneSource lanes;
  private @Nullable Instruction position;

  Shorthand(IrBuilder builder) {
    this.builder = builder;
  }

  /** Emits before a call, with its fast-math flags. Without a source of lanes, they are extracted from vectors. */
  void startAt(Instruction call, @Nullable LaneSource source) {
    builder.before(call).fastMath(call.flags());
    position = call;
    lanes = source;
  }

  static int width(Value value) {
    return value.type().scalar().bits();
  }

  /** An integer constant of the same type as {@code like}. */
  static Constant integer(Value like, long value) {
    return Constants.integer(like.type(), value);
  }

  /** A floating-point constant of the same type as {@code like}. */
  static Constant real(Value like, double value) {
    return Constants.floating(like.type(), value);
  }

  static <T extends Value> T named(T value, String name) {
    if (value instanceof Instruction instruction) {
      instruction.setName(name);
    }
    return value;
  }

  Value op(Opcode opcode, Value left, Value right) {
    return builder.binary(opcode, left, right);
  }

  Value op(Opcode opcode, Value left, long right) {
    return builder.binary(opcode, left, right);
  }

  Value is(Predicate predicate, Value left, Value right) {
    return builder.compare(predicate, left, right);
  }

  /** Compares with a constant, which is an integer or a float as {@code left} is. */
  Value is(Predicate predicate, Value left, long right) {
    return is(predicate, left, predicate.isFloat() ? real(left, (double) right) : integer(left, right));
  }

  Value select(Value condition, Value ifTrue, Value ifFalse) {
    return builder.select(condition, ifTrue, ifFalse);
  }

  /** Converts to another scalar type in the same shape. */
  Value cast(Opcode opcode, Value value, Type scalar) {
    return builder.cast(opcode, value, value.type().withScalar(scalar));
  }

  /** Truncates or extends integers to a width. */
  Value resize(Value value, int bits, boolean signed) {
    return builder.resize(value, value.type().withScalar(Types.integer(bits)), signed);
  }

  /** A signed integer of any width, brought into a range, as an {@code i32}. */
  Value clamped(Value value, int least, int most) {
    Value wide = resize(value, Math.max(Integer.SIZE, width(value)), true);
    Value raised = call(Intrinsic.SMAX, wide, integer(wide, least));
    return resize(call(Intrinsic.SMIN, raised, integer(wide, most)), Integer.SIZE, true);
  }

  Value negate(Value value) {
    return value.type().scalar() instanceof FloatType
        ? op(Opcode.FSUB, real(value, -0.0), value)
        : op(Opcode.SUB, integer(value, 0), value);
  }

  Value lane(Value vector, int index) {
    return lanes != null && position != null ? lanes.get(vector, index, position)
        : builder.extractElement(vector, index);
  }

  /** The same, but an extraction has an {@code i32} index, as where LLVM expands a dot product. */
  Value lane32(Value vector, int index) {
    return lanes != null || vector instanceof Constant ? lane(vector, index)
        : builder.extractElement(vector, Constants.i32(index));
  }

  /** The same, but an extraction gets a name. */
  Value lane(Value vector, int index, String name) {
    return lanes != null ? lane(vector, index) : named(lane(vector, index), name + index);
  }

  /** The vector of {@code type} with {@code scalar} in every lane; the scalar itself if the type is no vector. */
  Value splat(Type type, Value scalar) {
    if (!(type instanceof VectorType)) {
      return scalar;
    }
    Value first = builder.insertElement(Constants.poison(type), scalar, Constants.i64(0));
    Value mask = Constants.zero(type.withScalar(Types.I32));
    Instruction shuffle = new Instruction(Opcode.SHUFFLEVECTOR, type, first, Constants.poison(type), mask);
    named(first, ".splatinsert");
    return named(builder.insert(shuffle), ".splat");
  }

  /** Calls an intrinsic whose result has the type of its first argument. */
  Instruction call(Intrinsic intrinsic, Value... arguments) {
    return callFor(arguments[0].type(), intrinsic, arguments);
  }

  /** Calls an intrinsic that is overloaded on the type of its first argument. */
  Instruction callFor(Type result, Intrinsic intrinsic, Value... arguments) {
    return Intrinsics.call(builder, intrinsic, List.of(arguments[0].type()), result, arguments);
  }
}
