/** What every pass is given: the module, its target, the op table, and ways to call intrinsics and to report errors. */
package dev.dxilkit.llvm.unit;
