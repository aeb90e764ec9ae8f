/** The rules for an entry point's signatures: each element, how they are packed in registers, and their totals. */
package dev.dxilkit.dxil.validation.signature;
