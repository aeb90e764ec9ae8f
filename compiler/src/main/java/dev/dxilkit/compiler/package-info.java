/**
 * Compiles the LLVM IR that clang makes of HLSL to DXIL. {@link dev.dxilkit.compiler.Compiler} is the way in, and
 * {@code Pipeline} lists the passes in order.
 */
package dev.dxilkit.compiler;
