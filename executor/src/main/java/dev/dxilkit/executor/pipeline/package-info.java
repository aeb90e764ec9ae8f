/**
 * What a shader runs against: buffers, samplers, their bindings, the dispatch size and the expected results. All of it
 * is immutable, and follows the pipeline description of llvm/offload-test-suite.
 */
package dev.dxilkit.executor.pipeline;
