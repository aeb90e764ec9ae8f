package dev.dxilkit.spec.table;

/**
 * A type as the specification declares it.
 *
 * @param spelling its short name in the JSON table, such as {@code u32}, {@code res} or {@code $o}
 * @param shape what it is in IR, where {@code u32} and {@code i32} are one type
 */
public record DeclaredType(String spelling, OpType shape) {}
