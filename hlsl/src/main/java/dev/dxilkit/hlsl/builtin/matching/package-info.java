/** Checks built-in expressions: chooses overloads, converts arguments and reports misuse. */
package dev.dxilkit.hlsl.builtin.matching;
