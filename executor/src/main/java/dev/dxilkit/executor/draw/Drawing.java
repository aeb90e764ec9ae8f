package dev.dxilkit.executor.draw;

import dev.dxilkit.diagnostics.DiagnosticException;
import dev.dxilkit.executor.dispatch.Job;
import dev.dxilkit.executor.pipeline.Draw;
import dev.dxilkit.executor.resource.Contents;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * One draw. The screen is cut into bands of rows, which are the same on every machine. They are drawn on all cores if
 * the pixel shader has no effect but its outputs, and else one after the other.
 */
public final class Drawing {
  private static final int BAND_ROWS = 16;

  private final Job pixelJob;
  private final Frame frame;
  private final Vertices vertices;
  private final Varyings varyings;
  private final List<List<Triangle>> bands = new ArrayList<>();
  private final AtomicInteger next = new AtomicInteger();
  private final @Nullable DiagnosticException[] failures;

  private Drawing(Job vertexJob, Job pixelJob, Draw draw, Contents contents) {
    this.pixelJob = pixelJob;
    vertices = new VertexStage(vertexJob, draw, contents).run();
    varyings = new Varyings(vertices, pixelJob.shader().entry().signatures().input());
    frame = new Frame(draw.target(), contents);
    failures = new DiagnosticException[Math.ceilDiv(frame.height(), BAND_ROWS)];
    while (bands.size() < failures.length) {
      bands.add(new ArrayList<>());
    }
  }

  /**
   * Draws into the contents of the render target.
   *
   * @throws DiagnosticException if the stages do not fit, or a vertex or a pixel goes wrong
   */
  public static void run(Job vertexJob, Job pixelJob, Draw draw, Contents contents) {
    new Drawing(vertexJob, pixelJob, draw, contents).run();
  }

  private void run() {
    Clipper clipper = new Clipper(vertices, frame.width(), frame.height());
    for (int triangle = 0; triangle < vertices.triangles(); triangle++) {
      clipper.clip(triangle, this::sort);
    }
    boolean alone = pixelJob.hasEffects() || !pixelJob.traced().isEmpty();
    int workers = alone ? 1 : Math.min(bands.size(), Runtime.getRuntime().availableProcessors());
    IntStream.range(0, workers).parallel().forEach(worker -> work());
    for (DiagnosticException failure : failures) {
      if (failure != null) {
        throw failure;
      }
    }
  }

  private void sort(Triangle triangle) {
    int last = Math.min(Math.floorDiv(triangle.last(true), BAND_ROWS), bands.size() - 1);
    for (int band = Math.max(0, triangle.first(true) / BAND_ROWS); band <= last; band++) {
      bands.get(band).add(triangle);
    }
  }

  /** Bands are taken in order, so all before a failed one are finished, and the first failure is always the same. */
  private void work() {
    PixelStage stage = null;
    for (int band = next.getAndIncrement(); band < bands.size(); band = next.getAndIncrement()) {
      try {
        stage = stage == null ? new PixelStage(pixelJob, frame, vertices, varyings) : stage;
        stage.draw(bands.get(band), band * BAND_ROWS, Math.min(frame.height(), (band + 1) * BAND_ROWS));
      } catch (DiagnosticException failure) {
        failures[band] = failure;
        next.set(bands.size());
        return;
      }
    }
  }
}
