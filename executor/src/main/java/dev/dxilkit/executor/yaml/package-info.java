/** Reads and writes the pipeline files of llvm/offload-test-suite. Every error names its place in the file. */
package dev.dxilkit.executor.yaml;
