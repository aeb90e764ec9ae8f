package dev.dxilkit.ir.bitcode;

import dev.dxilkit.ir.Value;
import org.jspecify.annotations.Nullable;

/**
 * Something wrong in bitcode.
 *
 * @param offset of the record, in bytes from the start of the bitcode
 * @param message the function or block, the record, its offset in the bitcode, and what is wrong
 * @param subject the instruction or constant that has the fault; the function whose body breaks off at it; or null
 */
public record BitcodeFault(long offset, String message, @Nullable Value subject) {}
