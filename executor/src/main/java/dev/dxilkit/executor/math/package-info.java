/**
 * DXIL's arithmetic on single values, each held as its bits in a {@code long}. It is written from the specification
 * and shares nothing with the compiler's constant folding, so that each checks the other.
 */
package dev.dxilkit.executor.math;
