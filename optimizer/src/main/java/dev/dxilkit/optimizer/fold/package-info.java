/** What an instruction computes, where constants or an exact identity tell. Nothing here makes an instruction. */
package dev.dxilkit.optimizer.fold;
