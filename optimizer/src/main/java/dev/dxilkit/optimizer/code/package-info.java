/** What every pass asks of code: what an instruction may do, where a pointer leads, and how an edge is moved. */
package dev.dxilkit.optimizer.code;
