package dev.dxilkit.llvm.memory;

import dev.dxilkit.ir.Instruction;
import dev.dxilkit.ir.IrBuilder;
import dev.dxilkit.ir.Type;
import dev.dxilkit.ir.Value;
import dev.dxilkit.llvm.layout.Offset;

/** An element of a buffer. Most accesses are of all of it, and one op can do those without taking the value apart. */
interface ElementMemory extends Memory {
  /** The most scalars that one op loads or stores. */
  int MOST_LANES = 4;

  Type element();

  /** Whether an access is of the whole element, and one op can make it. */
  default boolean isWhole(Offset offset, Type type) {
    int bits = type.scalar().bits();
    return offset.isConstant() && offset.constant() == 0 && (bits == 16 || bits == 32 || bits == 64)
        && type.lanes() <= MOST_LANES && type.equals(element());
  }

  Value readWhole(IrBuilder builder);

  Instruction writeWhole(IrBuilder builder, Value data);
}
