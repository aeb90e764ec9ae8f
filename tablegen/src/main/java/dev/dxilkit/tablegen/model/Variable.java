package dev.dxilkit.tablegen.model;

import org.jspecify.annotations.Nullable;

/** A reference to a field, a template argument or an iteration variable. */
public final class Variable extends Node {
  public final Symbol name;

  /** {@code maskBit} tells which kind of variable this is: see {@link Mask}. */
  public Variable(Symbol name, Type type, long maskBit) {
    super(type, maskBit | Mask.SYMBOLIC);
    this.name = name;
    name.addMask(maskBit);
  }

  @Override
  public void print(TextBuffer out) {
    out.append(name.text);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Variable variable && name == variable.name && type.same(variable.type);
  }

  @Override
  public int hashCode() {
    return name.id;
  }
}
