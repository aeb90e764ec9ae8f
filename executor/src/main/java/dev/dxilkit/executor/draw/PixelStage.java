package dev.dxilkit.executor.draw;

import dev.dxilkit.dxil.flags.ShaderFlag;
import dev.dxilkit.dxil.metadata.resource.ComponentType;
import dev.dxilkit.dxil.metadata.signature.SemanticKind;
import dev.dxilkit.dxil.metadata.signature.SignatureElement;
import dev.dxilkit.dxil.op.DxilOp;
import dev.dxilkit.executor.dispatch.Job;
import dev.dxilkit.executor.dispatch.JobHost;
import dev.dxilkit.executor.machine.Fault;
import dev.dxilkit.executor.machine.Lanes;
import dev.dxilkit.executor.machine.Machine;
import dev.dxilkit.executor.machine.Port;
import dev.dxilkit.executor.machine.Program;
import dev.dxilkit.executor.machine.Semantics;
import dev.dxilkit.executor.math.Scalar;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;

/** Cuts triangles into quads of pixels, shades a batch of them at a time, and writes those that pass, in order. */
final class PixelStage extends JobHost {
  private static final int QUAD = 4;
  private static final int COORDINATE_BITS = 14;

  private final Frame frame;
  private final Vertices vertices;
  private final Varyings varyings;
  private final int[] clipDistances;
  private final Layout outputs;
  private final int[] colour = new int[4];
  private final Scalar colourType;
  private final int depth;
  private final int coverage;
  /** Whether depth is tested and written before the shader runs, as it asks. */
  private final boolean earlyDepth;
  /** Whether a hidden pixel need not run, since nothing could show that it did. */
  private final boolean skipsHidden;
  private final boolean ordered;
  private final Fragment[] fragments;
  private final boolean[] covered;
  private final int[] words;
  private int count;

  PixelStage(Job job, Frame frame, Vertices vertices, Varyings varyings) {
    super(job, Lanes.batch(job.program(), job.waveSize(), Math.ceilDiv(1024, job.waveSize()), job.waveSize()));
    this.frame = frame;
    this.vertices = vertices;
    this.varyings = varyings;
    clipDistances = vertices.layout().places(SemanticKind.CLIP_DISTANCE);
    outputs = new Layout(job.shader().entry().signatures().output());
    Arrays.setAll(colour, channel -> outputs.find("SV_Target0", channel));
    boolean integers = outputs.elements().stream()
        .anyMatch(element -> Semantics.name(element, 0).equals("SV_Target0") && !element.type().isFloat());
    colourType = integers ? Scalar.I32 : Scalar.F32;
    depth = outputs.elements().stream().filter(element -> element.kind().isDepth())
        .mapToInt(element -> outputs.place(element, 0, 0)).findFirst().orElse(-1);
    coverage = outputs.find("SV_Coverage", 0);
    earlyDepth = ShaderFlag.FORCE_EARLY_DEPTH_STENCIL.isIn(job.shader().metadata().flags());
    skipsHidden = earlyDepth || (depth < 0 && !job.hasEffects() && job.traced().isEmpty());
    ordered = job.program().has(Program.Trait.ORDERED_MEMORY);
    fragments = new Fragment[machine().lanes().count()];
    Arrays.setAll(fragments, lane -> new Fragment());
    covered = new boolean[fragments.length];
    words = new int[fragments.length * outputs.size()];
  }

  /** Draws what some triangles have in a band of rows, which starts at an even one. */
  void draw(List<Triangle> triangles, int top, int bottom) {
    for (Triangle triangle : triangles) {
      int right = Math.min(triangle.last(false), frame.width() - 1);
      for (int y = Math.max(triangle.first(true) & ~1, top); y <= Math.min(triangle.last(true), bottom - 1); y += 2) {
        for (int x = Math.max(triangle.first(false) & ~1, 0); x <= right; x += 2) {
          addQuad(triangle, x, y);
        }
      }
      if (ordered) {
        shade();
      }
    }
    shade();
  }

  private void addQuad(Triangle triangle, int left, int top) {
    boolean any = false;
    for (int i = 0; i < QUAD; i++) {
      int x = left + (i & 1);
      int y = top + (i >> 1);
      covered[count + i] = x < frame.width() && y < frame.height() && triangle.covers(x, y);
      any |= covered[count + i];
    }
    if (!any) {
      return;
    }
    any = false;
    for (int i = 0; i < QUAD; i++) {
      Fragment pixel = fragments[count + i];
      pixel.moveTo(triangle, left + (i & 1), top + (i >> 1));
      covered[count + i] = covered[count + i] && isVisible(pixel);
      any |= covered[count + i];
    }
    count += any ? QUAD : 0;
    if (count == fragments.length) {
      shade();
    }
  }

  private boolean isVisible(Fragment pixel) {
    Triangle.Point point = pixel.point();
    for (int place : clipDistances) {
      if (!(vertices.blend(pixel.triangle().primitive(), place, point.second, point.third) >= 0)) {
        return false;
      }
    }
    if (skipsHidden && !frame.isNearer(pixel.x(), pixel.y(), point.depth)) {
      return false;
    }
    if (earlyDepth) {
      frame.setDepth(pixel.x(), pixel.y(), point.depth);
    }
    return true;
  }

  private void shade() {
    if (count == 0) {
      return;
    }
    Machine machine = machine();
    machine.reset(null);
    for (int lane = 0; lane < count; lane++) {
      if (!covered[lane]) {
        machine.demote(lane);
      }
    }
    Arrays.fill(words, 0, count * outputs.size(), 0);
    execute(count);
    for (int lane = 0; lane < count; lane++) {
      if (!machine.isHelper(lane)) {
        merge(fragments[lane], lane * outputs.size());
      }
    }
    count = 0;
  }

  private void merge(Fragment pixel, int start) {
    double z = depth < 0 ? pixel.point().depth : Float.intBitsToFloat(words[start + depth]);
    if ((coverage >= 0 && (words[start + coverage] & 1) == 0)
        || !(earlyDepth || frame.isNearer(pixel.x(), pixel.y(), z))) {
      return;
    }
    if (!earlyDepth) {
      frame.setDepth(pixel.x(), pixel.y(), z);
    }
    for (int channel = 0; channel < colour.length; channel++) {
      if (colour[channel] >= 0) {
        frame.setColour(pixel.x(), pixel.y(), channel, colourType, words[start + colour[channel]]);
      }
    }
  }

  @Override
  public long read(int lane, Port port, int row, int column, int first, int second) {
    SignatureElement element = port.element();
    return switch (port.op()) {
      case LOAD_INPUT, EVAL_CENTROID, EVAL_SAMPLE_INDEX, EVAL_SNAPPED, ATTRIBUTE_AT_VERTEX ->
          varyings.read(fragments[lane], port, Objects.requireNonNull(element), row, column, first, second);
      case COVERAGE -> covered[lane] ? 1 : 0;
      case RENDER_TARGET_GET_SAMPLE_COUNT -> 1;
      case SAMPLE_INDEX, VIEW_ID, RENDER_TARGET_GET_SAMPLE_POSITION -> 0;
      case INNER_COVERAGE -> throw new Fault(lane, "reads SV_InnerCoverage, which needs conservative rasterization");
      default -> throw port.unavailable(lane);
    };
  }

  @Override
  public void write(int lane, Port port, int row, int column, int index, long bits) {
    if (port.op() != DxilOp.STORE_OUTPUT || !(port.element() instanceof SignatureElement element)) {
      throw port.unavailable(lane);
    }
    long value = element.type() == ComponentType.I16 ? port.type().signed(bits) : bits;
    words[lane * outputs.size() + outputs.place(element, row, column)] = Layout.toWord(port.type(), value);
  }

  @Override
  protected boolean isTraced(int lane, List<Integer> traced) {
    return covered[lane] && traced.size() == 2 && fragments[lane].x() == traced.get(0)
        && fragments[lane].y() == traced.get(1);
  }

  @Override
  public boolean hasGroups() {
    return false;
  }

  @Override
  public long thread(int lane) {
    Fragment pixel = fragments[lane];
    return ((long) pixel.triangle().primitive() << COORDINATE_BITS | pixel.y()) << COORDINATE_BITS | pixel.x();
  }

  @Override
  public String describeThread(long thread) {
    int mask = (1 << COORDINATE_BITS) - 1;
    String pixel = "pixel (" + (thread & mask) + ", " + ((thread >> COORDINATE_BITS) & mask) + ")";
    // The record of a race keeps only the low bits of a triangle's number.
    return vertices.triangles() > 1 << 15 ? pixel : pixel + " of triangle " + (thread >> (2 * COORDINATE_BITS));
  }
}
