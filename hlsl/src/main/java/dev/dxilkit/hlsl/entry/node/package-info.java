/** The nodes of work graphs: their settings, their inputs and outputs, and the operations on those. */
@NullMarked
package dev.dxilkit.hlsl.entry.node;

import org.jspecify.annotations.NullMarked;
