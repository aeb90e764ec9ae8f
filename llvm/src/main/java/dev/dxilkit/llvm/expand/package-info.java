/**
 * Rewrites the intrinsics for which DXIL has no op into plain instructions and intrinsics that have one. Expansions
 * keep vectors whole and work at any integer width up to 64, so scalarizing and widening come afterwards.
 */
package dev.dxilkit.llvm.expand;
