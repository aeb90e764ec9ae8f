package dev.dxilkit.hlsl.generate;

import dev.dxilkit.hlsl.model.BitField;
import dev.dxilkit.hlsl.model.HlslType;
import dev.dxilkit.hlsl.model.NumericType;
import dev.dxilkit.hlsl.model.ObjectType;
import dev.dxilkit.hlsl.model.PlainType;
import dev.dxilkit.hlsl.model.ScalarKind;
import dev.dxilkit.hlsl.model.Struct;
import dev.dxilkit.ir.Constant;
import dev.dxilkit.ir.Value;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Converts values between types, and takes aggregates apart and together scalar by scalar. */
final class Casts {
  private final Generator generator;
  private final List<Value> values = new ArrayList<>();
  /** For each value, its kind, or the type of the object that it starts. */
  private final List<Object> sorts = new ArrayList<>();
  private int next;
  private boolean splat;

  Casts(Generator generator) {
    this.generator = generator;
  }

  static RValue convert(Generator generator, RValue value, HlslType from, HlslType to) {
    if (to.numeric() instanceof NumericType target && from.numeric() instanceof NumericType source) {
      return source.equals(target) ? value : RValue.of(reshape(generator.code(), value.scalars(), source, target));
    }
    if (from instanceof ObjectType source && to instanceof ObjectType target) {
      return RValue.of(generator.builtins().convert(value.scalars(), source, target, generator.code().ir().offset()));
    }
    if (from.equals(to) || to == PlainType.VOID) {
      return value;
    }
    Casts casts = new Casts(generator);
    casts.splat = from.numeric() != null && from.leafCount() == 1;
    if (casts.splat && value.scalars()[0] instanceof Constant constant && constant.isZero()) {
      return generator.zero(to);
    }
    casts.add(value, from);
    return casts.take(to);
  }

  private static Value[] reshape(Code code, Value[] values, NumericType from, NumericType to) {
    Value[] result = new Value[to.size()];
    if (values.length == 1) {
      Arrays.fill(result, code.convert(values[0], from.kind(), to.kind()));
      return result;
    }
    if (from.kind() != to.kind() && LongVectors.isLong(to) && LongVectors.suit(to, values)) {
      Value whole = LongVectors.pack(code, Arrays.copyOf(values, result.length));
      return LongVectors.unpack(code, code.convert(whole, from.kind(), to.kind()), to);
    }
    boolean corner = from.isMatrix() && to.isMatrix();
    for (int i = 0; i < result.length; i++) {
      int source = corner ? i / to.columns() * from.columns() + i % to.columns() : i;
      result[i] = code.convert(values[source], from.kind(), to.kind());
    }
    return result;
  }

  /** Appends the scalars and objects of a value. */
  void add(RValue value, HlslType type) {
    if (!type.isAggregate()) {
      Object sort = type.numeric() instanceof NumericType numeric ? numeric.kind() : type;
      for (Value scalar : value.scalars()) {
        values.add(scalar);
        sorts.add(sort);
      }
    }
    for (int i = 0; i < type.partCount(); i++) {
      generator.step();
      List<BitField> bitFields = bitFields(type, i);
      if (bitFields.isEmpty()) {
        add(value.part(i), type.part(i));
      }
      for (BitField field : bitFields) {
        add(RValue.of(BitsPlace.extract(generator.code(), value.part(i).scalars()[0], field)), field.type());
      }
    }
  }

  /** Makes a value out of the next scalars and objects. */
  RValue take(HlslType type) {
    if (type.numeric() instanceof NumericType numeric) {
      Value[] scalars = new Value[numeric.size()];
      for (int i = 0; i < scalars.length; i++) {
        scalars[i] = generator.code().convert(values.get(next), (ScalarKind) sorts.get(next), numeric.kind());
        next += splat ? 0 : 1;
      }
      return RValue.of(scalars);
    }
    if (!type.isAggregate()) {
      if (splat || type == PlainType.STRING) {
        return generator.undefined(type);
      }
      HlslType source = (HlslType) sorts.get(next);
      int start = next;
      next += generator.scalarCount(source);
      return convert(generator, RValue.of(values.subList(start, next).toArray(new Value[0])), source, type);
    }
    RValue[] parts = new RValue[type.partCount()];
    for (int i = 0; i < parts.length; i++) {
      generator.step();
      parts[i] = bitFields(type, i).isEmpty() ? take(type.part(i)) : takeWord(type.part(i), bitFields(type, i));
    }
    return RValue.aggregate(parts);
  }

  private RValue takeWord(HlslType type, List<BitField> fields) {
    Value word = generator.zero(type).scalars()[0];
    for (BitField field : fields) {
      word = BitsPlace.insert(generator.code(), word, field, take(field.type()).scalars()[0]);
    }
    return RValue.of(word);
  }

  private static List<BitField> bitFields(HlslType type, int index) {
    return type instanceof Struct struct ? struct.fields().get(index).bitFields() : List.of();
  }
}
