package dev.dxilkit.hlsl.generate;

import static java.util.Objects.requireNonNull;

import dev.dxilkit.dxil.metadata.ShaderMetadata;
import dev.dxilkit.hlsl.model.ArrayOf;
import dev.dxilkit.hlsl.model.HlslType;
import dev.dxilkit.hlsl.model.Struct;
import dev.dxilkit.ir.ArrayType;
import dev.dxilkit.ir.ByteStrings;
import dev.dxilkit.ir.Constant;
import dev.dxilkit.ir.ConstantInt;
import dev.dxilkit.ir.ConstantUndef;
import dev.dxilkit.ir.Constants;
import dev.dxilkit.ir.Flags;
import dev.dxilkit.ir.GlobalVariable;
import dev.dxilkit.ir.IrModule;
import dev.dxilkit.ir.Linkage;
import dev.dxilkit.ir.Opcode;
import dev.dxilkit.ir.PointerType;
import dev.dxilkit.ir.Predicate;
import dev.dxilkit.ir.Type;
import dev.dxilkit.ir.Types;
import dev.dxilkit.ir.Value;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The memory of a variable: for each scalar member, one flat array that runs over all the variable's array dimensions.
 * A column is made when it is first touched.
 */
final class Columns {
  /** Where the columns are. */
  enum Home {
    STACK,
    /** The components of a number stay together there, as DXC has them, and as users expect for banks. */
    GROUP_SHARED,
    /** A copy of a value: a constant table where a column is constant, and otherwise on the stack. */
    COPY
  }

  private final HlslType type;
  private final int count;
  private final Home home;
  private final String name;
  private final @Nullable Columns[] parts;
  private @Nullable Value @Nullable [] bases;
  private List<RValue> copied = List.of();
  private @Nullable Anchor anchor;

  /** The columns for {@code count} values of a type. */
  Columns(HlslType type, int count, Home home, String name) {
    this.type = type;
    this.count = count;
    this.home = home;
    this.name = name;
    this.parts = new Columns[type instanceof ArrayOf ? 1 : type.partCount()];
  }

  static Columns copyOf(HlslType type, RValue value, Anchor anchor) {
    Columns columns = new Columns(type, 1, Home.COPY, "");
    columns.copied = List.of(value);
    columns.anchor = anchor;
    return columns;
  }

  boolean isCopy() {
    return home == Home.COPY;
  }

  boolean isGroupShared() {
    return home == Home.GROUP_SHARED;
  }

  /** The columns of a field, or with 0 those of all an array's elements. */
  Columns part(int index) {
    Columns part = parts[index];
    if (part != null) {
      return part;
    }
    int each = type instanceof ArrayOf ? type.partCount() : 1;
    String partName = isGroupShared() && type instanceof Struct ? name + "." + index : name;
    part = new Columns(type.part(index), count * each, home, partName);
    part.anchor = anchor;
    part.copied = new ArrayList<>(copied.size() * each);
    for (RValue value : copied) {
      for (int i = 0; i < each; i++) {
        part.copied.add(value.part(index + i));
      }
    }
    parts[index] = part;
    return part;
  }

  /** The address of a component, which is constant unless this is group-shared, of the number at an index. */
  Value address(Generator generator, Value index, Value component) {
    Code code = generator.code();
    if (bases == null) {
      bases = new Value[generator.scalarCount(type)];
    }
    int column = isGroupShared() ? 0 : ((ConstantInt) component).intValue();
    Value base = bases[column];
    if (base == null) {
      base = create(generator, column, isGroupShared() ? count * bases.length : count);
      bases[column] = base;
    }
    Value position =
        isGroupShared() ? code.binary(Opcode.ADD, code.binary(Opcode.MUL, index, bases.length), component) : index;
    return at(code, base, position);
  }

  private static Value at(Code code, Value base, Value position) {
    Type pointee = requireNonNull(((PointerType) base.type()).pointee());
    return pointee instanceof ArrayType ? code.ir().gep(Flags.INBOUNDS, pointee, base, Constants.i32(0), position)
        : base;
  }

  private Value create(Generator generator, int column, int length) {
    Type scalar = generator.scalarTypes(type)[column];
    Type stored = scalar.isInt(1) ? Types.I32 : scalar;
    ArrayType array = new ArrayType(stored, length);
    if (home == Home.STACK) {
      return generator.alloca(array);
    }
    IrModule module = generator.draft().module();
    if (isGroupShared()) {
      Type whole = length == 1 ? stored : array;
      GlobalVariable shared = module.addVariable(ByteStrings.encode(name), whole, ShaderMetadata.GROUP_SHARED_SPACE);
      shared.setInitializer(Constants.undef(whole));
      shared.setAlignment(Math.max(stored.bits() / Byte.SIZE, generator.draft().options().native16BitTypes() ? 2 : 4));
      return shared;
    }
    List<Value> values = new ArrayList<>(length);
    List<Constant> constants = new ArrayList<>(length);
    for (RValue each : copied) {
      Value value = each.scalars()[column];
      values.add(value);
      if (value instanceof Constant && widen(generator.code(), value) instanceof Constant constant) {
        constants.add(constant instanceof ConstantUndef ? Constants.zero(stored) : constant);
      }
    }
    return constants.size() == length ? table(generator, Constants.aggregate(array, constants))
        : spill(generator, array, values);
  }

  private static Value table(Generator generator, Constant contents) {
    GlobalVariable table = generator.context().tables.get(contents);
    if (table == null) {
      table = generator.draft().module().addVariable("table", contents.type(), 0);
      table.setInitializer(contents);
      table.setConstant(true);
      table.setLinkage(Linkage.INTERNAL);
      generator.context().tables.put(contents, table);
    }
    return table;
  }

  private Value spill(Generator generator, ArrayType array, List<Value> values) {
    Code code = generator.code();
    Value base = generator.alloca(array);
    Code.Detour detour = code.detour(requireNonNull(anchor));
    for (int i = 0; i < values.size(); i++) {
      store(code, values.get(i), at(code, base, Constants.i32(i)));
    }
    code.resume(detour);
    return base;
  }

  static void store(Code code, Value value, Value address) {
    if (!(value instanceof ConstantUndef)) {
      code.ir().store(widen(code, value), address, alignment(value.type()));
    }
  }

  static Value load(Code code, Type type, Value address) {
    Value value = code.ir().load(type.isInt(1) ? Types.I32 : type, address, alignment(type));
    return type.isInt(1) ? code.compare(Predicate.NE, value, Constants.i32(0)) : value;
  }

  private static int alignment(Type scalar) {
    return scalar.bits() < Short.SIZE ? Integer.BYTES : scalar.bits() / Byte.SIZE;
  }

  /** Memory holds a {@code bool} in 32 bits. */
  private static Value widen(Code code, Value value) {
    return value.type().isInt(1) ? code.cast(Opcode.ZEXT, value, Types.I32) : value;
  }
}
