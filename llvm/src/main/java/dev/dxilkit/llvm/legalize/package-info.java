/** Rewrites what modern LLVM has and DXIL lacks: integer widths, casts between vector shapes, keywords, metadata. */
package dev.dxilkit.llvm.legalize;
