package dev.dxilkit.executor.draw;

import dev.dxilkit.diagnostics.DiagnosticException;
import dev.dxilkit.executor.math.Scalar;
import dev.dxilkit.executor.pipeline.Buffer;
import dev.dxilkit.executor.pipeline.Extent;
import dev.dxilkit.executor.resource.Contents;
import dev.dxilkit.executor.resource.Misuse;
import dev.dxilkit.executor.resource.Texels;
import java.util.Arrays;
import java.util.Objects;

/** The render target and its depths. Threads may share it, as long as each keeps to its own rows. */
final class Frame {
  private final Buffer target;
  private final Texels colours;
  private final int width;
  private final int height;
  private final float[] depths;

  Frame(Buffer target, Contents contents) {
    this.target = target;
    colours = contents.target(target);
    Extent extent = Objects.requireNonNull(target.extent());
    width = extent.width();
    height = extent.height();
    depths = new float[width * height];
    Arrays.fill(depths, 1);
  }

  int width() {
    return width;
  }

  int height() {
    return height;
  }

  boolean isNearer(int x, int y, double depth) {
    return clamp(depth) < depths[y * width + x];
  }

  void setDepth(int x, int y, double depth) {
    depths[y * width + x] = clamp(depth);
  }

  private static float clamp(double depth) {
    return depth > 0 ? (float) Math.min(depth, 1) : 0;
  }

  void setColour(int x, int y, int channel, Scalar type, int word) {
    try {
      colours.store((long) y * width + x, channel, type, Integer.toUnsignedLong(word));
    } catch (Misuse misuse) {
      throw new DiagnosticException("the render target '" + target.name() + "' " + misuse.getMessage());
    }
  }
}
