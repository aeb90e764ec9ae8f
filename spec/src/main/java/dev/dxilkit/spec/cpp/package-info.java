/** Writes {@code DXILOperation.inc}, the C++ tables of LLVM's DirectX back end, byte for byte as LLVM does. */
package dev.dxilkit.spec.cpp;
