package dev.dxilkit.executor.generated;

import dev.dxilkit.executor.math.Noise;
import dev.dxilkit.executor.memory.Words;
import org.jspecify.annotations.Nullable;

/** One scalar that a shader reads or writes. It is the same for two shaders with the same interface. */
public final class Spot {
  private final Area area;
  private final int x;
  private final int y;
  private final int z;
  private final int w;
  private final int component;
  private final long hash;

  Spot(Area area, int x, int y, int z, int w, int component) {
    this.area = area;
    this.x = x;
    this.y = y;
    this.z = z;
    this.w = w;
    this.component = component;
    hash = Noise.mix(Noise.mix(area.id() + component, Words.join(x, y)), Words.join(z, w));
  }

  Spot(Area area, int x, int component) {
    this(area, x, 0, 0, 0, component);
  }

  static Spot atAddress(Area area, long address) {
    return new Spot(area, (int) address, (int) (address >>> Integer.SIZE), 0, 0, 0);
  }

  Area area() {
    return area;
  }

  int x() {
    return x;
  }

  int y() {
    return y;
  }

  int z() {
    return z;
  }

  int w() {
    return w;
  }

  int component() {
    return component;
  }

  long address() {
    return Words.join(x, y);
  }

  long hash() {
    return hash;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Spot that && hash == that.hash && x == that.x && y == that.y && z == that.z && w == that.w;
  }

  @Override
  public int hashCode() {
    return (int) hash;
  }

  @Override
  public String toString() {
    return area.describe(this);
  }
}
