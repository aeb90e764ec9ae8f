/**
 * Turns a DXIL module into a program of steps, once. Vectors and aggregates become their scalars, so that moving
 * values between them costs nothing at run time. Whatever cannot be run is refused here, by name.
 */
package dev.dxilkit.executor.decode;
