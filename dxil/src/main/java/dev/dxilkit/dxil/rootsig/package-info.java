/**
 * Root signatures of versions 1.0 and 1.1: the model, its RTS0 bytes, its text in HLSL's grammar, its form in LLVM's
 * metadata, and the checks on it.
 */
package dev.dxilkit.dxil.rootsig;
