/** From variables to SSA values and back. */
package dev.dxilkit.optimizer.ssa;
