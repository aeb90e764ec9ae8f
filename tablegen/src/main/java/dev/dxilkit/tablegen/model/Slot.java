package dev.dxilkit.tablegen.model;

import dev.dxilkit.diagnostics.Place;

/**
 * The declaration of a field.
 *
 * @param loose whether it was declared with {@code field}, and so may stay unresolved
 */
public record Slot(Symbol name, Type type, boolean loose, Place place) {
  /** Whether the two declarations are spelled the same, wherever they are. */
  public boolean readsLike(Slot other) {
    return name == other.name && loose == other.loose && type.same(other.type);
  }
}
