/**
 * Runs a decoded shader. A batch of whole thread groups moves through the program together, one lane for each thread.
 * A register is an {@code int[]} with a word for each lane, so the cost of choosing a step is shared by all of them.
 * Lanes that branch apart wait at their next block, and the earliest block with waiting lanes runs first, which brings
 * them together again as soon as possible.
 */
package dev.dxilkit.executor.machine;
