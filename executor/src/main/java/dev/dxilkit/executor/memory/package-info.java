/** Little-endian bytes held in 32-bit words, which is the unit that shaders mostly move. */
package dev.dxilkit.executor.memory;
