/** Finds the races of a run, whatever order its threads happened to run in. */
package dev.dxilkit.executor.check;
