package dev.dxilkit.hlsl.generate;

import dev.dxilkit.hlsl.model.HlslType;
import dev.dxilkit.hlsl.model.NumericType;
import dev.dxilkit.ir.Constant;
import dev.dxilkit.ir.ConstantInt;
import dev.dxilkit.ir.ConstantUndef;
import dev.dxilkit.ir.Constants;
import dev.dxilkit.ir.Instruction;
import dev.dxilkit.ir.IrBuilder;
import dev.dxilkit.ir.Opcode;
import dev.dxilkit.ir.Type;
import dev.dxilkit.ir.Types;
import dev.dxilkit.ir.Value;
import dev.dxilkit.ir.VectorType;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Computes on vectors of more than four components with DXIL's own vectors. Values stay lists of scalars: an operation
 * takes its result apart, the next one finds the vector again, and the optimizer removes the unused pieces.
 */
public final class LongVectors {
  private static final int LONGEST_SHORT = 4;

  private LongVectors() {}

  /** Whether a type is a long vector, which only shader model 6.9 and later have. */
  public static boolean isLong(HlslType type) {
    return type instanceof NumericType numeric && numeric.columns() > LONGEST_SHORT;
  }

  /** Whether an operation that gives a type is done on vectors. One on constants is not, so that it folds. */
  public static boolean suit(HlslType result, Value[]... operands) {
    for (int i = 0; i < operands.length && isLong(result); i++) {
      for (Value scalar : operands[i]) {
        if (!(scalar instanceof Constant)) {
          return true;
        }
      }
    }
    return false;
  }

  /** One value for some scalars: their vector or, if all are the same, that one, which {@link Code} repeats. */
  public static Value pack(Code code, Value[] scalars) {
    for (Value scalar : scalars) {
      if (!scalar.equals(scalars[0])) {
        return vector(code, scalars);
      }
    }
    return scalars[0];
  }

  /** The vector of some scalars. */
  public static Value vector(Code code, Value[] scalars) {
    Type type = new VectorType(scalars[0].type(), scalars.length);
    Value source = sourceOf(scalars[0], 0);
    List<Constant> known = new ArrayList<>(scalars.length);
    for (Value scalar : scalars) {
      known.add(scalar instanceof Constant constant ? constant : Constants.undef(scalar.type()));
    }
    boolean reused = source != null && source.type().equals(type);
    Value vector = source != null && reused ? source : Constants.aggregate(type, known);
    for (int i = 0; i < scalars.length; i++) {
      boolean there = reused ? Objects.equals(source, sourceOf(scalars[i], i)) : scalars[i] instanceof Constant;
      if (!there && !(scalars[i] instanceof ConstantUndef)) {
        vector = code.ir().insertElement(vector, scalars[i], Constants.i32(i));
      }
    }
    return vector;
  }

  private static @Nullable Value sourceOf(Value scalar, int lane) {
    return scalar instanceof Instruction taken && taken.opcode() == Opcode.EXTRACTELEMENT
        && taken.operand(1) instanceof ConstantInt index && index.value() == lane ? taken.operand(0) : null;
  }

  /** The components of what was computed from {@link #pack}ed operands. */
  public static Value[] unpack(Code code, Value value, HlslType type) {
    Value[] scalars = new Value[(int) type.leafCount()];
    for (int i = 0; i < scalars.length; i++) {
      scalars[i] = value.type() instanceof VectorType ? code.ir().extractElement(value, i) : value;
    }
    return scalars;
  }

  /** A value with as many lanes as {@code like}. */
  static Value widened(IrBuilder ir, Value value, Value like) {
    if (!(like.type() instanceof VectorType shape) || value.type() instanceof VectorType) {
      return value;
    }
    Type type = shape.withScalar(value.type());
    if (value instanceof Constant constant) {
      return Constants.splat(type, constant);
    }
    Value first = ir.insertElement(Constants.undef(type), value, Constants.i32(0));
    return ir.insert(new Instruction(Opcode.SHUFFLEVECTOR, type, first, Constants.undef(type),
        Constants.zero(shape.withScalar(Types.I32))));
  }
}
