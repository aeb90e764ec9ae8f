/** Times the executor on a million threads, beside the same computations in plain Java. */
package dev.dxilkit.benchmarks.executor;
