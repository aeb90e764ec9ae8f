package dev.dxilkit.spec.table;

import org.jspecify.annotations.Nullable;

/**
 * An operand of an op, after the opcode.
 *
 * @param constant whether the argument must be a constant
 * @param enumeration the values that it may take, where they have names
 * @param max its greatest value, where it has one
 */
public record Operand(
    String name, DeclaredType type, boolean constant, @Nullable OperandEnum enumeration, @Nullable Integer max) {}
