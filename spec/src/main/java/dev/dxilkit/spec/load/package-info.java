/** Reads ops from TableGen records, in dxilkit's schema or LLVM's, and checks them in a separate step. */
package dev.dxilkit.spec.load;
