/**
 * The DXBC file that carries a shader: a digest and a list of named parts, some of which hold a module's bitcode behind
 * a program header. Parts are plain bytes here; {@code dev.dxilkit.dxil.parts} gives them meaning.
 */
package dev.dxilkit.dxil.container;
