/** The rules for calls of DXIL ops: first those that the op table gives, then those of each family of ops. */
package dev.dxilkit.dxil.validation.ops;
