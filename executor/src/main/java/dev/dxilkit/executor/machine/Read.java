package dev.dxilkit.executor.machine;

import dev.dxilkit.ir.Instruction;

/**
 * A place where a value enters the program, for a host that picks values by how they are used.
 *
 * @param field which field of the instruction's result it is, or -1 for the whole
 */
public record Read(Instruction instruction, int field) {}
