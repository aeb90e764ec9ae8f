package dev.dxilkit.llvm.rewrite;

import dev.dxilkit.dxil.op.Intrinsic;
import dev.dxilkit.ir.Constant;
import dev.dxilkit.ir.ConstantFloat;
import dev.dxilkit.ir.ConstantInt;
import dev.dxilkit.ir.ConstantUndef;
import dev.dxilkit.ir.ConstantZero;
import dev.dxilkit.ir.Constants;
import dev.dxilkit.ir.FloatType;
import dev.dxilkit.ir.Instruction;
import dev.dxilkit.ir.IntType;
import dev.dxilkit.ir.IrBuilder;
import dev.dxilkit.ir.Opcode;
import dev.dxilkit.ir.TargetType;
import dev.dxilkit.ir.Type;
import dev.dxilkit.ir.Types;
import dev.dxilkit.ir.Value;
import dev.dxilkit.llvm.unit.Intrinsics;
import java.util.IdentityHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Cuts scalars into pieces and joins pieces into scalars, lowest bits first. A handle counts as 32 bits. Cutting what
 * was joined gives the pieces back, and doubles go by halves, so a plain copy never comes to need 64-bit integers.
 */
public final class Bits {
  private final IrBuilder builder;
  private final IdentityHashMap<Value, List<Value>> joined = new IdentityHashMap<>();

  /** Emits wherever {@code builder} stands at the time. */
  public Bits(IrBuilder builder) {
    this.builder = builder;
  }

  /** The width of a scalar. */
  public static int widthOf(Type type) {
    return type instanceof TargetType ? Integer.SIZE : type.bits();
  }

  /** The same bits as another type of the same width. */
  public Value convert(Value value, Type type) {
    if (value.type().equals(type)) {
      return value;
    }
    if (value instanceof ConstantUndef || value instanceof ConstantZero) {
      return value instanceof ConstantUndef ? Constants.poison(type) : Constants.zero(type);
    }
    if (value instanceof Instruction cast && isConversion(cast) && cast.operand(0).type().equals(type)) {
      return cast.operand(0);
    }
    if (value instanceof ConstantFloat constant) {
      return convert(new ConstantInt(Types.integer(type.bits() == 0 ? Integer.SIZE : type.bits()), constant.bits()),
          type);
    }
    if (value instanceof ConstantInt constant && type instanceof FloatType floating) {
      return new ConstantFloat(floating, constant.unsigned());
    }
    if (!(type instanceof TargetType) && !(value.type() instanceof TargetType)) {
      return builder.cast(Opcode.BITCAST, value, type);
    }
    if (!type.isInt(Integer.SIZE) && !value.type().isInt(Integer.SIZE)) {
      return convert(convert(value, Types.I32), type);
    }
    return Intrinsics.call(builder, Intrinsic.DX_RESOURCE_CASTHANDLE, List.of(type, value.type()), type, value);
  }

  private static boolean isConversion(Instruction instruction) {
    return instruction.opcode() == Opcode.BITCAST || Intrinsics.is(instruction, Intrinsic.DX_RESOURCE_CASTHANDLE);
  }

  /** The bits of {@code value} from bit {@code start} on, as a {@code type}. */
  public Value slice(Value value, int start, Type type) {
    int width = widthOf(type);
    if (width == widthOf(value.type())) {
      return convert(value, type);
    }
    if (value instanceof ConstantUndef) {
      return Constants.poison(type);
    }
    int position = 0;
    for (Value part : joined.getOrDefault(value, List.of())) {
      int end = position + widthOf(part.type());
      if (start >= position && start + width <= end) {
        return slice(part, start - position, type);
      }
      position = end;
    }
    if (value.type() == Types.DOUBLE && !(value instanceof Constant) && start / 32 == (start + width - 1) / 32) {
      Value halves = Intrinsics.call(builder, Intrinsic.DX_SPLITDOUBLE, List.of(Types.I32),
          Types.struct(Types.I32, Types.I32), value);
      List<Value> words = List.of(builder.extractValue(halves, 0), builder.extractValue(halves, 1));
      return slice(words.get(start / 32), start % 32, type);
    }
    Value whole = asInteger(value);
    IntType narrow = Types.integer(width);
    if (whole instanceof ConstantInt constant) {
      return convert(new ConstantInt(narrow, constant.bigValue().shiftRight(start)), type);
    }
    Value shifted = start == 0 ? whole : builder.binary(Opcode.LSHR, whole, start);
    return convert(builder.cast(Opcode.TRUNC, shifted, narrow), type);
  }

  /** The {@code type} that is made of {@code parts}, whose widths add up to its own. */
  public Value join(List<Value> parts, Type type) {
    if (parts.size() == 1) {
      return convert(parts.getFirst(), type);
    }
    Value result = type == Types.DOUBLE ? joinDouble(parts) : null;
    if (result == null) {
      result = convert(joinInteger(parts, Types.integer(widthOf(type))), type);
    }
    joined.putIfAbsent(result, List.copyOf(parts));
    return result;
  }

  /** A double from its two words; null if a part lies in both. */
  private @Nullable Value joinDouble(List<Value> parts) {
    int count = 0;
    int width = 0;
    while (width < Integer.SIZE) {
      width += widthOf(parts.get(count++).type());
    }
    if (width != Integer.SIZE) {
      return null;
    }
    Value low = join(parts.subList(0, count), Types.I32);
    Value high = join(parts.subList(count, parts.size()), Types.I32);
    return Intrinsics.call(builder, Intrinsic.DX_ASDOUBLE, List.of(Types.I32), Types.DOUBLE, low, high);
  }

  private Value joinInteger(List<Value> parts, IntType type) {
    Value result = Constants.zero(type);
    int position = 0;
    for (Value part : parts) {
      if (!(part instanceof ConstantUndef)) {
        Value extended = builder.resize(asInteger(part), type, false);
        Value shifted = position == 0 ? extended : Arithmetic.binary(builder, Opcode.SHL, extended, position);
        result = position == 0 ? shifted : Arithmetic.binary(builder, Opcode.OR, result, shifted);
      }
      position += widthOf(part.type());
    }
    return result;
  }

  private Value asInteger(Value value) {
    return convert(value, Types.integer(widthOf(value.type())));
  }
}
