package dev.dxilkit.dxil.parts;

import dev.dxilkit.dxil.metadata.EntryPoint;
import dev.dxilkit.dxil.metadata.signature.SemanticKind;
import dev.dxilkit.dxil.metadata.signature.SignatureElement;
import dev.dxilkit.dxil.metadata.stage.Extent;
import dev.dxilkit.dxil.metadata.stage.StageState;
import dev.dxilkit.spec.table.Stage;
import java.util.ArrayList;
import java.util.List;

/**
 * Writes the records with which a library of the preview shader model describes its graphics and compute shaders. The
 * runs of zeros stand for tables of dependences, which DXC leaves empty.
 */
final class StageRecords {
  private static final int WRITES_POSITION = 2;
  private static final int WRITES_DEPTH = 4;
  private static final int PER_SAMPLE = 8;
  private static final int USES_VIEW_ID = 16;

  private final RuntimeSections out;
  private final EntryPoint entry;

  StageRecords(RuntimeSections out, EntryPoint entry) {
    this.out = out;
    this.entry = entry;
  }

  static int flags(EntryPoint entry, boolean usesViewId) {
    int flags = usesViewId ? USES_VIEW_ID : 0;
    for (SignatureElement input : entry.signatures().input()) {
      boolean perSample = input.interpolation().isPerSample() || input.kind() == SemanticKind.SAMPLE_INDEX;
      flags |= entry.stage() == Stage.PIXEL && perSample ? PER_SAMPLE : 0;
    }
    for (SignatureElement output : entry.signatures().output()) {
      flags |= output.kind().isDepth() ? WRITES_DEPTH : 0;
      flags |= output.kind() == SemanticKind.POSITION && entry.stage() != Stage.HULL ? WRITES_POSITION : 0;
    }
    return flags;
  }

  /** Returns the index of the record in its stage's table, or none for a stage that has no table. */
  int write(int groupSharedBytes) {
    Extent threads = entry.group().threads();
    return switch (entry.state()) {
      case StageState.Hull hull -> out.record(RuntimeTable.HULL, inputs(), outputs(), third(), 0, 0, 0, 0, 0, 0, 0, 0,
          octets(hull.inputControlPoints(), hull.outputControlPoints(), hull.domain().ordinal(),
              hull.output().ordinal()));
      case StageState.Domain domain -> out.record(RuntimeTable.DOMAIN, inputs(), outputs(), third(), 0, 0, 0, 0, 0, 0,
          octets(domain.inputControlPoints(), domain.domain().ordinal(), 0, 0));
      case StageState.Geometry geometry -> out.record(RuntimeTable.GEOMETRY, inputs(), outputs(), 0, 0, 0, 0,
          octets(geometry.inputPrimitive().code(), (geometry.streamMask() & 1) * geometry.topology().ordinal(),
              geometry.maxVertexCount(), streamsWithElements()));
      case StageState.Mesh mesh -> out.record(RuntimeTable.MESH, outputs(), third(), 0, 0, 0, 0, out.array(threads),
          groupSharedBytes, 0, mesh.payloadSize(), (mesh.maxVertexCount() & 0xffff) | mesh.maxPrimitiveCount() << 16,
          mesh.topology().ordinal());
      case StageState.Amplification amplification ->
          out.record(RuntimeTable.AMPLIFICATION, out.array(threads), groupSharedBytes, amplification.payloadSize());
      case null, default -> switch (entry.stage()) {
        case VERTEX -> out.record(RuntimeTable.VERTEX, inputs(), outputs(), 0, 0);
        case PIXEL -> out.record(RuntimeTable.PIXEL, inputs(), outputs());
        case COMPUTE -> out.record(RuntimeTable.COMPUTE, out.array(threads), groupSharedBytes);
        default -> RuntimeTable.NONE;
      };
    };
  }

  private int streamsWithElements() {
    int mask = 0;
    for (SignatureElement element : entry.signatures().output()) {
      mask |= 1 << element.stream();
    }
    return mask;
  }

  private int inputs() {
    return elements(entry.signatures().input());
  }

  private int outputs() {
    return elements(entry.signatures().output());
  }

  private int third() {
    return elements(entry.signatures().patchOrPrimitive());
  }

  private int elements(List<SignatureElement> signature) {
    List<Integer> records = new ArrayList<>();
    for (SignatureElement element : signature) {
      int place = (element.columns() - 1 & 3) | (element.startColumn() & 3) << 2 | (element.stream() & 3) << 4;
      records.add(out.record(RuntimeTable.ELEMENTS, out.string(element.name()), out.array(element.indices()),
          octets(element.kind().ordinal(), element.type().ordinal(), element.interpolation().ordinal(),
              element.isAllocated() ? element.startRow() : -1),
          octets(place, (element.usageMask() & 0xf) | element.dynamicIndexMask() << 4, 0, 0)));
    }
    return out.array(records);
  }

  private static int octets(int first, int second, int third, int fourth) {
    return (first & 0xff) | (second & 0xff) << 8 | (third & 0xff) << 16 | fourth << 24;
  }
}
