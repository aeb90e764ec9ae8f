/** HLSL's built-in functions and objects, as the specification declares them. */
package dev.dxilkit.hlsl.builtin;
