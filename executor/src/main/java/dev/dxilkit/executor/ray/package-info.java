/** Inline ray tracing. A query tests every primitive, in the order of the pipeline's description. */
package dev.dxilkit.executor.ray;
