package dev.dxilkit.dxil.metadata.resource;

/**
 * What only a UAV can be. Other resources have {@link #NONE}.
 *
 * @param usedByAtomic64 whether the shader applies a 64-bit atomic op to it
 */
public record UavOptions(boolean globallyCoherent, boolean reorderCoherent, boolean hasCounter,
    boolean rasterizerOrdered, boolean usedByAtomic64) {
  /** No option set. */
  public static final UavOptions NONE = new UavOptions(false, false, false, false, false);
}
