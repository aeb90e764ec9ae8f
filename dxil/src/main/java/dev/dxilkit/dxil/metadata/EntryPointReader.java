package dev.dxilkit.dxil.metadata;

import dev.dxilkit.dxil.metadata.stage.Extent;
import dev.dxilkit.dxil.metadata.stage.InputPrimitive;
import dev.dxilkit.dxil.metadata.stage.MeshTopology;
import dev.dxilkit.dxil.metadata.stage.PrimitiveTopology;
import dev.dxilkit.dxil.metadata.stage.StageState;
import dev.dxilkit.dxil.metadata.stage.TessellatorDomain;
import dev.dxilkit.dxil.metadata.stage.TessellatorOutput;
import dev.dxilkit.dxil.metadata.stage.TessellatorPartitioning;
import dev.dxilkit.dxil.metadata.stage.WaveSize;
import dev.dxilkit.dxil.metadata.stage.Workgroup;
import dev.dxilkit.dxil.metadata.tuple.Tuple;
import dev.dxilkit.ir.ByteStrings;
import dev.dxilkit.ir.Function;
import dev.dxilkit.spec.table.Stage;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads one entry point, with its list of tagged properties. */
final class EntryPointReader {
  private final Tuple entry;
  private final ShaderModel model;
  private final List<String> unknownTags;
  private final NodeReader node;
  private long flags;
  private Stage stage;
  private Extent threads = Extent.NONE;
  private WaveSize waveSize = WaveSize.ANY;
  private int groupSharedLimit = Workgroup.NO_LIMIT;
  private int rayPayloadSize;
  private int rayAttributeSize;
  private @Nullable StageState state;

  EntryPointReader(Tuple entry, ShaderModel model, List<String> unknownTags) {
    this.entry = entry.sized(5);
    this.model = model;
    this.unknownTags = unknownTags;
    this.node = new NodeReader(unknownTags);
    this.stage = model.stage();
  }

  EntryPoint read() {
    Function function = entry.isNull(0) ? null : entry.function(0, "the function");
    String name = entry.string(1, "the name");
    Tuple tags = entry.tupleOrEmpty(4, "an entry point's list of properties").paired();
    for (int i = 0; i < tags.size(); i += 2) {
      int tag = tags.number(i, "a tag");
      if (!property(tag, tags, i + 1)) {
        unknownTags.add(Tags.unknown(tag, "entry point '" + ByteStrings.decode(name) + "' in " + model));
      }
    }
    StageState settings = switch (stage) {
      case NODE -> node.result();
      case PIXEL ->
          state == null && (flags & Tags.EARLY_DEPTH_STENCIL_FLAG) != 0 ? new StageState.EarlyDepthStencil() : state;
      case ANYHIT, CLOSESTHIT, MISS, CALLABLE -> new StageState.Ray(rayPayloadSize, rayAttributeSize);
      default -> state;
    };
    return new EntryPoint(function, name, stage, new SignatureReader(unknownTags).read(entry, stage),
        new Workgroup(threads, waveSize, groupSharedLimit), settings);
  }

  /** The shader flags that {@link #read} found. */
  long flags() {
    return flags;
  }

  /** Reads the value at {@code at}, and tells whether the shader model knows the tag. */
  private boolean property(int tag, Tuple tags, int at) {
    switch (tag) {
      case Tags.FLAGS -> flags = tags.bits(at, "the shader flags");
      case Tags.STAGE -> stage = stage(tags, at);
      case Tags.THREADS -> threads = extent(tags.tuple(at, "the size of the thread group"));
      case Tags.GEOMETRY -> state = geometry(tags.tuple(at, "a geometry shader's state").sized(5));
      case Tags.DOMAIN -> state = domain(tags.tuple(at, "a domain shader's state").sized(2));
      case Tags.HULL -> state = hull(tags.tuple(at, "a hull shader's state").sized(7));
      case Tags.MESH -> state = mesh(tags.tuple(at, "a mesh shader's state").sized(5));
      case Tags.AMPLIFICATION -> state = amplification(tags.tuple(at, "an amplification shader's state").sized(2));
      case Tags.RAY_PAYLOAD_SIZE -> rayPayloadSize = tags.number(at, "the payload's size");
      case Tags.RAY_ATTRIBUTE_SIZE -> rayAttributeSize = tags.number(at, "the attributes' size");
      case Tags.WAVE_SIZE -> waveSize = new WaveSize(tags.tuple(at, "the wave size").number(0, "the size"), 0, 0);
      case Tags.WAVE_SIZE_RANGE -> {
        Tuple range = tags.tuple(at, "the range of wave sizes");
        waveSize = new WaveSize(range.number(0, "the least"), range.number(1, "the greatest"),
            range.number(2, "the preferred"));
        return model.atLeast(6, 8);
      }
      case Tags.GROUP_SHARED_LIMIT -> {
        groupSharedLimit = tags.number(at, "the limit on group-shared memory");
        return model.atLeast(6, 10);
      }
      // Only a linker of libraries has a use for these two, but their shape must be right.
      case Tags.AUTO_BINDING_SPACE -> tags.tuple(at, "the space for automatic bindings").number(0, "the space");
      case Tags.ROOT_SIGNATURE -> tags.tuple(at, "an entry point's root signature").constant(0, "the bytes");
      default -> {
        return node.property(tag, tags, at);
      }
    }
    return true;
  }

  private Stage stage(Tuple tags, int at) {
    int kind = tags.number(at, "the stage");
    Stage named = Stage.ofKind(kind);
    if (named == null) {
      throw tags.error("has the unknown stage " + Integer.toUnsignedString(kind));
    }
    return model.isLibrary() ? named : model.stage();
  }

  static Extent extent(Tuple tuple) {
    return new Extent(tuple.number(0, "x"), tuple.number(1, "y"), tuple.number(2, "z"));
  }

  private static StageState geometry(Tuple tuple) {
    return new StageState.Geometry(new InputPrimitive(tuple.number(0, "the input primitive")),
        tuple.number(1, "the most vertices"), tuple.number(2, "the mask of streams"),
        PrimitiveTopology.of(tuple.number(3, "the topology")), tuple.number(4, "the number of instances"));
  }

  private static StageState domain(Tuple tuple) {
    return new StageState.Domain(TessellatorDomain.of(tuple.number(0, "the domain")),
        tuple.number(1, "the input control points"));
  }

  private static StageState hull(Tuple tuple) {
    return new StageState.Hull(tuple.function(0, "the patch-constant function"),
        tuple.number(1, "the input control points"), tuple.number(2, "the output control points"),
        TessellatorDomain.of(tuple.number(3, "the domain")),
        TessellatorPartitioning.of(tuple.number(4, "the partitioning")),
        TessellatorOutput.of(tuple.number(5, "the output primitive")), tuple.real(6, "the greatest factor"));
  }

  private StageState mesh(Tuple tuple) {
    threads = extent(tuple.tuple(0, "the size of the thread group"));
    return new StageState.Mesh(tuple.number(1, "the most vertices"), tuple.number(2, "the most primitives"),
        MeshTopology.of(tuple.number(3, "the topology")), tuple.number(4, "the payload's size"));
  }

  private StageState amplification(Tuple tuple) {
    threads = extent(tuple.tuple(0, "the size of the thread group"));
    return new StageState.Amplification(tuple.number(1, "the payload's size"));
  }
}
