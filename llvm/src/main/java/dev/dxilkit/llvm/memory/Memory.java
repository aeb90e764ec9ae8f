package dev.dxilkit.llvm.memory;

import dev.dxilkit.ir.Instruction;
import dev.dxilkit.ir.IrBuilder;
import dev.dxilkit.ir.Type;
import dev.dxilkit.ir.Value;
import dev.dxilkit.llvm.layout.Location;
import dev.dxilkit.llvm.layout.Offset;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One object, seen as the scalars that can be read and written in it. All methods emit at the builder's position. */
interface Memory {
  /**
   * Where the byte at an offset of the IR lies; null if nothing lies there.
   *
   * @param wanted the scalar being accessed, for memory that has no type of its own
   */
  @Nullable
  Location locate(IrBuilder builder, Offset offset, Type wanted);

  /** The values of whole scalars. */
  List<Value> read(IrBuilder builder, List<Location> scalars);

  /** Whether a shader may write here. */
  boolean isWritable();

  /** Writes whole scalars, and gives the last instruction that stores. */
  Instruction write(IrBuilder builder, List<Location> scalars, List<Value> values);

  /** Where the run that starts at {@code first} ends: up to {@code most} scalars of one type that follow each other. */
  static int endOfRun(List<Location> scalars, int first, int most) {
    int end = first + 1;
    while (end < scalars.size() && end - first < most && scalars.get(end).scalar().equals(scalars.get(first).scalar())
        && scalars.get(end).start().isPast(scalars.get(end - 1).start(), scalars.get(first).size())) {
      end++;
    }
    return end;
  }
}
