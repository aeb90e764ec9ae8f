/** Turns the parameters and results of entry points into signature elements, and reads and writes those. */
@NullMarked
package dev.dxilkit.hlsl.entry.signature;

import org.jspecify.annotations.NullMarked;
