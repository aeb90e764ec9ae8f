/** Writes the Java that the {@code dxil} module compiles: the built-in table, its enums and the op builder. */
package dev.dxilkit.spec.java;
