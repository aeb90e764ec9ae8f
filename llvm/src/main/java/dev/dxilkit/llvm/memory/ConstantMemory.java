package dev.dxilkit.llvm.memory;

import dev.dxilkit.dxil.op.Intrinsic;
import dev.dxilkit.ir.Instruction;
import dev.dxilkit.ir.IrBuilder;
import dev.dxilkit.ir.Opcode;
import dev.dxilkit.ir.Predicate;
import dev.dxilkit.ir.StructType;
import dev.dxilkit.ir.Type;
import dev.dxilkit.ir.Types;
import dev.dxilkit.ir.Value;
import dev.dxilkit.llvm.layout.Layout;
import dev.dxilkit.llvm.layout.Layouts;
import dev.dxilkit.llvm.layout.Location;
import dev.dxilkit.llvm.layout.Offset;
import dev.dxilkit.llvm.unit.Intrinsics;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A member of a constant buffer, which is read in rows of 16 bytes.
 *
 * @param base where the member starts
 * @param layout null where the IR gives the real offsets and no type
 */
record ConstantMemory(Value handle, Offset base, @Nullable Layout layout) implements Memory {
  @Override
  public @Nullable Location locate(IrBuilder builder, Offset offset, Type wanted) {
    Location location = layout == null ? null : layout.locate(builder, offset);
    // Where the IR's offsets are the real ones, it gets what it asks for, even if its type has padding there.
    if (location != null || (layout != null && !layout.isUnmoved())) {
      return location;
    }
    int bits = wanted.bits();
    return Location.inArrayOf(bits == 16 || bits == 32 || bits == 64 ? wanted : Types.I32, offset, null);
  }

  @Override
  public List<Value> read(IrBuilder builder, List<Location> scalars) {
    List<Value> values = new ArrayList<>(scalars.size());
    while (values.size() < scalars.size()) {
      Location first = scalars.get(values.size());
      Offset start = base.plus(first.start());
      int columns = Layouts.ROW / first.size();
      Value row =
          Intrinsics.call(builder, Intrinsic.DX_RESOURCE_LOAD_CBUFFERROW, List.of(first.scalar(), handle.type()),
              StructType.literal(Collections.nCopies(columns, first.scalar()), false), handle,
              start.in(builder, Layouts.ROW));
      if (start.step() % Layouts.ROW != 0) {
        values.add(select(builder, row, builder.binary(Opcode.AND, start.in(builder, first.size()), columns - 1)));
        continue;
      }
      int column = Math.floorMod(start.constant(), Layouts.ROW) / first.size();
      int end = Memory.endOfRun(scalars, values.size(), columns - column);
      while (values.size() < end) {
        values.add(builder.extractValue(row, column++));
      }
    }
    return values;
  }

  private static Value select(IrBuilder builder, Value row, Value column) {
    Value value = builder.extractValue(row, 0);
    for (int i = 1; i < row.type().memberCount(); i++) {
      value = builder.select(builder.compare(Predicate.EQ, column, i), builder.extractValue(row, i), value);
    }
    return value;
  }

  @Override
  public boolean isWritable() {
    return false;
  }

  @Override
  public Instruction write(IrBuilder builder, List<Location> scalars, List<Value> values) {
    throw new IllegalStateException("a constant buffer is not writable");
  }
}
