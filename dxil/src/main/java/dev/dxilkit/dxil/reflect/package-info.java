/**
 * Describes a container to people and to programs: {@link dev.dxilkit.dxil.reflect.Reflection} gathers what an engine
 * needs to know of a shader, and {@link dev.dxilkit.dxil.reflect.PartsReport} shows the parts as they are.
 */
package dev.dxilkit.dxil.reflect;
