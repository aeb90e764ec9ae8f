/** Textures from and to PNG files. */
package dev.dxilkit.executor.image;
