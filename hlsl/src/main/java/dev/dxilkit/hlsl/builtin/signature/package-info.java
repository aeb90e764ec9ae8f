/** What checking a built-in expression finds out, and generating it needs. */
package dev.dxilkit.hlsl.builtin.signature;
