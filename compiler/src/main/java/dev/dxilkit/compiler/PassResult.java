package dev.dxilkit.compiler;

/**
 * What single passes made of a module.
 *
 * @param module the module as modern LLVM IR
 * @param report what the passes printed
 */
public record PassResult(String module, String report) {}
