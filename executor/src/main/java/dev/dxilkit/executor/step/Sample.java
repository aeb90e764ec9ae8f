package dev.dxilkit.executor.step;

import dev.dxilkit.executor.machine.Cell;
import dev.dxilkit.executor.machine.Machine;
import dev.dxilkit.executor.math.Scalar;
import dev.dxilkit.executor.pipeline.Extent;
import dev.dxilkit.executor.pipeline.Sampler;
import dev.dxilkit.executor.resource.Descriptor;
import dev.dxilkit.executor.resource.Sampling;
import dev.dxilkit.executor.resource.View;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Samples a texture, gathers from it, or gives its level of detail.
 *
 * @param reference the value that a comparing sample tests, or null
 * @param channel the channel to gather
 */
public record Sample(Kind kind, Scalar type, Source source, Detail detail, @Nullable Cell reference, Cell channel,
    List<Cell> results) implements LaneStep {

  /** What the results are. */
  public enum Kind {
    FILTERED, GATHERED, RAW_TEXELS, LEVEL, CLAMPED_LEVEL
  }

  /** The texture, the sampler, the coordinates and the offsets in texels. */
  public record Source(Cell texture, Cell sampler, Cell u, Cell v, Cell offsetX, Cell offsetY) {}

  /**
   * How the level of detail is found.
   *
   * @param gradients du/dx, dv/dx, du/dy and dv/dy, or nothing to start from level 0
   * @param bias what is added to that
   * @param least the level that it must not fall below
   */
  public record Detail(List<Cell> gradients, Cell bias, Cell least) {}

  @Override
  public void run(Machine machine, int lane) {
    View view = machine.descriptor(source.texture(), lane, View.class);
    Sampler sampler = machine.descriptor(source.sampler(), lane, Descriptor.Filter.class).sampler();
    Extent extent = Site.extent(machine, source.texture(), lane, view);
    Sampling sampling = new Sampling(view, extent, sampler, type, reference != null);
    Sampling.Position at = new Sampling.Position(machine.getFloat(source.u(), lane), machine.getFloat(source.v(), lane),
        machine.getInt(source.offsetX(), lane), machine.getInt(source.offsetY(), lane),
        reference == null ? 0 : machine.getFloat(reference, lane));
    double level = level(machine, lane, sampling);
    double clamped = sampling.clamped(level, machine.getFloat(detail.least(), lane));
    for (int i = 0; i < results.size(); i++) {
      machine.set(results.get(i), lane, switch (kind) {
        case FILTERED -> sampling.sample(at, clamped, reference == null ? i : 0);
        case GATHERED -> sampling.gather(at, i, machine.getInt(channel, lane) & 3);
        case RAW_TEXELS -> sampling.gatherRaw(at, i);
        case LEVEL -> type.encode(level);
        case CLAMPED_LEVEL -> type.encode(sampling.existing(clamped));
      });
    }
  }

  private double level(Machine machine, int lane, Sampling sampling) {
    List<Cell> gradients = detail.gradients();
    double level = gradients.isEmpty()
        ? 0
        : sampling.levelOfDetail(machine.getFloat(gradients.get(0), lane), machine.getFloat(gradients.get(1), lane),
            machine.getFloat(gradients.get(2), lane), machine.getFloat(gradients.get(3), lane));
    return sampling.biased(level + machine.getFloat(detail.bias(), lane));
  }
}
