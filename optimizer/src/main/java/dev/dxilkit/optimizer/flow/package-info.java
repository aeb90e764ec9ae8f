/** Passes that remove dead code and reshape the blocks. */
package dev.dxilkit.optimizer.flow;
