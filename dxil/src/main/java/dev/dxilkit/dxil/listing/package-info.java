/**
 * A container as text, and back. A listing is the module as {@code dxc -dumpbin} prints it, under comments that
 * describe the shader. They also carry the parts that the module does not determine, such as the root signature.
 */
package dev.dxilkit.dxil.listing;
