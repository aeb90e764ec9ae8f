package dev.dxilkit.dxil.metadata.resource;

import org.jspecify.annotations.Nullable;

/** The four sets of registers that resources are bound to. The ordinal is the number that DXIL stores. */
public enum ResourceClass {
  SRV('t'),
  UAV('u'),
  CBV('b'),
  SAMPLER('s');

  private static final ResourceClass[] ALL = values();

  private final char registerLetter;

  ResourceClass(char registerLetter) {
    this.registerLetter = registerLetter;
  }

  /** The class that DXIL stores as {@code code}, if there is one. */
  public static @Nullable ResourceClass of(int code) {
    return code >= 0 && code < ALL.length ? ALL[code] : null;
  }

  /** The letter of HLSL's {@code register(u0)}. */
  public char registerLetter() {
    return registerLetter;
  }
}
