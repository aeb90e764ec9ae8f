/**
 * LLVM IR as text, in two dialects: that of LLVM 21 and 22, and that of LLVM 3.7 as DXC prints it.
 * {@link dev.dxilkit.ir.text.IrReader} checks what it reads, and {@link dev.dxilkit.ir.text.IrPrinter} prints whatever
 * it is given.
 */
package dev.dxilkit.ir.text;
