package dev.dxilkit.llvm.memory;

import dev.dxilkit.diagnostics.Diagnostic;
import dev.dxilkit.ir.DataLayout;
import dev.dxilkit.ir.GlobalVariable;
import dev.dxilkit.ir.StructType;
import dev.dxilkit.ir.Type;
import dev.dxilkit.ir.Types;
import dev.dxilkit.ir.VectorType;
import dev.dxilkit.llvm.layout.Layouts;
import dev.dxilkit.llvm.layout.Packoffsets;
import dev.dxilkit.llvm.unit.Unit;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Looks for the ways in which clang 22 is known to get a constant buffer wrong. The IR alone does not tell them from
 * what {@code packoffset} or a matrix with four rows rightly gives, so its offsets stand, with a warning.
 *
 * @param repacked whether the module asks for HLSL's layout, which mends all but the addresses of structs' members
 */
record DoubtfulPadding(Unit unit, GlobalVariable buffer, Layouts layouts, boolean repacked) {
  /** The name of the metadata that says that the addresses of structs' members count the padding. */
  private static final String RENUMBERED = "dxilkit.members.renumbered";

  void check(Type content) {
    Set<Type> seen = new HashSet<>();
    List<Type> pending = new ArrayList<>(List.of(content));
    while (!pending.isEmpty()) {
      Type type = pending.removeLast();
      if (!type.isAggregate() || !seen.add(type)) {
        continue;
      }
      String doubt = type.equals(content) ? overalignedVector(type) : doubtInMember(type);
      if (doubt != null) {
        unit.warn(Diagnostic.warning(unit.module().place(buffer.offset()), doubt));
        return;
      }
      pending.addAll(Types.parts(type));
    }
  }

  private @Nullable String doubtInMember(Type type) {
    if (type instanceof StructType struct && !struct.isLiteral() && hasInnerPadding(struct)) {
      if (unit.module().namedMetadata().containsKey(RENUMBERED)) {
        if (repacked) {
          return null;
        }
        throw unit.error(buffer, "clang 22 misplaces the members of " + struct + ", which has gaps, in a constant "
            + "buffer with packoffset: fill them, drop packoffset, or use clang 21");
      }
      String problem = "clang 22 addresses the wrong members of " + struct + " in a constant buffer, since it has "
          + "gaps: fill them, or use clang 21";
      if (Packoffsets.areKnown(unit.module())) {
        throw unit.error(buffer, problem);
      }
      return problem;
    }
    boolean fourByFour = type.memberCount() == 16 && type.member(0).bits() >= Float.SIZE;
    if (repacked || !Layouts.isMatrix(type) || fourByFour) {
      return null;
    }
    String problem = "this constant buffer has a matrix of " + type.memberCount() + " scalars, which clang 22 lays out "
        + "rightly only if its columns are of 16 bytes";
    if (Packoffsets.areKnown(unit.module())) {
      throw unit.error(buffer, problem + ": drop packoffset, or use an array of vectors");
    }
    return problem;
  }

  private static boolean hasInnerPadding(StructType struct) {
    for (int i = 0; i + 1 < struct.fields().size(); i++) {
      if (Layouts.isPadding(struct.member(i))) {
        return true;
      }
    }
    return false;
  }

  private @Nullable String overalignedVector(Type content) {
    DataLayout data = unit.module().dataLayout();
    boolean known = Packoffsets.areKnown(unit.module());
    for (int i = 1; !known && content instanceof StructType struct && i < struct.fields().size(); i++) {
      if (struct.member(i) instanceof VectorType vector && Layouts.isPadding(struct.member(i - 1))) {
        long end = data.offsetOf(struct, i - 1);
        long packed = Layouts.placeInRows(end, layouts.of(vector, buffer), false);
        long offset = data.offsetOf(struct, i);
        if (offset != packed && offset == Math.ceilDiv(end, data.sizeOf(vector)) * data.sizeOf(vector)) {
          return "clang 22 put a " + vector + " of this constant buffer at offset " + offset + ", where HLSL has "
              + packed + "; unless packoffset asked for that, add the line '!" + Packoffsets.NONE + " = !{}'";
        }
      }
    }
    return null;
  }
}
