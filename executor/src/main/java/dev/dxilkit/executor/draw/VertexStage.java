package dev.dxilkit.executor.draw;

import dev.dxilkit.diagnostics.DiagnosticException;
import dev.dxilkit.dxil.metadata.signature.SemanticKind;
import dev.dxilkit.dxil.metadata.signature.SignatureElement;
import dev.dxilkit.dxil.op.DxilOp;
import dev.dxilkit.executor.dispatch.Job;
import dev.dxilkit.executor.dispatch.JobHost;
import dev.dxilkit.executor.machine.Fault;
import dev.dxilkit.executor.machine.Lanes;
import dev.dxilkit.executor.machine.Port;
import dev.dxilkit.executor.machine.Semantics;
import dev.dxilkit.executor.pipeline.Buffer;
import dev.dxilkit.executor.pipeline.Draw;
import dev.dxilkit.executor.resource.Contents;
import dev.dxilkit.executor.resource.Misuse;
import dev.dxilkit.executor.resource.Texels;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Runs the vertex shader once for each vertex that a draw uses. */
final class VertexStage extends JobHost {
  private static final int MOST_WORDS = 1 << 27;

  private final Layout inputs;
  private final Layout outputs;
  /** For each place of the inputs, the attribute of all vertices. */
  private final @Nullable Texels[] attributes;
  /** The vertices that are used, in order. */
  private final int[] ids;
  private final int[] corners;
  private final int[] words;
  private int first;

  VertexStage(Job job, Draw draw, Contents contents) {
    super(job, Lanes.batch(job.program(), job.waveSize(), Math.ceilDiv(draw.count(), job.waveSize()), job.waveSize()));
    inputs = new Layout(job.shader().entry().signatures().input());
    outputs = new Layout(job.shader().entry().signatures().output());
    Buffer indices = draw.indices() instanceof Buffer given ? contents.current(given) : null;
    int[] wanted = new int[draw.count()];
    Arrays.setAll(wanted, corner -> indices == null ? corner : (int) indices.bits(0, corner));
    ids = Arrays.stream(wanted).sorted().distinct().toArray();
    corners = Arrays.stream(wanted).map(id -> Arrays.binarySearch(ids, id)).toArray();
    if ((long) ids.length * outputs.size() > MOST_WORDS) {
      throw new DiagnosticException("the vertices of a draw have at most " + MOST_WORDS + " output components in all");
    }
    words = new int[ids.length * outputs.size()];
    attributes = new Texels[inputs.size()];
    for (SignatureElement element : inputs.elements()) {
      for (int row = 0; row < element.rows() && !isGenerated(element); row++) {
        int start = inputs.place(element, row, 0);
        Arrays.fill(attributes, start, start + element.columns(),
            attribute(draw, contents, Semantics.name(element, row)));
      }
    }
  }

  private static boolean isGenerated(SignatureElement element) {
    return element.kind() == SemanticKind.VERTEX_ID || element.kind() == SemanticKind.INSTANCE_ID;
  }

  /** Picks one attribute out of every vertex, as the elements of a typed buffer. */
  private static Texels attribute(Draw draw, Contents contents, String semantic) {
    for (Draw.Attribute attribute : draw.attributes()) {
      if (draw.vertices() instanceof Buffer vertices
          && (semantic.equalsIgnoreCase(attribute.name()) || semantic.equalsIgnoreCase(attribute.name() + "0"))) {
        int stride = Draw.stride(vertices, draw.attributes());
        byte[] all = contents.current(vertices).bytes();
        byte[] own = new byte[vertices.size() / stride * attribute.size()];
        for (int i = 0; i < vertices.size() / stride; i++) {
          System.arraycopy(all, i * stride + attribute.offset(), own, i * attribute.size(), attribute.size());
        }
        return Texels.of(Buffer.ofBytes(semantic, attribute.format(), own).withChannels(attribute.channels()));
      }
    }
    throw new DiagnosticException("the vertex shader takes " + semantic + ", which is none of the VertexAttributes");
  }

  Vertices run() {
    int batch = machine().lanes().count();
    for (first = 0; first < ids.length; first += batch) {
      machine().reset(null);
      execute(Math.min(batch, ids.length - first));
    }
    return new Vertices(outputs, words, corners);
  }

  @Override
  public long read(int lane, Port port, int row, int column, int vertex, int unused) {
    SignatureElement element = port.element();
    if (element == null) {
      return switch (port.op()) {
        case VIEW_ID, START_VERTEX_LOCATION, START_INSTANCE_LOCATION -> 0;
        default -> throw port.unavailable(lane);
      };
    }
    if (port.op() != DxilOp.LOAD_INPUT) {
      throw port.unavailable(lane);
    }
    long id = Integer.toUnsignedLong(ids[first + lane]);
    Texels attribute = attributes[inputs.place(element, row, column)];
    if (attribute == null) {
      return element.kind() == SemanticKind.VERTEX_ID ? id : 0;
    }
    try {
      return attribute.load(id, column, port.type());
    } catch (Misuse misuse) {
      throw new Fault(lane, "reads " + Semantics.name(element, row) + ", which " + misuse.getMessage());
    }
  }

  @Override
  public void write(int lane, Port port, int row, int column, int index, long bits) {
    if (port.op() != DxilOp.STORE_OUTPUT || !(port.element() instanceof SignatureElement element)) {
      throw port.unavailable(lane);
    }
    words[(first + lane) * outputs.size() + outputs.place(element, row, column)] = Layout.toWord(port.type(), bits);
  }

  @Override
  protected boolean isTraced(int lane, List<Integer> traced) {
    return traced.size() == 1 && ids[first + lane] == traced.getFirst();
  }

  @Override
  public boolean hasGroups() {
    return false;
  }

  @Override
  public long thread(int lane) {
    return Integer.toUnsignedLong(ids[first + lane]);
  }

  @Override
  public String describeThread(long thread) {
    return "vertex " + thread;
  }
}
