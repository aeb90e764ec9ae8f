/** Turns calls of intrinsics into calls of DXIL ops, as the op table says, and refuses those that have no op. */
package dev.dxilkit.llvm.lower;
