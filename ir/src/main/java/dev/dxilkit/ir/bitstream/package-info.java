/**
 * LLVM's bitstream format: nested blocks of records of unsigned integers, packed into bits with abbreviations. It gives
 * no meaning to any block or record; {@code dev.dxilkit.ir.bitcode} does.
 */
package dev.dxilkit.ir.bitstream;
