package dev.dxilkit.llvm.memory;

import dev.dxilkit.dxil.metadata.ShaderMetadata;
import dev.dxilkit.ir.ArrayType;
import dev.dxilkit.ir.Constant;
import dev.dxilkit.ir.Constants;
import dev.dxilkit.ir.GlobalVariable;
import dev.dxilkit.ir.Instruction;
import dev.dxilkit.ir.IrBuilder;
import dev.dxilkit.ir.Linkage;
import dev.dxilkit.ir.Opcode;
import dev.dxilkit.ir.PointerType;
import dev.dxilkit.ir.TargetType;
import dev.dxilkit.ir.TrackedValue;
import dev.dxilkit.ir.Type;
import dev.dxilkit.ir.Types;
import dev.dxilkit.ir.Value;
import dev.dxilkit.llvm.layout.Layout;
import dev.dxilkit.llvm.layout.Location;
import dev.dxilkit.llvm.layout.Offset;
import dev.dxilkit.llvm.unit.Unit;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A local, static or group-shared object as DXIL has them: one array of one scalar type. */
final class ArrayMemory implements Memory {
  private final Layout layout;
  private final boolean shared;
  private final Type scalar;
  /** The element type: that of the scalars, unless DXIL cannot hold those exactly. */
  private final Type stored;
  private final ArrayType type;
  private final Value array;

  /** Makes the array that takes the place of an alloca or a variable. */
  ArrayMemory(Unit unit, TrackedValue root, Layout layout) {
    Type grain = Objects.requireNonNullElse(layout.grain(), Types.I8);
    this.layout = layout;
    this.shared = ((PointerType) root.type()).addressSpace() == ShaderMetadata.GROUP_SHARED_SPACE;
    this.scalar = grain instanceof TargetType ? Types.I32 : grain;
    this.stored = scalar.isInt(Byte.SIZE) || (scalar.isInt(Short.SIZE) && !unit.hasNative16Bit()) ? Types.I32 : scalar;
    this.type = new ArrayType(stored, Math.ceilDiv(layout.size(), Location.bytesOf(scalar)));
    this.array = root instanceof GlobalVariable variable ? variable(unit, variable) : local(unit, (Instruction) root);
  }

  private Value local(Unit unit, Instruction original) {
    Instruction local = unit.builder().before(original).alloca(type, Location.bytesOf(stored));
    local.setName(original.name());
    return local;
  }

  private Value variable(Unit unit, GlobalVariable original) {
    Image image = Image.of(unit, original);
    if (shared && !image.isUndefined() && !image.isZero()) {
      throw unit.error(original, "group-shared memory cannot have an initializer");
    }
    String name = original.name();
    original.setName("");
    GlobalVariable variable = unit.module().addVariable(name, type, original.addressSpace());
    variable.setLinkage(shared ? Linkage.EXTERNAL : Linkage.INTERNAL);
    variable.setConstant(original.isConstant() && !shared);
    variable.setAlignment(Location.bytesOf(stored));
    variable.setInitializer(shared || image.isUndefined() ? Constants.undef(type) : content(unit.builder(), image));
    return variable;
  }

  private Constant content(IrBuilder builder, Image image) {
    List<Constant> elements = new ArrayList<>();
    for (long i = 0; i < type.length() && !image.isZero(); i++) {
      Constant element = image.scalarAt(i * Location.bytesOf(scalar), scalar);
      elements.add(stored.equals(scalar) ? element : (Constant) builder.resize(element, stored, false));
    }
    return image.isZero() ? Constants.zero(type) : Constants.aggregate(type, elements);
  }

  @Override
  public @Nullable Location locate(IrBuilder builder, Offset offset, Type wanted) {
    if (shared) {
      Location location = layout.locate(builder, offset);
      return location == null ? null : Location.inArrayOf(scalar, location.offset(), location.valid());
    }
    boolean outside = offset.isConstant() && (offset.constant() < 0 || offset.constant() >= layout.size());
    return outside ? null : Location.inArrayOf(scalar, offset, null);
  }

  /** Emits a pointer to a scalar. */
  Value pointerTo(IrBuilder builder, Location location) {
    return element(builder, location.start().in(builder, location.size()));
  }

  private Value element(IrBuilder builder, Value index) {
    return builder.gep(0, type, array, Constants.i32(0), index);
  }

  @Override
  public List<Value> read(IrBuilder builder, List<Location> scalars) {
    List<Value> values = new ArrayList<>();
    for (Location location : scalars) {
      Value index = location.start().in(builder, location.size());
      // What turns out to be padding may lie past the array's end.
      if (location.valid() instanceof Value valid) {
        index = builder.select(valid, index, Constants.i32(0));
      }
      Value value = builder.load(stored, element(builder, index), Location.bytesOf(stored));
      values.add(builder.cast(Opcode.TRUNC, value, scalar));
    }
    return values;
  }

  @Override
  public boolean isWritable() {
    return !(array instanceof GlobalVariable variable && variable.isConstant());
  }

  @Override
  public Instruction write(IrBuilder builder, List<Location> scalars, List<Value> values) {
    Instruction last = null;
    for (int i = 0; i < scalars.size(); i++) {
      Value value = builder.cast(Opcode.ZEXT, values.get(i), stored);
      last = builder.store(value, pointerTo(builder, scalars.get(i)), Location.bytesOf(stored));
    }
    return Objects.requireNonNull(last);
  }
}
