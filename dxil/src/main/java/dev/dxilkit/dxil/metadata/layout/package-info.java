/**
 * How constant and structured buffers are laid out, in HLSL's terms, from the type annotations that DXC keeps in a
 * container's STAT part.
 */
package dev.dxilkit.dxil.metadata.layout;
