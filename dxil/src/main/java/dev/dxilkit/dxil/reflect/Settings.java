package dev.dxilkit.dxil.reflect;

import dev.dxilkit.dxil.metadata.EntryPoint;
import dev.dxilkit.dxil.metadata.resource.Resource;
import dev.dxilkit.dxil.metadata.resource.SamplerKind;
import dev.dxilkit.dxil.metadata.resource.UavOptions;
import dev.dxilkit.dxil.metadata.signature.SignatureElement;
import dev.dxilkit.dxil.metadata.stage.Extent;
import dev.dxilkit.dxil.metadata.stage.StageState;
import dev.dxilkit.dxil.metadata.stage.Workgroup;
import dev.dxilkit.ir.ByteStrings;
import dev.dxilkit.spec.table.Stage;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * The details that only some entry points and resources have, by name, for both forms of the report. A value is a
 * {@link Long}, a {@link Float}, a {@link Boolean}, an {@link Extent} or a {@link String}.
 */
final class Settings {
  private final Map<String, Object> values = new LinkedHashMap<>();

  private Settings() {}

  static Map<String, Object> of(EntryPoint entry) {
    Settings settings = new Settings();
    Workgroup group = entry.group();
    settings.extent("threads", group.threads());
    settings.unlessZero(group.waveSize().isRange() ? "minWaveSize" : "waveSize", group.waveSize().min());
    settings.unlessZero("maxWaveSize", group.waveSize().max());
    settings.unlessZero("preferredWaveSize", group.waveSize().preferred());
    if (group.groupSharedLimit() != Workgroup.NO_LIMIT) {
      settings.number("groupSharedLimit", group.groupSharedLimit());
    }
    if (entry.state() instanceof StageState state) {
      settings.state(state);
    }
    return settings.values;
  }

  static Map<String, Object> of(Resource resource) {
    Settings settings = new Settings();
    if (resource.kind().isTyped()) {
      settings.word("componentType", resource.componentType());
      settings.unlessZero("components", resource.componentCount());
    }
    settings.unlessZero("samples", resource.sampleCount());
    settings.unlessZero("stride", resource.stride());
    settings.unlessZero("size", resource.sizeInBytes());
    settings.ifSet("comparison", resource.samplerKind() == SamplerKind.COMPARISON);
    if (resource.kind().isFeedback()) {
      settings.word("feedback", resource.feedbackKind() == 0 ? "MinMip" : "MipRegionUsed");
    }
    UavOptions uav = resource.uav();
    settings.ifSet("counter", uav.hasCounter());
    settings.ifSet("globallyCoherent", uav.globallyCoherent());
    settings.ifSet("reorderCoherent", uav.reorderCoherent());
    settings.ifSet("rasterizerOrdered", uav.rasterizerOrdered());
    settings.ifSet("atomic64", uav.usedByAtomic64());
    return settings.values;
  }

  /** An entry point's signatures by name. The third is there only if it has elements. */
  static Map<String, List<SignatureElement>> signatures(EntryPoint entry) {
    Map<String, List<SignatureElement>> signatures = new LinkedHashMap<>();
    signatures.put("inputs", entry.signatures().input());
    signatures.put("outputs", entry.signatures().output());
    if (!entry.signatures().patchOrPrimitive().isEmpty()) {
      signatures.put(entry.stage() == Stage.MESH ? "primitiveOutputs" : "patchConstants",
          entry.signatures().patchOrPrimitive());
    }
    return signatures;
  }

  private void state(StageState state) {
    if (state instanceof StageState.Geometry geometry) {
      word("inputPrimitive", geometry.inputPrimitive());
      word("outputTopology", geometry.topology());
      number("maxVertices", geometry.maxVertexCount());
      number("streamMask", geometry.streamMask());
      number("instances", geometry.instanceCount());
    } else if (state instanceof StageState.Hull hull) {
      word("domain", hull.domain());
      number("inputControlPoints", hull.inputControlPoints());
      number("outputControlPoints", hull.outputControlPoints());
      word("partitioning", hull.partitioning());
      word("outputPrimitive", hull.output());
      values.put("maxTessFactor", hull.maxTessFactor());
    } else if (state instanceof StageState.Domain domain) {
      word("domain", domain.domain());
      number("inputControlPoints", domain.inputControlPoints());
    } else if (state instanceof StageState.Mesh mesh) {
      word("outputTopology", mesh.topology());
      number("maxVertices", mesh.maxVertexCount());
      number("maxPrimitives", mesh.maxPrimitiveCount());
      number("payloadSize", mesh.payloadSize());
    } else if (state instanceof StageState.Amplification amplification) {
      number("payloadSize", amplification.payloadSize());
    } else if (state instanceof StageState.EarlyDepthStencil) {
      ifSet("earlyDepthStencil", true);
    } else if (state instanceof StageState.Ray ray) {
      number("payloadSize", ray.payloadSize());
      unlessZero("attributeSize", ray.attributeSize());
    } else if (state instanceof StageState.Node node) {
      word("launch", node.launch());

      ifSet("programEntry", node.programEntry());
      extent("dispatchGrid", node.dispatchGrid());
      extent("maxDispatchGrid", node.maxDispatchGrid());
      unlessZero("maxRecursionDepth", node.maxRecursionDepth());
      number("nodeInputs", node.inputs().size());
      number("nodeOutputs", node.outputs().size());
      word("nodeId", ByteStrings.decode(node.id().name()) + "[" + Integer.toUnsignedString(node.id().index()) + "]");
    }
  }

  private void number(String name, int value) {
    values.put(name, Integer.toUnsignedLong(value));
  }

  private void unlessZero(String name, int value) {
    if (value != 0) {
      number(name, value);
    }
  }

  private void ifSet(String name, boolean value) {
    if (value) {
      values.put(name, true);
    }
  }

  private void word(String name, Object value) {
    values.put(name, value.toString());
  }

  private void extent(String name, Extent value) {
    if (!value.isNone()) {
      values.put(name, value);
    }
  }
}
