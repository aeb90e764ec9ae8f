/** Gives the elements of signatures their registers and masks, and finds which outputs depend on which inputs. */
package dev.dxilkit.dxil.finish.signature;
