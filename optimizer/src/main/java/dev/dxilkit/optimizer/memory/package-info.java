/** Passes over arrays and other variables. */
package dev.dxilkit.optimizer.memory;
