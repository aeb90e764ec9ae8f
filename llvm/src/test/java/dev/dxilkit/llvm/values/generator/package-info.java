/**
 * Makes random compute shaders as LLVM IR, together with the values that they must compute. Each instruction is written
 * beside its meaning from LLVM's language reference, in {@link java.math.BigInteger} arithmetic that shares nothing
 * with the compiler or the executor. Operands are guarded, so that no program has undefined behaviour.
 */
package dev.dxilkit.llvm.values.generator;
