/**
 * Builds shaders from Java. The build generates {@code Ops}, which has a method for each op, from the specification.
 */
package dev.dxilkit.dxil.builder;
