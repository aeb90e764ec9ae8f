package dev.dxilkit.dxil.parts;

import dev.dxilkit.dxil.flags.ShaderFlag;
import dev.dxilkit.dxil.metadata.ShaderMetadata;
import dev.dxilkit.dxil.metadata.ValidatorVersion;
import dev.dxilkit.dxil.metadata.signature.Interpretation;
import dev.dxilkit.dxil.metadata.signature.SemanticKind;
import dev.dxilkit.dxil.metadata.signature.SignatureElement;
import dev.dxilkit.dxil.metadata.signature.SignaturePoint;
import dev.dxilkit.dxil.metadata.stage.StageState;
import dev.dxilkit.dxil.metadata.stage.TessellatorDomain;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Writes a signature as a part: a row for each register of each element, in register order, and then the names. */
final class SignatureWriter {
  private record Row(SignatureElement element, int row, int register, int nameOffset) implements Comparable<Row> {
    @Override
    public int compareTo(Row other) {
      int order = Integer.compareUnsigned(element.stream(), other.element.stream());
      order = order != 0 ? order : Integer.compareUnsigned(register, other.register);
      return order != 0 ? order : Integer.compare(nameOffset, other.nameOffset);
    }
  }

  private final ValidatorVersion validator;
  private final boolean minimumPrecision;
  private final TessellatorDomain domain;

  SignatureWriter(ShaderMetadata metadata) {
    this.validator = metadata.validatorVersion();
    this.minimumPrecision = !ShaderFlag.NATIVE_LOW_PRECISION_MODE.isIn(metadata.flags());
    StageState state = metadata.entryPoint().state();
    this.domain = state instanceof StageState.Hull hull
        ? hull.domain()
        : state instanceof StageState.Domain settings ? settings.domain() : TessellatorDomain.UNDEFINED;
  }

  byte[] write(List<SignatureElement> elements, SignaturePoint point, boolean isInput) {
    PartOutput names = new PartOutput();
    List<Row> rows = layOut(elements, point, names);
    IntroSort.sort(rows);
    int namesStart = SignaturePart.HEADER_SIZE + SignaturePart.ROW_SIZE * rows.size();
    PartOutput out = new PartOutput().word(rows.size()).word(SignaturePart.HEADER_SIZE);
    for (Row row : rows) {
      SignatureElement element = row.element;
      RegisterType type = RegisterType.of(element.type(), validator);
      out.word(element.stream()).word(namesStart + row.nameOffset).word(element.indices().get(row.row))
          .word(SystemValue.of(element.kind(), domain, row.row).code).word(type.ordinal()).word(row.register)
          .octet(element.mask()).octet(usage(element, isInput)).padToWord()
          .word(minimumPrecision ? type.minimumPrecision : 0);
    }
    out.bytes(names.toBytes());
    return (validator.atLeast(1, 7) ? out.padToWord() : out).toBytes();
  }

  private List<Row> layOut(List<SignatureElement> elements, SignaturePoint point, PartOutput names) {
    Map<String, Integer> offsets = new HashMap<>();
    List<Row> rows = new ArrayList<>();
    for (SignatureElement element : elements) {
      String name = element.canonicalName();
      // Before validator 1.7, only system values share their names.
      boolean shared = validator.atLeast(1, 7)
          || (element.kind() != SemanticKind.ARBITRARY && element.kind() != SemanticKind.INVALID);
      Integer offset = shared ? offsets.get(name) : null;
      if (offset == null) {
        offset = names.string(name);
        if (shared) {
          offsets.put(name, offset);
        }
      }
      Interpretation use = point.interpret(element.kind());
      int count = use == Interpretation.NOT_AVAILABLE || use == Interpretation.NOT_IN_SIGNATURE
          ? 0
          : element.indices().size();
      for (int row = 0; row < count; row++) {
        int step = element.isAllocated() ? Integer.divideUnsigned(element.rows(), count) : 0;
        rows.add(new Row(element, row, element.startRow() + row * step, offset));
      }
    }
    return rows;
  }

  /** Before validator 1.5, inputs say nothing of their use, and outputs count as written in full. */
  private int usage(SignatureElement element, boolean isInput) {
    if (!validator.atLeast(1, 5)) {
      return isInput ? 0 : ~element.mask();
    }
    return isInput ? element.usedMask() : ~element.usedMask() & 0xf;
  }
}
