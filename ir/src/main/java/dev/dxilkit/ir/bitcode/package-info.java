/**
 * Reads and writes modules as the bitcode of LLVM 3.7, which DXIL froze. {@link dev.dxilkit.ir.bitcode.BitcodeReader}
 * checks types as it reads and can recover part of a broken module. {@link dev.dxilkit.ir.bitcode.BitcodeWriter}
 * takes a module whose pointers are already typed, and converts nothing.
 */
package dev.dxilkit.ir.bitcode;
