package dev.dxilkit.llvm.clang;

import dev.dxilkit.diagnostics.DiagnosticException;
import dev.dxilkit.ir.DataLayout;
import dev.dxilkit.ir.GlobalVariable;
import dev.dxilkit.ir.MdNode;
import dev.dxilkit.ir.StructType;
import dev.dxilkit.ir.Type;
import dev.dxilkit.ir.Types;
import dev.dxilkit.ir.VectorType;
import dev.dxilkit.llvm.layout.Layouts;
import dev.dxilkit.llvm.layout.Packoffsets;
import dev.dxilkit.llvm.resource.HandleType;
import dev.dxilkit.llvm.unit.Unit;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Refuses the constant buffers that clang 22 may have got wrong. The IR alone does not tell its faults from what
 * {@code packoffset}, or a matrix with four rows, rightly gives.
 *
 * @param repacked whether the module asks for HLSL's layout, which mends all but the addresses of structs' members
 */
record MisplacedConstants(Unit unit, GlobalVariable buffer, boolean repacked) {
  private static final String OR_THE_LINE =
      ", or if it has no packoffset, add the line '!" + Packoffsets.NONE + " = !{}' to the IR";

  static void refuse(Unit unit) {
    for (MdNode node : unit.module().namedMetadata("hlsl.cbs")) {
      if (node.value(0) instanceof GlobalVariable buffer && buffer.hasUses()) {
        HandleType handle = HandleType.of(unit, buffer, buffer.valueType());
        new MisplacedConstants(unit, buffer, handle.rules(unit) == Layouts.Rules.REPACKED).check(handle.element());
      }
    }
  }

  private DiagnosticException refusal(String problem, boolean lineHelps) {
    return unit.error(buffer, problem + "; compile the shader's HLSL source instead" + (lineHelps ? OR_THE_LINE : ""));
  }

  private void check(Type content) {
    Set<Type> seen = new HashSet<>();
    List<Type> pending = new ArrayList<>(Types.parts(content));
    while (!pending.isEmpty()) {
      Type type = pending.removeLast();
      if (type.isAggregate() && seen.add(type)) {
        checkMember(type);
        pending.addAll(Types.parts(type));
      }
    }
    if (content instanceof StructType struct && !Packoffsets.areKnown(unit.module())) {
      checkVectors(struct);
    }
  }

  private void checkMember(Type type) {
    if (type instanceof StructType struct && !struct.isLiteral() && hasInnerPadding(struct)) {
      throw refusal("clang 22 addresses the wrong members of " + struct + " in a constant buffer, since it has gaps",
          false);
    }
    boolean fourByFour = type.memberCount() == 16 && type.member(0).bits() >= Float.SIZE;
    if (!repacked && Layouts.isMatrix(type) && !fourByFour) {
      throw refusal("this constant buffer has a matrix of " + type.memberCount() + " scalars, which clang 22 lays out "
          + "rightly only if its columns are of 16 bytes",
          !Packoffsets.areKnown(unit.module()) && (type.memberCount() == 9 || type.memberCount() == 16));
    }
  }

  private static boolean hasInnerPadding(StructType struct) {
    for (int i = 0; i + 1 < struct.fields().size(); i++) {
      if (Layouts.isPadding(struct.member(i))) {
        return true;
      }
    }
    return false;
  }

  private void checkVectors(StructType content) {
    DataLayout data = unit.module().dataLayout();
    Layouts layouts = new Layouts(unit.module(), Layouts.Rules.AS_WRITTEN);
    for (int i = 1; i < content.fields().size(); i++) {
      if (content.member(i) instanceof VectorType vector && Layouts.isPadding(content.member(i - 1))) {
        long end = data.offsetOf(content, i - 1);
        long packed = Layouts.placeInRows(end, layouts.of(vector, buffer), false);
        long offset = data.offsetOf(content, i);
        if (offset != packed && offset == Math.ceilDiv(end, data.sizeOf(vector)) * data.sizeOf(vector)) {
          throw refusal("clang 22 put a " + vector + " of this constant buffer at offset " + offset
              + ", where HLSL has " + packed, true);
        }
      }
    }
  }
}
