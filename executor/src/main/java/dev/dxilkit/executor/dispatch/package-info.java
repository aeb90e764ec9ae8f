/** Runs a shader against a pipeline's resources, with the checks and the trace that the user asks for. */
package dev.dxilkit.executor.dispatch;
