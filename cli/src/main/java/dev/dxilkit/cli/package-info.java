/** The entry point of the {@code dxilkit} command, and the table of its commands. */
package dev.dxilkit.cli;
