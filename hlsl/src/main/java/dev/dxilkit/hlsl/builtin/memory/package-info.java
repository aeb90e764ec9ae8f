/** The places inside buffers and textures. */
package dev.dxilkit.hlsl.builtin.memory;
