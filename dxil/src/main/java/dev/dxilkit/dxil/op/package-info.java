/**
 * DXIL ops in IR: the function that an op has for an overload, the rules for calling it, and making and reading
 * calls. The build generates {@code DxilOp}, the built-in table and the operand enums here from the specification.
 */
package dev.dxilkit.dxil.op;
