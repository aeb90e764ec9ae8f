/** The optimizer of scalar SSA code with {@code dx.op} calls, and the builder that folds constants for front ends. */
package dev.dxilkit.optimizer;
