package dev.dxilkit.executor.machine;

/** What an access does to memory. */
public enum AccessKind {
  LOAD, STORE, ATOMIC
}
