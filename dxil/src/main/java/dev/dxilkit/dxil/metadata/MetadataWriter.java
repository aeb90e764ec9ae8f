package dev.dxilkit.dxil.metadata;

import dev.dxilkit.dxil.metadata.resource.Binding;
import dev.dxilkit.dxil.metadata.resource.ComponentType;
import dev.dxilkit.dxil.metadata.resource.Resource;
import dev.dxilkit.dxil.metadata.resource.ResourceKind;
import dev.dxilkit.dxil.metadata.resource.Resources;
import dev.dxilkit.dxil.metadata.resource.UavOptions;
import dev.dxilkit.dxil.metadata.signature.SignatureElement;
import dev.dxilkit.dxil.metadata.signature.Signatures;
import dev.dxilkit.dxil.metadata.stage.StageState;
import dev.dxilkit.dxil.metadata.stage.WaveSize;
import dev.dxilkit.dxil.metadata.stage.Workgroup;
import dev.dxilkit.ir.ArrayType;
import dev.dxilkit.ir.Constant;
import dev.dxilkit.ir.Constants;
import dev.dxilkit.ir.Function;
import dev.dxilkit.ir.IrModule;
import dev.dxilkit.ir.MdNode;
import dev.dxilkit.ir.MdString;
import dev.dxilkit.ir.MdValue;
import dev.dxilkit.ir.Metadata;
import dev.dxilkit.ir.Types;
import dev.dxilkit.spec.table.Stage;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Makes the {@code dx.*} metadata, in the form and order that DXC gives it. */
final class MetadataWriter {
  private final ShaderMetadata metadata;
  private final ShaderModel model;
  private final ValidatorVersion validator;

  MetadataWriter(ShaderMetadata metadata) {
    this.metadata = metadata;
    this.model = metadata.model();
    this.validator = metadata.validatorVersion();
  }

  void writeTo(IrModule module) {
    MdNode resources = resources(metadata.resources());
    List<MdNode> entries = new ArrayList<>();
    if (model.isLibrary()) {
      entries.add(MdNode.tuple(null, new MdString(""), null, resources, orNull(flags(metadata.flags()))));
    }
    for (EntryPoint entry : metadata.entryPoints()) {
      Function function = entry.function();
      entries.add(MdNode.tuple(function == null ? null : new MdValue(function), new MdString(entry.name()),
          signatures(entry.signatures()), model.isLibrary() ? null : resources, orNull(properties(entry))));
    }
    put(module, Tags.VERSION, numbers(metadata.dxilVersion().major(), metadata.dxilVersion().minor()));
    put(module, Tags.VALIDATOR_VERSION, numbers(validator.major(), validator.minor()));
    put(module, Tags.SHADER_MODEL, MdNode.tuple(new MdString(model.prefix()), i32(model.major()), i32(model.minor())));
    put(module, Tags.RESOURCES, resources);
    put(module, Tags.VIEW_ID_STATE, viewIdState());
    module.namedMetadata().remove(Tags.ENTRY_POINTS);
    module.setNamedMetadata(Tags.ENTRY_POINTS, entries);
  }

  private static void put(IrModule module, String name, @Nullable MdNode node) {
    module.namedMetadata().remove(name);
    if (node != null) {
      module.setNamedMetadata(name, List.of(node));
    }
  }

  private @Nullable MdNode viewIdState() {
    List<Constant> words = new ArrayList<>();
    for (int word : metadata.viewIdState()) {
      words.add(Constants.i32(word));
    }
    return words.isEmpty()
        ? null
        : MdNode.tuple(new MdValue(Constants.aggregate(new ArrayType(Types.I32, words.size()), words)));
  }

  private static List<Metadata> flags(long flags) {
    List<Metadata> tags = new ArrayList<>();
    if (flags != 0) {
      tag(tags, Tags.FLAGS, new MdValue(Constants.i64(flags)));
    }
    return tags;
  }

  private List<Metadata> properties(EntryPoint entry) {
    List<Metadata> tags = flags((model.isLibrary() ? 0 : metadata.flags())
        | (entry.state() instanceof StageState.EarlyDepthStencil ? Tags.EARLY_DEPTH_STENCIL_FLAG : 0));
    if (model.isLibrary()) {
      tag(tags, Tags.STAGE, i32(entry.stage().kind()));
    }
    Workgroup group = entry.group();
    MdNode threads = numbers(group.threads().x(), group.threads().y(), group.threads().z());
    if (entry.state() instanceof StageState state) {
      state(tags, state, entry.stage(), threads);
    } else if (!group.threads().isNone()) {
      tag(tags, Tags.THREADS, threads);
    }
    WaveSize wave = group.waveSize();
    if (wave.isDefined() && (model.atLeast(6, 8) || wave.isRange())) {
      tag(tags, Tags.WAVE_SIZE_RANGE, numbers(wave.min(), wave.max(), wave.preferred()));
    } else if (wave.isDefined()) {
      tag(tags, Tags.WAVE_SIZE, numbers(wave.min()));
    }
    if (group.groupSharedLimit() != Workgroup.NO_LIMIT) {
      tag(tags, Tags.GROUP_SHARED_LIMIT, i32(group.groupSharedLimit()));
    }
    return tags;
  }

  private static void state(List<Metadata> tags, StageState state, Stage stage, MdNode threads) {
    switch (state) {
      case StageState.Geometry geometry -> tag(tags, Tags.GEOMETRY, numbers(geometry.inputPrimitive().code(),
          geometry.maxVertexCount(), geometry.streamMask(), geometry.topology().ordinal(), geometry.instanceCount()));
      case StageState.Domain domain ->
          tag(tags, Tags.DOMAIN, numbers(domain.domain().ordinal(), domain.inputControlPoints()));
      case StageState.Hull hull -> tag(tags, Tags.HULL, MdNode.tuple(new MdValue(hull.patchConstantFunction()),
          i32(hull.inputControlPoints()), i32(hull.outputControlPoints()), i32(hull.domain().ordinal()),
          i32(hull.partitioning().ordinal()), i32(hull.output().ordinal()),
          new MdValue(Constants.f32(hull.maxTessFactor()))));
      case StageState.Mesh mesh -> tag(tags, Tags.MESH, MdNode.tuple(threads, i32(mesh.maxVertexCount()),
          i32(mesh.maxPrimitiveCount()), i32(mesh.topology().ordinal()), i32(mesh.payloadSize())));
      case StageState.Amplification amplification ->
          tag(tags, Tags.AMPLIFICATION, MdNode.tuple(threads, i32(amplification.payloadSize())));
      case StageState.Ray ray -> {
        tag(tags, Tags.RAY_PAYLOAD_SIZE, i32(ray.payloadSize()));
        if (stage == Stage.ANYHIT || stage == Stage.CLOSESTHIT) {
          tag(tags, Tags.RAY_ATTRIBUTE_SIZE, i32(ray.attributeSize()));
        }
      }
      case StageState.Node node -> {
        NodeWriter.addProperties(tags, node);
        tag(tags, Tags.THREADS, threads);
      }
      case StageState.EarlyDepthStencil early -> {
        // It is among the flags.
      }
    }
  }

  private @Nullable MdNode signatures(Signatures signatures) {
    return signatures.isEmpty()
        ? null
        : MdNode.tuple(signature(signatures.input()), signature(signatures.output()),
            signature(signatures.patchOrPrimitive()));
  }

  private @Nullable MdNode signature(List<SignatureElement> elements) {
    List<Metadata> nodes = new ArrayList<>();
    for (SignatureElement element : elements) {
      List<Metadata> indices = new ArrayList<>();
      for (int index : element.indices()) {
        indices.add(i32(index));
      }
      List<Metadata> tags = new ArrayList<>();
      tagUnlessZero(tags, Tags.STREAM, element.stream());
      tagUnlessZero(tags, Tags.DYNAMIC_INDEX_MASK, element.dynamicIndexMask());
      tagUnlessZero(tags, Tags.USAGE_MASK, validator.atLeast(1, 5) ? element.usageMask() : 0);
      nodes.add(MdNode.tuple(i32(element.id()), new MdString(element.name()), i8(element.type().ordinal()),
          i8(element.kind().ordinal()), MdNode.tuple(indices), i8(element.interpolation().ordinal()),
          i32(element.rows()), i8(element.columns()), i32(element.startRow()), i8(element.startColumn()),
          orNull(tags)));
    }
    return orNull(nodes);
  }

  private @Nullable MdNode resources(Resources resources) {
    return resources.isEmpty()
        ? null
        : MdNode.tuple(list(resources.srvs()), list(resources.uavs()), list(resources.constantBuffers()),
            list(resources.samplers()));
  }

  private @Nullable MdNode list(List<Resource> resources) {
    List<Metadata> nodes = new ArrayList<>(resources.size());
    for (Resource resource : resources) {
      nodes.add(resource(resource));
    }
    return orNull(nodes);
  }

  private MdNode resource(Resource resource) {
    Binding binding = resource.binding();
    List<@Nullable Metadata> fields = new ArrayList<>();
    Collections.addAll(fields, i32(resource.id()), new MdValue(resource.symbol()), new MdString(resource.name()),
        i32(binding.space()), i32(binding.lowerBound()), i32(binding.size()));
    UavOptions uav = resource.uav();
    List<Metadata> tags = new ArrayList<>();
    switch (binding.resourceClass()) {
      case SRV -> {
        Collections.addAll(fields, i32(resource.kind().ordinal()), i32(resource.sampleCount()));
        viewProperties(tags, resource);
      }
      case UAV -> {
        Collections.addAll(fields, i32(resource.kind().ordinal()), i1(uav.globallyCoherent()), i1(uav.hasCounter()),
            i1(uav.rasterizerOrdered()));
        viewProperties(tags, resource);
      }
      case CBV -> {
        fields.add(i32(resource.sizeInBytes()));
        if (resource.kind() == ResourceKind.TBUFFER) {
          tag(tags, Tags.IS_TBUFFER, i1(true));
        }
      }
      case SAMPLER -> fields.add(i32(resource.samplerKind().ordinal()));
    }
    fields.add(orNull(tags));
    return MdNode.tuple(fields);
  }

  private void viewProperties(List<Metadata> tags, Resource view) {
    if (view.kind() == ResourceKind.STRUCTURED_BUFFER) {
      tag(tags, Tags.STRIDE, i32(view.stride()));
    } else if (view.kind() == ResourceKind.ACCELERATION_STRUCTURE) {
      // Validators want a component type of every view that is not raw.
      tag(tags, Tags.COMPONENT_TYPE, i32(ComponentType.I32.ordinal()));
    } else {
      tagUnlessZero(tags, Tags.COMPONENT_TYPE, view.componentType().ordinal());
    }
    if (view.kind().isFeedback()) {
      tag(tags, Tags.FEEDBACK_KIND, i32(view.feedbackKind()));
    }
    if (view.uav().usedByAtomic64() && validator.atLeast(1, 6)) {
      tag(tags, Tags.ATOMIC64, i32(1));
    }
    if (view.uav().reorderCoherent() && validator.atLeast(1, 9)) {
      tag(tags, Tags.REORDER_COHERENT, i1(true));
    }
  }

  static void tag(List<Metadata> tags, int tag, Metadata value) {
    tags.add(i32(tag));
    tags.add(value);
  }

  static void tagUnlessZero(List<Metadata> tags, int tag, int value) {
    if (value != 0) {
      tag(tags, tag, i32(value));
    }
  }

  private static @Nullable MdNode orNull(List<Metadata> operands) {
    return operands.isEmpty() ? null : MdNode.tuple(operands);
  }

  static MdNode numbers(int... values) {
    List<Metadata> operands = new ArrayList<>(values.length);
    for (int value : values) {
      operands.add(i32(value));
    }
    return MdNode.tuple(operands);
  }

  private static Metadata i32(int value) {
    return MdValue.i32(value);
  }

  private static Metadata i8(int value) {
    return new MdValue(Constants.i8(value));
  }

  static Metadata i1(boolean value) {
    return new MdValue(Constants.i1(value));
  }
}
