package dev.dxilkit.spec.table;

import java.util.List;

/** One entry of a property that changes with the DXIL version: the values that hold from {@code since}. */
public record Versioned<T>(DxilVersion since, List<T> values) {
  public Versioned {
    values = List.copyOf(values);
  }
}
