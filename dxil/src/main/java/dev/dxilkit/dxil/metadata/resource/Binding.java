package dev.dxilkit.dxil.metadata.resource;

import org.jspecify.annotations.Nullable;

/**
 * A run of registers. All three numbers are unsigned.
 *
 * @param size how many registers, or {@link #UNBOUNDED}
 */
public record Binding(ResourceClass resourceClass, int space, int lowerBound, int size) {
  /** The size, and the upper bound, of an array that runs to the end of its space. */
  public static final int UNBOUNDED = -1;

  /** The last register, or {@link #UNBOUNDED}. */
  public int upperBound() {
    return size == UNBOUNDED ? UNBOUNDED : lowerBound + size - 1;
  }

  // Written out, since a record's own are slow to link, and every handle is looked up by its binding.
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Binding that && resourceClass == that.resourceClass && space == that.space
        && lowerBound == that.lowerBound && size == that.size;
  }

  @Override
  public int hashCode() {
    return ((space * 8191 + lowerBound) * 31 + size) * 4 + resourceClass.ordinal();
  }

  /** As in HLSL: {@code u3}, {@code t0..t7, space2} or {@code t4.., space1}. */
  @Override
  public String toString() {
    char letter = resourceClass.registerLetter();
    StringBuilder text = new StringBuilder().append(letter).append(Integer.toUnsignedString(lowerBound));
    if (size != 1) {
      text.append("..");
      if (size != UNBOUNDED) {
        text.append(letter).append(Integer.toUnsignedString(upperBound()));
      }
    }
    if (space != 0) {
      text.append(", space").append(Integer.toUnsignedString(space));
    }
    return text.toString();
  }
}
