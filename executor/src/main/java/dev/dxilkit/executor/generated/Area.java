package dev.dxilkit.executor.generated;

import dev.dxilkit.dxil.metadata.signature.SignatureElement;
import dev.dxilkit.executor.machine.Semantics;
import dev.dxilkit.executor.math.Noise;
import java.util.Arrays;

/** A resource, a signature element or a system value. Two shaders' areas are the same if their keys are. */
final class Area {
  private final long id;
  private final String name;
  private final String pattern;

  /**
   * In the pattern, {@code $x}, {@code $y}, {@code $z} and {@code $w} stand for a spot's numbers, {@code $c} for its
   * component's letter and {@code $a} for x and y as one address.
   */
  Area(String key, String name, String pattern) {
    long hash = 0;
    for (int i = 0; i < key.length(); i++) {
      hash = Noise.mix(hash, key.charAt(i));
    }
    id = hash;
    this.name = name;
    this.pattern = pattern;
  }

  Area(String name, String pattern) {
    this(name + pattern, name, pattern);
  }

  /** Returns an area for each row of a signature's element. */
  static Area[] ofRows(SignatureElement element, String pattern) {
    Area[] areas = new Area[element.rows()];
    Arrays.setAll(areas, row -> new Area(Semantics.name(element, row), pattern));
    return areas;
  }

  long id() {
    return id;
  }

  String describe(Spot spot) {
    return name + pattern.replace("$x", Integer.toString(spot.x())).replace("$y", Integer.toString(spot.y()))
        .replace("$z", Integer.toString(spot.z())).replace("$w", Integer.toString(spot.w()))
        .replace("$c", "xyzw".substring(spot.component() & 3, (spot.component() & 3) + 1))
        .replace("$a", Long.toString(spot.address()));
  }
}
