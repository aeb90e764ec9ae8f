/** Small pieces of code that several passes emit: folded arithmetic, reinterpreted bits, and branches. */
package dev.dxilkit.llvm.rewrite;
