/** Runs the HLSL front end of clang, and supplies the {@code hlsl.h} that distributions leave out. */
package dev.dxilkit.hlsl;
