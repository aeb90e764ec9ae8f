package dev.dxilkit.ir;

import java.util.Locale;

/** The types that have neither parts nor a size. */
public enum SimpleType implements Type {
  VOID, LABEL, METADATA, TOKEN;

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
