package dev.dxilkit.executor.yaml;

import dev.dxilkit.diagnostics.DiagnosticException;
import dev.dxilkit.diagnostics.Source;
import dev.dxilkit.executor.pipeline.AccelerationStructure;
import dev.dxilkit.executor.pipeline.Binding;
import dev.dxilkit.executor.pipeline.BindingKind;
import dev.dxilkit.executor.pipeline.Buffer;
import dev.dxilkit.executor.pipeline.Expectation;
import dev.dxilkit.executor.pipeline.Pipeline;
import dev.dxilkit.executor.pipeline.Resource;
import dev.dxilkit.executor.pipeline.Rule;
import dev.dxilkit.executor.pipeline.Sampler;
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
  private final BufferReader bufferReader = new BufferReader();
  private final Allowance descriptors = new Allowance(Allowance.HEAP_ENTRIES, "bound registers and heap entries");
  private Map<String, AccelerationStructure> scenes = Map.of();

  /** The entry being read, which is blamed when the model refuses it. */
  private Node current;

  private PipelineReader(Node root) {
    current = root;
  }

  /**
   * Reads the pipeline in a file.
   *
   * @throws DiagnosticException if the file cannot be read or is no compute pipeline
   */
  public static Pipeline read(Path file) {
    return read(Source.read(file));
  }

  /**
   * Reads the pipeline in a text.
   *
   * @throws DiagnosticException if it is no compute pipeline
   */
  public static Pipeline read(Source source) {
    Node root = new Document(source).parse();
    PipelineReader reader = new PipelineReader(root);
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
      shader(shader);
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
        binding(resource);
      }
    }
    Node settings = root.find("RuntimeSettings");
    Node direct = settings == null ? null : settings.allow("DirectX").find("DirectX");
    if (direct != null) {
      rootParameters(direct.allow("RootParameters").list("RootParameters"));
    }
    Node dispatch = root.find("DispatchParameters");
    Node groups = dispatch == null ? null : dispatch.allow("DispatchGroupCount").find("DispatchGroupCount");
    if (groups != null) {
      groups(groups);
    }
    for (Node result : root.list("Results")) {
      result(result);
    }
    return builder.build();
  }

  private void shader(Node node) {
    node.allow("Stage", "Entry", "SpecializationConstants", "DispatchSize");
    Node stage = node.get("Stage");
    if (!stage.text().equals("Compute")) {
      throw stage.error("only the Compute stage can be run, not '" + stage.text() + "'");
    }
    builder.entry(node.get("Entry").text());
    // Older files of the test suite give the size of the dispatch here.
    Node size = node.find("DispatchSize");
    if (size != null) {
      groups(size);
    }
  }

  private void groups(Node node) {
    List<Node> counts = node.items();
    if (counts.size() != 3) {
      throw node.error("expected three numbers of groups here, for x, y and z");
    }
    int max = Pipeline.MAX_GROUPS;
    builder.groups(counts.get(0).count(max), counts.get(1).count(max), counts.get(2).count(max));
  }

  private void buffer(Node node) {
    current = node;
    Buffer buffer = bufferReader.read(node);
    node.get("Name").declare("buffer", buffers, buffer);
    builder.buffer(buffer);
  }

  private void sampler(Node node) {
    node.allow("Name", "Kind", "MinFilter", "MagFilter", "Address", "MinLOD", "MaxLOD", "MipLODBias", "ComparisonOp");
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
        Sampler.Filter.NEAREST, Sampler.Reduction.AVERAGE);
    Sampler.Address address = node.constant("Address", Sampler.Address.values(), Sampler.Address.CLAMP);
    Sampler.Levels levels = new Sampler.Levels((float) node.real("MipLODBias", 0), (float) node.real("MinLOD", 0),
        (float) node.real("MaxLOD", Float.MAX_VALUE));
    Node name = node.get("Name");
    name.declare("sampler", samplers,
        new Sampler(name.text(), filtering, address, address, address, Sampler.Border.TRANSPARENT_BLACK, levels,
            comparison));
  }

  private void binding(Node node) {
    current = node;
    node.allow("Name", "Kind", "HasCounter", "TilesMapped", "IsReserved", "DirectXBinding", "HeapIndex");
    Node register = node.find("DirectXBinding");
    Node heapIndex = node.find("HeapIndex");
    if (register != null && heapIndex == null) {
      register.allow("Register", "Space");
      bind(node, new Binding.Register(register.get("Register").unsigned(), register.get("Space").unsigned()));
    } else if (register == null && heapIndex != null) {
      bind(node, new Binding.HeapEntry(heapIndex.unsigned()));
    } else {
      throw node.error("a resource has either a DirectXBinding or a HeapIndex");
    }
  }

  private void bind(Node node, Binding.Slot slot) {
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
    builder.bind(new Binding(kind, resource, slot, node.flag("HasCounter", false), mappedBytes));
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
        bind(node.get("Resource").allow("Name", "Kind"), new Binding.RootParameter(i));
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
