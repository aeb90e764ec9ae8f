/** Splits operations on vectors into one for each lane, as DXIL before shader model 6.9 requires. */
package dev.dxilkit.llvm.scalarize;
