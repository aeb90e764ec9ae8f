/** The parts of {@code HlslOptions} that single phases read. */
package dev.dxilkit.hlsl.options;
