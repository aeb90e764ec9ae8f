/** The rules for LLVM's own instructions: their types, SSA form, memory, attached metadata and control flow. */
package dev.dxilkit.dxil.validation.code;
