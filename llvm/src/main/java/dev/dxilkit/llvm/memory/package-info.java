/**
 * Removes pointers. Each access is reduced to an object and a byte offset, cut into the scalars that the object really
 * has there, and handed to that kind of memory: a buffer, a flat array, or separate locals that can be promoted.
 */
package dev.dxilkit.llvm.memory;
