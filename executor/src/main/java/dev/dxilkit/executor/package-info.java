/**
 * Runs compute shaders on the CPU. Load a {@link dev.dxilkit.executor.ComputeShader}, run it with a
 * {@link dev.dxilkit.executor.pipeline.Pipeline}, and read the buffers of the {@link dev.dxilkit.executor.Results}.
 */
package dev.dxilkit.executor;
