/** Rules that replace an instruction by cheaper code, as far as its flags allow. */
package dev.dxilkit.optimizer.algebra;
