package dev.dxilkit.hlsl.model;

import java.util.Locale;

/** The types that have no parts and are no numbers. */
public enum PlainType implements HlslType {
  VOID,
  STRING,
  /** Of whatever already had an error. It fits every use, so that one mistake gives one message. */
  INVALID;

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
