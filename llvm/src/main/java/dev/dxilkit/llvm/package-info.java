/**
 * Lowers LLVM IR to DXIL. {@link dev.dxilkit.llvm.LlvmFrontEnd} is the way in, and {@code Pipeline} lists the passes in
 * order.
 */
package dev.dxilkit.llvm;
