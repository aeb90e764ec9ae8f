package dev.dxilkit.ir.text;

import dev.dxilkit.ir.Instruction;

/** Adds comments to a printed module. */
@FunctionalInterface
public interface Annotator {
  /** Appends to the line of an instruction, which {@code line} ends with. The text is a byte string. */
  void afterInstruction(Instruction instruction, StringBuilder line);
}
