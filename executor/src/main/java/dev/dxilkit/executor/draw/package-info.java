/** Draws triangles with a vertex and a pixel shader, by Direct3D's rules for clipping, filling, interpolation and depth. */
package dev.dxilkit.executor.draw;
