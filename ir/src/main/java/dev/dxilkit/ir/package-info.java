/**
 * The LLVM IR model, shared by modern LLVM text and by the LLVM 3.7 text and bitcode of DXIL. Types, constants and
 * attributes are immutable and compare by structure. Instructions, blocks and globals are mutable, have identity and
 * know their uses. Names and strings are byte strings, as in LLVM: see {@link dev.dxilkit.ir.ByteStrings}. A module
 * is for one thread at a time.
 */
package dev.dxilkit.ir;
