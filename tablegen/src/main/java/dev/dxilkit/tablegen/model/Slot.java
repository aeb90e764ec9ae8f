package dev.dxilkit.tablegen.model;

import dev.dxilkit.diagnostics.Place;

/**
 * The declaration of a field.
 *
 * @param loose whether it was declared with {@code field}, and so may stay unresolved
 */
public record Slot(Symbol name, Type type, boolean loose, Place place) {}
