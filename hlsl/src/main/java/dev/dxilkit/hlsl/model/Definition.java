package dev.dxilkit.hlsl.model;

import org.jspecify.annotations.Nullable;

/**
 * A function with its body.
 *
 * @param function the declaration that has the body, whose parameters and attributes count
 * @param self {@code this}, for a method
 * @param slots how many local variables there are, with the parameters
 */
public record Definition(FunctionDecl function, @Nullable Variable self, Stmt body, int slots, Uses uses) {}
