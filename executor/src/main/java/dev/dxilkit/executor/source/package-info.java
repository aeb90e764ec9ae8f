/** Finds an instruction's file, line and variables in a shader's debug information, for messages. */
package dev.dxilkit.executor.source;
