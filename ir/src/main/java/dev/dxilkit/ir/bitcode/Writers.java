package dev.dxilkit.ir.bitcode;

import dev.dxilkit.ir.BasicBlock;
import dev.dxilkit.ir.IrModule;
import dev.dxilkit.ir.TrackedValue;
import dev.dxilkit.ir.bitstream.BitstreamWriter;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The stream, and all that gives out numbers, which the writers of one module share. */
final class Writers {
  final BitstreamWriter out = new BitstreamWriter(Codes.MAGIC);
  final TypeWriter types = new TypeWriter();
  final AttributeWriter attributes = new AttributeWriter();
  /** By id, the number of each function's type, which is slow to look up. */
  final int[] functionTypes;
  final ValueWriter values;
  final MetadataWriter metadata;
  /** The global or instruction being written, for an error. */
  @Nullable TrackedValue current;

  Writers(IrModule module) {
    functionTypes = new int[module.globalIdLimit()];
    values = new ValueWriter(module, types);
    metadata = new MetadataWriter(types, values);
  }

  /** Writes the symbol table of those among these numbered values that have names. */
  void writeNames(List<? extends TrackedValue> candidates) {
    boolean open = false;
    for (TrackedValue value : candidates) {
      if (!value.name().isEmpty()) {
        if (!open) {
          out.enterBlock(Codes.Block.SYMBOLS, Abbreviations.ID_WIDTH);
          open = true;
        }
        out.add(values.id(value));
        out.add(value.name());
        out.emit(value instanceof BasicBlock ? Codes.InSymbols.BLOCK : Codes.InSymbols.VALUE);
      }
    }
    if (open) {
      out.exitBlock();
    }
  }
}
