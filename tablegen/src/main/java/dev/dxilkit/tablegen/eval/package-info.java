/**
 * Evaluation: substituting variables, folding operators, inheriting, and expanding loops and multiclasses. It keeps
 * LLVM's order of evaluation, which shows in the numbers of anonymous records, and skips the walks that would change
 * nothing.
 */
package dev.dxilkit.tablegen.eval;
