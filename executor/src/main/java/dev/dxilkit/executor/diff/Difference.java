package dev.dxilkit.executor.diff;

import java.util.List;

/**
 * An output that two shaders give different values.
 *
 * @param output its name, such as {@code SV_Target0.y of lane 0}
 * @param first its value in the first shader
 * @param second its value in the second
 * @param inputs what causes it; all other inputs are zero
 */
public record Difference(String output, String first, String second, List<Input> inputs) {
  /** Copies the list. */
  public Difference {
    inputs = List.copyOf(inputs);
  }

  /** One word that the shaders read. */
  public record Input(String name, String value) {}
}
