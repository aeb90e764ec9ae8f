package dev.dxilkit.executor.yaml;

import dev.dxilkit.diagnostics.DiagnosticException;
import dev.dxilkit.diagnostics.InputFiles;
import dev.dxilkit.diagnostics.Source;
import dev.dxilkit.executor.pipeline.AccelerationStructure;
import dev.dxilkit.executor.pipeline.Binding;
import dev.dxilkit.executor.pipeline.BindingKind;
import dev.dxilkit.executor.pipeline.Buffer;
import dev.dxilkit.executor.pipeline.Expectation;
import dev.dxilkit.executor.pipeline.Pass;
import dev.dxilkit.executor.pipeline.Pipeline;
import dev.dxilkit.executor.pipeline.Resource;
import dev.dxilkit.executor.pipeline.Rule;
import dev.dxilkit.executor.pipeline.Sampler;
import dev.dxilkit.spec.table.Stage;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Reads a pipeline file. */
public final class PipelineReader {
  private static final int TILE_BYTES = 1 << 16;

  private final Pipeline.Builder builder = Pipeline.builder();
  private final Map<String, Buffer> buffers = new HashMap<>();
  private final Map<String, Sampler> samplers = new HashMap<>();
  private final BufferReader bufferReader;
  private final Allowance descriptors = new Allowance(Allowance.HEAP_ENTRIES, "bound registers and heap entries");
  private Map<String, AccelerationStructure> scenes = Map.of();

  /** The entry being read, which is blamed when the model refuses it. */
  private Node current;

  /** Reads the files that a pipeline names. */
  @FunctionalInterface
  public interface DataFiles {
    /**
     * Returns the bytes of a file, whose path is as the pipeline spells it.
     *
     * @throws DiagnosticException if it cannot be read
     */
    byte[] read(Path file);
  }

  private PipelineReader(Node root, DataFiles files) {
    bufferReader = new BufferReader(files);
    current = root;
  }

  /**
   * Reads the pipeline in a file, and the files that it names, from its folder.
   *
   * @throws DiagnosticException if a file cannot be read or is no pipeline
   */
  public static Pipeline read(Path file) {
    return read(Source.read(file), data -> InputFiles.read(file.resolveSibling(data)));
  }

  /**
   * Reads the pipeline in a text.
   *
   * @throws DiagnosticException if it is no pipeline, or names a file
   */
  public static Pipeline read(Source source) {
    return read(source, data -> {
      throw new DiagnosticException("a pipeline that is read from a text has no files");
    });
  }

  /**
   * Reads the pipeline in a text, and the files that it names.
   *
   * @throws DiagnosticException if it is no pipeline
   */
  public static Pipeline read(Source source, DataFiles files) {
    Node root = new Document(source).parse();
    PipelineReader reader = new PipelineReader(root, files);
    try {
      return reader.pipeline(root);
    } catch (IllegalArgumentException e) {
      throw reader.current.error(String.valueOf(e.getMessage()));
    }
  }

  private Pipeline pipeline(Node root) {
    root.allow("Shaders", "RuntimeSettings", "Buffers", "Samplers", "Results", "DescriptorSets", "DispatchParameters",
        "AccelerationStructures", "Bindings", "PushConstants", "RayTracingPipelineConfig", "HitGroups",
        "ShaderBindingTable");
    for (Node shader : root.list("Shaders")) {
      stage(shader);
    }
    for (Node buffer : root.get("Buffers").items()) {
      buffer(buffer);
    }
    for (Node sampler : root.list("Samplers")) {
      sampler(sampler);
    }
    Node structures = root.find("AccelerationStructures");
    if (structures != null) {
      current = structures;
      scenes = new SceneReader(buffers).read(structures);
    }
    for (Node set : root.get("DescriptorSets").items()) {
      for (Node resource : set.allow("Resources").get("Resources").items()) {
        builder.bind(binding(resource));
      }
    }
    Node settings = root.find("RuntimeSettings");
    Node direct = settings == null ? null : settings.allow("DirectX").find("DirectX");
    if (direct != null) {
      rootParameters(direct.allow("RootParameters").list("RootParameters"));
    }
    for (Node result : root.list("Results")) {
      result(result);
    }
    passes(root);
    current = root.find("Shaders") instanceof Node shaders ? shaders : root;
    return builder.build();
  }

  private void passes(Node root) {
    Node dispatch = root.find("DispatchParameters");
    Node size =
        dispatch == null ? null : dispatch.allow("DispatchGroupCount", "VertexCount").find("DispatchGroupCount");
    List<Integer> groups = size == null ? List.of(1, 1, 1) : groups(size);
    builder.groups(groups.get(0), groups.get(1), groups.get(2));
    List<Node> shaders = root.list("Shaders");
    for (Node shader : shaders) {
      // Older files of the test suite give the size of their one dispatch here.
      Node own = size != null && shaders.size() == 1 ? null : shader.find("DispatchSize");
      List<Binding> bindings = shader.list("Resources").stream().map(this::binding).toList();
      current = shader;
      builder.pass(new Pass(stage(shader), shader.get("Entry").text(), own == null ? groups : groups(own), bindings));
    }
    if (root.find("Bindings") instanceof Node drawn && drawn.find("RenderTarget") != null
        && (shaders.isEmpty() || stage(shaders.getLast()) != Stage.COMPUTE)) {
      current = drawn;
      builder.draw(DrawReader.read(drawn, dispatch == null ? null : dispatch.find("VertexCount"), buffers));
    }
  }

  private static Stage stage(Node shader) {
    Node stage = shader.allow("Stage", "Entry", "SpecializationConstants", "DispatchSize", "Resources").get("Stage");
    return switch (stage.text()) {
      case "Compute" -> Stage.COMPUTE;
      case "Vertex" -> Stage.VERTEX;
      case "Pixel" -> Stage.PIXEL;
      default -> throw stage.error("only the Compute, Vertex and Pixel stages can be run, not '" + stage.text() + "'");
    };
  }

  private static List<Integer> groups(Node node) {
    if (node.items().size() != 3) {
      throw node.error("expected three numbers of groups here, for x, y and z");
    }
    return node.items().stream().map(count -> count.count(Pipeline.MAX_GROUPS)).toList();
  }

  private void buffer(Node node) {
    current = node;
    Buffer buffer = bufferReader.read(node);
    node.get("Name").declare("buffer", buffers, buffer);
    builder.buffer(buffer);
  }

  private void sampler(Node node) {
    node.allow("Name", "Kind", "MinFilter", "MagFilter", "MipFilter", "Address", "MinLOD", "MaxLOD", "MipLODBias",
        "ComparisonOp");
    Sampler.Comparison comparison = node.constant("ComparisonOp", Sampler.Comparison.values(),
        Sampler.Comparison.NEVER);
    Node kind = node.find("Kind");
    boolean compares = kind != null && !kind.oneOf("kind", "Sampler", "SamplerComparison").equals("Sampler");
    if (compares == (comparison == Sampler.Comparison.NEVER)) {
      throw node.error("Kind: SamplerComparison and a ComparisonOp other than Never go together");
    }
    Sampler.Filtering filtering = new Sampler.Filtering(
        node.constant("MinFilter", Sampler.Filter.values(), Sampler.Filter.LINEAR),
        node.constant("MagFilter", Sampler.Filter.values(), Sampler.Filter.LINEAR),
        node.constant("MipFilter", Sampler.Filter.values(), Sampler.Filter.NEAREST), Sampler.Reduction.AVERAGE);
    Sampler.Address address = node.constant("Address", Sampler.Address.values(), Sampler.Address.CLAMP);
    Sampler.Levels levels = new Sampler.Levels((float) node.real("MipLODBias", 0), (float) node.real("MinLOD", 0),
        (float) node.real("MaxLOD", Float.MAX_VALUE));
    Node name = node.get("Name");
    name.declare("sampler", samplers,
        new Sampler(name.text(), filtering, address, address, address, Sampler.Border.TRANSPARENT_BLACK, levels,
            comparison));
  }

  private Binding binding(Node node) {
    current = node;
    node.allow("Name", "Kind", "HasCounter", "TilesMapped", "IsReserved", "DirectXBinding", "HeapIndex");
    Node register = node.find("DirectXBinding");
    Node heapIndex = node.find("HeapIndex");
    if (register != null && heapIndex == null) {
      register.allow("Register", "Space");
      return binding(node,
          new Binding.Register(register.get("Register").unsigned(), register.get("Space").unsigned()));
    }
    if (register == null && heapIndex != null) {
      return binding(node, new Binding.HeapEntry(heapIndex.unsigned()));
    }
    throw node.error("a resource has either a DirectXBinding or a HeapIndex");
  }

  private Binding binding(Node node, Binding.Slot slot) {
    BindingKind kind = node.get("Kind").constant("resource kind", BindingKind.values());
    Node name = node.get("Name");
    Resource resource = switch (kind) {
      case SAMPLER -> name.lookUp("sampler", samplers);
      case ACCELERATION_STRUCTURE -> name.lookUp("TLAS", scenes);
      default -> name.lookUp("buffer", buffers);
    };
    descriptors.spend(node, resource.arraySize());
    Node tiles = node.find("TilesMapped");
    if (tiles != null && !node.flag("IsReserved", false)) {
      throw tiles.error("TilesMapped needs IsReserved: true");
    }
    // The test suite maps the whole of a reserved texture.
    int mappedBytes = tiles == null || kind.isTexture()
        ? Buffer.MAX_BYTES
        : tiles.count(Buffer.MAX_BYTES / TILE_BYTES) * TILE_BYTES;
    return new Binding(kind, resource, slot, node.flag("HasCounter", false), mappedBytes);
  }

  private void rootParameters(List<Node> parameters) {
    for (int i = 0; i < parameters.size(); i++) {
      Node node = parameters.get(i).allow("Kind", "Name", "Resource");
      current = node;
      String kind = node.get("Kind").oneOf("root parameter", "Constant", "RootDescriptor", "DescriptorTable");
      if (kind.equals("Constant")) {
        Buffer values = node.get("Name").lookUp("buffer", buffers);
        builder.bind(new Binding(BindingKind.CONSTANT_BUFFER, values, new Binding.RootParameter(i)));
      } else if (kind.equals("RootDescriptor")) {
        builder.bind(binding(node.get("Resource").allow("Name", "Kind"), new Binding.RootParameter(i)));
      }
    }
  }

  private void result(Node node) {
    current = node;
    node.allow("Result", "Rule", "Actual", "Expected", "ULPT", "Epsilon", "DenormMode", "ZeroTolerance");
    Node mode = node.find("DenormMode");
    boolean mayFlush = mode == null || mode.oneOf("DenormMode", "Any", "FTZ", "Preserve").equals("Any");
    Rule rule = switch (node.get("Rule").oneOf("rule", "BufferExact", "BufferFloatULP", "BufferFloatEpsilon")) {
      case "BufferFloatULP" -> new Rule.Ulp(Integer.toUnsignedLong(node.get("ULPT").unsigned()),
          node.real("ZeroTolerance", 0), mayFlush);
      case "BufferFloatEpsilon" -> new Rule.Epsilon(node.get("Epsilon").real(), mayFlush);
      default -> new Rule.Exact();
    };
    builder.expect(new Expectation(node.get("Result").text(), rule, node.get("Actual").lookUp("buffer", buffers).name(),
        node.get("Expected").lookUp("buffer", buffers).name(), node.place()));
  }
}
