package dev.dxilkit.optimizer.code;

/** What ties an instruction to its place, from the least to the most. All but a {@link #WRITE} may go when unused. */
public enum Effect {
  /** Arithmetic, which may run anywhere. */
  NONE,
  /** Its operands settle the result, but it is costly or unsafe where the source would not run it: a load of an SRV. */
  LOOKUP,
  /** It reads what can change: a variable, a UAV or a ray query. */
  READ,
  /** It takes differences across a quad, so it stays in its block. */
  QUAD,
  /** Each run has its own result: a wave op, a new variable or ray query, or {@code dx.break}. */
  UNIQUE,
  /** It changes something, makes threads wait or passes control. */
  WRITE
}
