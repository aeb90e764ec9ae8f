/** Runs the groups of a compute shader against a pipeline's resources. */
package dev.dxilkit.executor.dispatch;
