package dev.dxilkit.dxil.parts;

import dev.dxilkit.diagnostics.DiagnosticException;
import dev.dxilkit.dxil.flags.ShaderFlag;
import dev.dxilkit.dxil.metadata.EntryPoint;
import dev.dxilkit.dxil.metadata.ShaderMetadata;
import dev.dxilkit.dxil.metadata.ViewIdState;
import dev.dxilkit.dxil.metadata.resource.Binding;
import dev.dxilkit.dxil.metadata.resource.Resource;
import dev.dxilkit.dxil.metadata.signature.SemanticKind;
import dev.dxilkit.dxil.metadata.signature.SignatureElement;
import dev.dxilkit.dxil.metadata.signature.Signatures;
import dev.dxilkit.dxil.metadata.stage.Extent;
import dev.dxilkit.dxil.metadata.stage.StageState;
import dev.dxilkit.dxil.metadata.stage.WaveSize;
import dev.dxilkit.ir.ByteStrings;
import dev.dxilkit.ir.IrModule;
import dev.dxilkit.spec.table.Stage;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Writes a PSV0 part: the runtime record, the bindings, and from version 1 the signatures and their dependences. */
final class PsvWriter {
  static final int SHORT_BINDING_SIZE = 16;
  static final int LONG_BINDING_SIZE = 24;
  static final int ELEMENT_SIZE = 16;
  static final int ALLOCATED = 0x40;

  /** The part counts a signature's elements, and an element's rows, in one byte. */
  private static final int MOST = 255;

  private final IrModule module;
  private final ShaderMetadata metadata;
  private final EntryPoint entry;
  private final RuntimeRecord record;
  private final PartOutput strings = new PartOutput();
  private final List<Integer> indices = new ArrayList<>();
  private final PartOutput elements = new PartOutput();

  PsvWriter(IrModule module, ShaderMetadata metadata) {
    this.module = module;
    this.metadata = metadata;
    this.entry = metadata.entryPoint();
    this.record = new RuntimeRecord(metadata.validatorVersion(), entry.stage());
  }

  byte[] write() {
    // System values have no name here, and point at this empty one.
    strings.octet(0);
    Signatures signatures = entry.signatures();
    addElements(signatures.input(), RuntimeField.INPUT_ELEMENTS);
    addElements(signatures.output(), RuntimeField.OUTPUT_ELEMENTS);
    addElements(signatures.patchOrPrimitive(), RuntimeField.PATCH_ELEMENTS);
    if (record.has(RuntimeField.ENTRY_NAME)) {
      record.set(RuntimeField.ENTRY_NAME, strings.string(entry.name()));
    }
    describeSignatures(signatures);
    describeGroup();
    describeState(entry.state());

    PartOutput out = new PartOutput().word(record.bytes().length).bytes(record.bytes());
    writeBindings(out);
    if (record.version() > 0) {
      byte[] text = strings.padToWord().toBytes();
      out.word(text.length).bytes(text).word(indices.size());
      for (int index : indices) {
        out.word(index);
      }
      if (!signatures.isEmpty()) {
        out.word(ELEMENT_SIZE).bytes(elements.toBytes());
        writeMasks(out);
      }
    }
    return out.toBytes();
  }

  private void describeSignatures(Signatures signatures) {
    record.set(RuntimeField.STAGE, entry.stage().kind());
    record.set(RuntimeField.USES_VIEW_ID, ShaderFlag.VIEW_ID.isIn(metadata.flags()));
    record.set(RuntimeField.INPUT_VECTORS, Signatures.rowsUsed(signatures.input(), 0));
    record.set(RuntimeField.PATCH_VECTORS, Signatures.rowsUsed(signatures.patchOrPrimitive(), 0));
    for (int stream = 0; stream < RuntimeField.STREAMS; stream++) {
      record.set(RuntimeField.outputVectors(stream), Signatures.rowsUsed(signatures.output(), stream));
    }
    boolean position = Signatures.has(signatures.output(), SemanticKind.POSITION);
    record.set(RuntimeField.VERTEX_WRITES_POSITION, position);
    record.set(RuntimeField.DOMAIN_WRITES_POSITION, position);
    record.set(RuntimeField.GEOMETRY_WRITES_POSITION, position);
    for (SignatureElement input : signatures.input()) {
      if (input.interpolation().isPerSample() || input.kind() == SemanticKind.SAMPLE_INDEX) {
        record.set(RuntimeField.SAMPLE_FREQUENCY, true);
      }
    }
    for (SignatureElement output : signatures.output()) {
      if (output.kind().isDepth()) {
        record.set(RuntimeField.DEPTH_OUTPUT, true);
      }
    }
  }

  private void describeGroup() {
    Stage stage = entry.stage();
    WaveSize wave = stage == Stage.COMPUTE ? entry.group().waveSize() : WaveSize.ANY;
    record.set(RuntimeField.MIN_WAVE_LANES, wave.min());
    record.set(RuntimeField.MAX_WAVE_LANES, !wave.isDefined() ? -1 : wave.isRange() ? wave.max() : wave.min());
    if (stage == Stage.COMPUTE || stage == Stage.MESH || stage == Stage.AMPLIFICATION) {
      Extent threads = entry.group().threads();
      record.set(RuntimeField.THREADS_X, threads.x());
      record.set(RuntimeField.THREADS_Y, threads.y());
      record.set(RuntimeField.THREADS_Z, threads.z());
      int shared = (int) ShaderMetadata.groupSharedBytes(module);
      record.set(RuntimeField.MESH_GROUP_SHARED_BYTES, shared);
      record.set(RuntimeField.GROUP_SHARED_BYTES, shared);
    }
  }

  private void describeState(@Nullable StageState state) {
    if (state instanceof StageState.Hull hull) {
      record.set(RuntimeField.INPUT_CONTROL_POINTS, hull.inputControlPoints());
      record.set(RuntimeField.OUTPUT_CONTROL_POINTS, hull.outputControlPoints());
      record.set(RuntimeField.TESSELLATOR_DOMAIN, hull.domain().ordinal());
      record.set(RuntimeField.TESSELLATOR_OUTPUT, hull.output().ordinal());
    } else if (state instanceof StageState.Domain domain) {
      record.set(RuntimeField.INPUT_CONTROL_POINTS, domain.inputControlPoints());
      record.set(RuntimeField.TESSELLATOR_DOMAIN, domain.domain().ordinal());
    } else if (state instanceof StageState.Geometry geometry) {
      record.set(RuntimeField.INPUT_PRIMITIVE, geometry.inputPrimitive().code());
      record.set(RuntimeField.OUTPUT_TOPOLOGY, geometry.topology().ordinal());
      // The runtime expects stream 0 of a shader that emits nothing.
      record.set(RuntimeField.OUTPUT_STREAM_MASK, geometry.streamMask() == 0 ? 1 : geometry.streamMask());
      record.set(RuntimeField.MAX_VERTEX_COUNT, geometry.maxVertexCount());
    } else if (state instanceof StageState.Mesh mesh) {
      record.set(RuntimeField.MESH_PAYLOAD_SIZE, mesh.payloadSize());
      record.set(RuntimeField.MAX_OUTPUT_VERTICES, mesh.maxVertexCount());
      record.set(RuntimeField.MAX_OUTPUT_PRIMITIVES, mesh.maxPrimitiveCount());
      record.set(RuntimeField.MESH_TOPOLOGY, mesh.topology().ordinal());
    } else if (state instanceof StageState.Amplification amplification) {
      record.set(RuntimeField.AMPLIFICATION_PAYLOAD_SIZE, amplification.payloadSize());
    }
  }

  private void addElements(List<SignatureElement> signature, RuntimeField count) {
    if (signature.size() > MOST) {
      throw new DiagnosticException("a signature has " + signature.size() + " elements, but a PSV0 part holds " + MOST);
    }
    record.set(count, signature.size());
    for (SignatureElement element : signature) {
      boolean named = element.kind() == SemanticKind.ARBITRARY && !element.name().isEmpty();
      int place = element.isAllocated() ? ALLOCATED | element.startColumn() << 4 : 0;
      elements.word(named ? strings.string(element.name()) : 0).word(indexOffset(element))
          .octet(element.rows()).octet(element.isAllocated() ? element.startRow() : 0)
          .octet((element.columns() & 0xf) | place).octet(element.kind().ordinal())
          .octet(RegisterType.of(element.type(), metadata.validatorVersion()).ordinal())
          .octet(element.interpolation().ordinal())
          .octet((element.stream() & 3) << 4 | (element.dynamicIndexMask() & 0xf)).padToWord();
    }
  }

  /** Elements share any run of the table that holds their indices. */
  private int indexOffset(SignatureElement element) {
    if (element.indices().size() > MOST) {
      throw new DiagnosticException("signature element " + ByteStrings.decode(element.name()) + " has "
          + element.indices().size() + " rows, but a PSV0 part holds " + MOST);
    }
    int offset = Collections.indexOfSubList(indices, element.indices());
    if (offset < 0) {
      offset = indices.size();
      indices.addAll(element.indices());
    }
    return offset;
  }

  private void writeBindings(PartOutput out) {
    List<Resource> resources = metadata.resources().all();
    boolean isLong = record.version() >= 2;
    out.word(resources.size());
    if (!resources.isEmpty()) {
      out.word(isLong ? LONG_BINDING_SIZE : SHORT_BINDING_SIZE);
    }
    for (Resource resource : resources) {
      Binding binding = resource.binding();
      out.word(BindingType.of(resource).ordinal()).word(binding.space()).word(binding.lowerBound())
          .word(binding.upperBound());
      if (isLong) {
        out.word(resource.kind().ordinal()).word(resource.uav().usedByAtomic64() ? 1 : 0);
      }
    }
  }

  private void writeMasks(PartOutput out) {
    List<ViewIdState.Table> sources = new ViewIdState(metadata, ShaderFlag.VIEW_ID.isIn(metadata.flags())).tables();
    for (RuntimeRecord.MaskTable table : record.maskTables()) {
      ViewIdState.Table source = table.flow() == ViewIdState.Flow.INPUT_TO_OUTPUT
          ? sources.get(table.stream())
          : sources.getLast();
      for (int row = 0; row < table.rows(); row++) {
        for (int word = 0; word < table.rowWords(); word++) {
          out.word(table.ofViewId() ? source.viewIdWord(word) : source.inputWord(row, word));
        }
      }
    }
  }
}
