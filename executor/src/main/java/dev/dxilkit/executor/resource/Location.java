package dev.dxilkit.executor.resource;

/**
 * Where one lane's op points in a buffer or texture. Coordinates that the resource does not have are ignored.
 *
 * @param x an element's index, a byte address, a constant buffer's row or a texture's column
 * @param y an offset into a structured buffer's element, or a texture's second coordinate
 * @param level a texture's mip level or sample
 */
public record Location(int lane, Range range, int x, int y, int z, int level) {}
