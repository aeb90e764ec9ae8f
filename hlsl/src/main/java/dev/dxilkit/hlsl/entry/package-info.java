/** Entry points: their attributes, the code around their bodies, and which functions a draft holds. */
@NullMarked
package dev.dxilkit.hlsl.entry;

import org.jspecify.annotations.NullMarked;
