package dev.dxilkit.hlsl.model;

import java.util.LinkedHashSet;
import java.util.Set;

/** What a function's body or a global's initializer reaches directly, in the order of the text. */
public final class Uses {
  private final Set<Variable> globals = new LinkedHashSet<>(4);
  private final Set<Variable> written = new LinkedHashSet<>(2);
  private final Set<FunctionDecl> calls = new LinkedHashSet<>(4);

  /** The variables that are not local. */
  public Set<Variable> globals() {
    return globals;
  }

  /** Those of the {@link #globals} that may be changed. */
  public Set<Variable> written() {
    return written;
  }

  public Set<FunctionDecl> calls() {
    return calls;
  }
}
