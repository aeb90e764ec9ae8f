/** Passes that unroll and rotate loops, and move code out of them. */
package dev.dxilkit.optimizer.loops;
