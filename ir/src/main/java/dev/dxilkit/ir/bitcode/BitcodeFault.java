package dev.dxilkit.ir.bitcode;

import dev.dxilkit.ir.Value;
import org.jspecify.annotations.Nullable;

/**
 * Something wrong in bitcode.
 *
 * @param message the function or block, the record, its offset in the bitcode, and what is wrong
 * @param subject the instruction or constant that has the fault; the function whose body breaks off at it; or null
 */
public record BitcodeFault(String message, @Nullable Value subject) {}
