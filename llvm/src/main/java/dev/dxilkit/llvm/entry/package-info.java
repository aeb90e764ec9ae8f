/** Reads a module's entry points from clang's function attributes, and describes them in DXIL's terms. */
package dev.dxilkit.llvm.entry;
