/** All that mends, or refuses, what particular releases of clang get wrong. */
package dev.dxilkit.llvm.clang;
