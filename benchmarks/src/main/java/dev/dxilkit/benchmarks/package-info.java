/** Times each command beside its peer from LLVM or DXC, as whole processes, and the warm libraries with JMH. */
@NullMarked
package dev.dxilkit.benchmarks;

import org.jspecify.annotations.NullMarked;
