/** What LLVM 3.7 demands of any module. DXC reports all of it under the one rule {@code BITCODE.VALID}. */
package dev.dxilkit.dxil.validation.llvm;
