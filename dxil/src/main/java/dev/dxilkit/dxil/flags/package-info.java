/**
 * The one analysis of shader flags: what hardware a lowered module needs, function by function. It gives what
 * Microsoft's validator computes for the module's validator version, quirks included, since a module that declares
 * anything else is refused.
 */
package dev.dxilkit.dxil.flags;
