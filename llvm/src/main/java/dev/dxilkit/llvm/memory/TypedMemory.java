package dev.dxilkit.llvm.memory;

import dev.dxilkit.dxil.op.Intrinsic;
import dev.dxilkit.ir.Constants;
import dev.dxilkit.ir.Instruction;
import dev.dxilkit.ir.IrBuilder;
import dev.dxilkit.ir.Opcode;
import dev.dxilkit.ir.Type;
import dev.dxilkit.ir.Types;
import dev.dxilkit.ir.Value;
import dev.dxilkit.ir.VectorType;
import dev.dxilkit.llvm.layout.Layout;
import dev.dxilkit.llvm.layout.Location;
import dev.dxilkit.llvm.layout.Offset;
import dev.dxilkit.llvm.resource.HandleType;
import dev.dxilkit.llvm.unit.Intrinsics;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An element of a typed buffer, or a texel. It is loaded and stored whole, so a store to some lanes loads the others
 * first.
 */
record TypedMemory(Value handle, Value index, HandleType type, Layout layout)
    implements
      ElementMemory {
  @Override
  public Type element() {
    return type.element();
  }

  @Override
  public boolean isWritable() {
    return type.writable();
  }

  @Override
  public @Nullable Value atomicCoordinates(IrBuilder builder, Location location) {
    return element().lanes() == 1 ? index : null;
  }

  @Override
  public @Nullable Location locate(IrBuilder builder, Offset offset, Type wanted) {
    return layout.locate(builder, offset);
  }

  @Override
  public Instruction writeWhole(IrBuilder builder, Value data) {
    if (!type.kind().isTexture()) {
      return Intrinsics.store(builder, Intrinsic.DX_RESOURCE_STORE_TYPEDBUFFER, handle, index, data);
    }
    // The op must be given a value for all four lanes, whatever the texture has.
    Value defined = builder.insert(new Instruction(Opcode.FREEZE, data.type(), data));
    Value[] lanes = new Value[MOST_LANES];
    Arrays.setAll(lanes, lane -> builder.extractElement(defined, lane < data.type().lanes() ? lane : 0));
    Value texel = builder.vector(new VectorType(data.type().scalar(), MOST_LANES), lanes);
    return Intrinsics.store(builder, Intrinsic.DXILKIT_TEXTURE_STORE, handle, index, texel);
  }

  @Override
  public Value readWhole(IrBuilder builder) {
    if (!type.kind().isTexture()) {
      return builder.extractValue(
          Intrinsics.load(builder, Intrinsic.DX_RESOURCE_LOAD_TYPEDBUFFER, element(), handle, index), 0);
    }
    Value none = Constants.undef(Types.I32);
    return Intrinsics.call(builder, Intrinsic.DX_RESOURCE_LOAD_LEVEL, List.of(element(), handle.type(), Types.I32),
        element(), handle, index, isWritable() ? none : Constants.i32(0), none);
  }

  @Override
  public List<Value> read(IrBuilder builder, List<Location> scalars) {
    Value data = readWhole(builder);
    List<Value> values = new ArrayList<>(scalars.size());
    for (Location lane : scalars) {
      values.add(element() instanceof VectorType ? builder.extractElement(data, lane.start().in(builder, lane.size()))
          : data);
    }
    return values;
  }

  @Override
  public Instruction write(IrBuilder builder, List<Location> scalars, List<Value> values) {
    boolean whole = Memory.endOfRun(scalars, 0, element().lanes()) == element().lanes();
    Value data = whole ? Constants.poison(element()) : readWhole(builder);
    for (int i = 0; i < scalars.size(); i++) {
      Location lane = scalars.get(i);
      data = element() instanceof VectorType
          ? builder.insertElement(data, values.get(i), lane.start().in(builder, lane.size()))
          : values.get(i);
    }
    return writeWhole(builder, data);
  }
}
