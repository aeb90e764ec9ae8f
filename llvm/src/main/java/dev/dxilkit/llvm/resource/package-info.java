/**
 * Buffers and their handles: binds them to registers, finds the resource behind each handle, and lowers the
 * {@code llvm.dx.resource} intrinsics to ops.
 */
package dev.dxilkit.llvm.resource;
