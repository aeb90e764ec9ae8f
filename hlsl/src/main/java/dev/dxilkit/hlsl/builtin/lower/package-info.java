/** Turns built-in expressions into ops and scalar arithmetic. */
package dev.dxilkit.hlsl.builtin.lower;
