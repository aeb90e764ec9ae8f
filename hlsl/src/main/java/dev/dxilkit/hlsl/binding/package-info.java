/** What the application gives a shader: resources, their registers, and how data lies in memory. */
@NullMarked
package dev.dxilkit.hlsl.binding;

import org.jspecify.annotations.NullMarked;
