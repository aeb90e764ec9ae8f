package dev.dxilkit.llvm.memory;

import dev.dxilkit.dxil.op.Intrinsic;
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
import dev.dxilkit.llvm.rewrite.Arithmetic;
import dev.dxilkit.llvm.unit.Intrinsics;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** An element of a structured buffer, or a place in a byte-address buffer, which has no layout. */
record RawMemory(Value handle, Value index, Type element, @Nullable Layout layout, boolean isWritable)
    implements
      ElementMemory {
  @Override
  public Value readWhole(IrBuilder builder) {
    return load(builder, element, Offset.ZERO);
  }

  @Override
  public Instruction writeWhole(IrBuilder builder, Value data) {
    return store(builder, data, Offset.ZERO);
  }

  @Override
  public Value atomicCoordinates(IrBuilder builder, Location location) {
    Value offset = location.start().in(builder, 1);
    return layout == null ? Arithmetic.binary(builder, Opcode.ADD, index, offset)
        : builder.vector(new VectorType(Types.I32, 2), index, offset);
  }

  private Value load(IrBuilder builder, Type type, Offset start) {
    return builder.extractValue(
        Intrinsics.load(builder, Intrinsic.DX_RESOURCE_LOAD_RAWBUFFER, type, handle, index, start.in(builder, 1)), 0);
  }

  private Instruction store(IrBuilder builder, Value data, Offset start) {
    return Intrinsics.store(builder, Intrinsic.DX_RESOURCE_STORE_RAWBUFFER, handle, index, start.in(builder, 1), data);
  }

  @Override
  public @Nullable Location locate(IrBuilder builder, Offset offset, Type wanted) {
    if (layout != null) {
      return layout.locate(builder, offset);
    }
    int bits = wanted.bits();
    return Location.inArrayOf(bits == 16 || bits == 32 || wanted == Types.DOUBLE ? wanted : Types.I32, offset, null);
  }

  @Override
  public List<Value> read(IrBuilder builder, List<Location> scalars) {
    List<Value> values = new ArrayList<>(scalars.size());
    while (values.size() < scalars.size()) {
      Location first = scalars.get(values.size());
      int count = Memory.endOfRun(scalars, values.size(), MOST_LANES) - values.size();
      Value data = load(builder, typeOf(first, count), first.start());
      for (int i = 0; i < count; i++) {
        values.add(builder.extractElement(data, i));
      }
    }
    return values;
  }

  @Override
  public Instruction write(IrBuilder builder, List<Location> scalars, List<Value> values) {
    Instruction last = null;
    int start = 0;
    while (start < scalars.size()) {
      int end = Memory.endOfRun(scalars, start, MOST_LANES);
      Location first = scalars.get(start);
      Value data = builder.vector(typeOf(first, end - start), values.subList(start, end).toArray(new Value[0]));
      last = store(builder, data, first.start());
      start = end;
    }
    return Objects.requireNonNull(last);
  }

  private static Type typeOf(Location first, int count) {
    return count == 1 ? first.scalar() : new VectorType(first.scalar(), count);
  }
}
