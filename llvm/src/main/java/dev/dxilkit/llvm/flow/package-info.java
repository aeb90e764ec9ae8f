/** Repairs to control flow. */
package dev.dxilkit.llvm.flow;
