/** Tells whether two builds of a shader compute the same. {@link dev.dxilkit.executor.diff.ShaderDiff} is the way in. */
package dev.dxilkit.executor.diff;
