/** Times the executor on a million threads, beside the same computations in plain Java, and on a frame. */
package dev.dxilkit.benchmarks.executor;
