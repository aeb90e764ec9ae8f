/** The entry point through which the build turns the specification into Java. */
package dev.dxilkit.spec.build;
