/** Passes that know little of DXIL: they inline calls, turn locals into values, and remove what has no effect. */
package dev.dxilkit.llvm.simplify;
