package dev.dxilkit.llvm.memory;

import dev.dxilkit.ir.Instruction;
import dev.dxilkit.ir.IrBuilder;
import dev.dxilkit.ir.Type;
import dev.dxilkit.ir.Value;
import dev.dxilkit.llvm.layout.Location;
import dev.dxilkit.llvm.layout.Offset;
import org.jspecify.annotations.Nullable;

/** An element of a resource. Most accesses are of all of it, and one op can do those without taking the value apart. */
interface ElementMemory extends Memory {
  /** The most scalars that one op loads or stores. */
  int MOST_LANES = 4;

  Value handle();

  Type element();

  /** Emits the coordinates by which an atomic op finds the scalar at a location; null if none can work on it. */
  @Nullable
  Value atomicCoordinates(IrBuilder builder, Location location);

  /** Whether an access is of the whole element, and one op can make it. */
  default boolean isWhole(Offset offset, Type type) {
    int bits = type.scalar().bits();
    return offset.isConstant() && offset.constant() == 0 && (bits == 16 || bits == 32 || bits == 64)
        && type.lanes() <= MOST_LANES && type.equals(element());
  }

  Value readWhole(IrBuilder builder);

  Instruction writeWhole(IrBuilder builder, Value data);
}
