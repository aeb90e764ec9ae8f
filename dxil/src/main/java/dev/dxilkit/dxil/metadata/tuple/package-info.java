/**
 * Typed access to the operands of metadata tuples, with a message that names the tuple and the operand when one is not
 * what it should be. It is shared by the readers of DXIL's and LLVM's metadata, and is no part of the API.
 */
package dev.dxilkit.dxil.metadata.tuple;
