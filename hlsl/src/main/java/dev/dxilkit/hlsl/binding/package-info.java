/** What the application gives a shader: resources and their registers, constant buffers, and how data lies in memory. */
@NullMarked
package dev.dxilkit.hlsl.binding;

import org.jspecify.annotations.NullMarked;
