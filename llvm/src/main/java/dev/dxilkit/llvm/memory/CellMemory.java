package dev.dxilkit.llvm.memory;

import dev.dxilkit.ir.Function;
import dev.dxilkit.ir.Instruction;
import dev.dxilkit.ir.IrBuilder;
import dev.dxilkit.ir.Type;
import dev.dxilkit.ir.Types;
import dev.dxilkit.ir.Value;
import dev.dxilkit.llvm.layout.Layout;
import dev.dxilkit.llvm.layout.Location;
import dev.dxilkit.llvm.layout.Offset;
import dev.dxilkit.llvm.unit.Unit;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** A local or static that is only accessed at constant offsets. Each scalar becomes a local that can be promoted. */
final class CellMemory implements Memory {
  private final Unit unit;
  private final Function function;
  private final Layout layout;
  private final Image image;
  private final Map<Long, Value> cells = new HashMap<>();

  CellMemory(Unit unit, Function function, Layout layout, Image image) {
    this.unit = unit;
    this.function = function;
    this.layout = layout;
    this.image = image;
  }

  @Override
  public Location locate(IrBuilder builder, Offset offset, Type wanted) {
    Location location = layout.locate(builder, offset);
    return location != null ? location : new Location(offset, Types.I8, 0, null);
  }

  private Value cell(Location location) {
    long offset = location.start().constant();
    Value cell = cells.get(offset);
    if (cell == null) {
      IrBuilder builder = unit.builder().before(function.entry().firstNonPhi());
      cell = builder.alloca(location.scalar(), 0);
      builder.store(image.scalarAt(offset, location.scalar()), cell, 0);
      cells.put(offset, cell);
    }
    return cell;
  }

  @Override
  public List<Value> read(IrBuilder builder, List<Location> scalars) {
    List<Value> values = new ArrayList<>();
    for (Location location : scalars) {
      values.add(builder.load(location.scalar(), cell(location), 0));
    }
    return values;
  }

  @Override
  public boolean isWritable() {
    return true;
  }

  @Override
  public Instruction write(IrBuilder builder, List<Location> scalars, List<Value> values) {
    Instruction last = null;
    for (int i = 0; i < scalars.size(); i++) {
      last = builder.store(values.get(i), cell(scalars.get(i)), 0);
    }
    return Objects.requireNonNull(last);
  }
}
