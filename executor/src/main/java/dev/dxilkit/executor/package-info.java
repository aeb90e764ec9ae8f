/**
 * Runs shaders on the CPU. Load a {@link dev.dxilkit.executor.ComputeShader} and run it with a
 * {@link dev.dxilkit.executor.pipeline.Pipeline}, or give {@link dev.dxilkit.executor.Pipelines} several shaders. Then
 * read the buffers of the {@link dev.dxilkit.executor.Results}.
 */
package dev.dxilkit.executor;
