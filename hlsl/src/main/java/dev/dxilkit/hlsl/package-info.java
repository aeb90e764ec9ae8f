/** The way in for HLSL: {@link dev.dxilkit.hlsl.HlslFrontEnd} preprocesses, checks and generates a draft. */
package dev.dxilkit.hlsl;
