package dev.dxilkit.tablegen.eval;

import dev.dxilkit.diagnostics.Place;
import dev.dxilkit.tablegen.model.Node;
import dev.dxilkit.tablegen.model.Symbol;
import org.jspecify.annotations.Nullable;

/**
 * An assignment to a field.
 *
 * @param bits the positions that it sets, for the lowest bit of the value first, or null for the whole field
 */
public record Let(Symbol name, Mode mode, int @Nullable [] bits, Node value, Place place) {
  /** What becomes of the field's old value. */
  public enum Mode {
    REPLACE,
    APPEND,
    PREPEND
  }
}
