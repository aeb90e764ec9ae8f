package dev.dxilkit.llvm.memory;

import dev.dxilkit.dxil.op.Intrinsic;
import dev.dxilkit.ir.Constants;
import dev.dxilkit.ir.Instruction;
import dev.dxilkit.ir.IrBuilder;
import dev.dxilkit.ir.Type;
import dev.dxilkit.ir.Value;
import dev.dxilkit.ir.VectorType;
import dev.dxilkit.llvm.layout.Layout;
import dev.dxilkit.llvm.layout.Location;
import dev.dxilkit.llvm.layout.Offset;
import dev.dxilkit.llvm.unit.Intrinsics;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An element of a typed buffer. It is loaded and stored whole, so a store to some lanes loads the others first. */
record TypedMemory(Value handle, Value index, Type element, Layout layout, boolean isWritable)
    implements
      ElementMemory {
  @Override
  public @Nullable Location locate(IrBuilder builder, Offset offset, Type wanted) {
    return layout.locate(builder, offset);
  }

  @Override
  public Instruction writeWhole(IrBuilder builder, Value data) {
    return Intrinsics.store(builder, Intrinsic.DX_RESOURCE_STORE_TYPEDBUFFER, handle, index, data);
  }

  @Override
  public Value readWhole(IrBuilder builder) {
    return builder
        .extractValue(Intrinsics.load(builder, Intrinsic.DX_RESOURCE_LOAD_TYPEDBUFFER, element, handle, index), 0);
  }

  @Override
  public List<Value> read(IrBuilder builder, List<Location> scalars) {
    Value data = readWhole(builder);
    List<Value> values = new ArrayList<>(scalars.size());
    for (Location lane : scalars) {
      values.add(element instanceof VectorType ? builder.extractElement(data, lane.start().in(builder, lane.size()))
          : data);
    }
    return values;
  }

  @Override
  public Instruction write(IrBuilder builder, List<Location> scalars, List<Value> values) {
    boolean whole = Memory.endOfRun(scalars, 0, element.lanes()) == element.lanes();
    Value data = whole ? Constants.poison(element) : readWhole(builder);
    for (int i = 0; i < scalars.size(); i++) {
      Location lane = scalars.get(i);
      data = element instanceof VectorType
          ? builder.insertElement(data, values.get(i), lane.start().in(builder, lane.size()))
          : values.get(i);
    }
    return writeWhole(builder, data);
  }
}
