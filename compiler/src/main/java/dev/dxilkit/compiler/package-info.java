/** {@link dev.dxilkit.compiler.Compiler}, the one door to the front ends. */
package dev.dxilkit.compiler;
