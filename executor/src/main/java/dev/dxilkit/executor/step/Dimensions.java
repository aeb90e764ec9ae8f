package dev.dxilkit.executor.step;

import dev.dxilkit.executor.machine.Cell;
import dev.dxilkit.executor.machine.Machine;
import dev.dxilkit.executor.pipeline.Buffer;
import dev.dxilkit.executor.pipeline.Extent;
import dev.dxilkit.executor.resource.Range;
import dev.dxilkit.executor.resource.View;

/** Gives a buffer's length, or the width and height of a texture's level and its number of levels. */
public record Dimensions(Cell handle, Cell level, Cell width, Cell height, Cell levels) implements LaneStep {
  @Override
  public void run(Machine machine, int lane) {
    View view = machine.descriptor(handle, lane, View.class);
    Buffer buffer = view.buffer();
    if (view.binding().kind().isTexture()) {
      Extent extent = Site.extent(machine, handle, lane, view);
      int count = view.binding().kind().isWritable() ? 1 : extent.mipLevels();
      int mip = machine.getInt(level, lane);
      boolean exists = mip >= 0 && mip < count;
      set(machine, lane, exists ? extent.width(mip) : 0, exists ? extent.height(mip) : 0, count);
    } else {
      int stride = view.stride(machine.range(handle, lane));
      set(machine, lane, buffer.size() / (stride == Range.TYPED ? buffer.texelSize() : Math.max(1, stride)), 0, 0);
    }
  }

  private void set(Machine machine, int lane, int x, int y, int count) {
    machine.set(width, lane, x);
    machine.set(height, lane, y);
    machine.set(levels, lane, count);
  }
}
