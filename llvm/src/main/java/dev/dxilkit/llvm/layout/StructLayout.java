package dev.dxilkit.llvm.layout;

import dev.dxilkit.ir.IrBuilder;
import dev.dxilkit.ir.Opcode;
import dev.dxilkit.ir.Predicate;
import dev.dxilkit.ir.Type;
import dev.dxilkit.ir.Types;
import dev.dxilkit.ir.Value;
import dev.dxilkit.llvm.rewrite.Arithmetic;
import dev.dxilkit.llvm.rewrite.Bits;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Fields at given offsets, with padding between and after them. */
final class StructLayout extends Layout {
  private final List<Field> fields;

  record Field(Layout layout, long irOffset, long offset) {}

  /** A field in which a computed offset can lie, and the {@code i1} that says when it does. */
  private record Candidate(Location location, Value applies) {}

  private StructLayout(List<Field> fields, long irSize, long size, @Nullable Type grain, int alignment,
      boolean unmoved) {
    super(irSize, size, grain, alignment, unmoved);
    this.fields = fields;
  }

  /** The fields must be in the order of their IR offsets. */
  static StructLayout of(List<Field> fields, long irSize, long size) {
    Type grain = null;
    int alignment = 1;
    boolean unmoved = true;
    for (Field field : fields) {
      grain = finerGrain(grain, field.layout().grain());
      alignment = Math.max(alignment, field.layout().alignment());
      unmoved &= field.layout().isUnmoved() && field.irOffset() == field.offset();
    }
    return new StructLayout(List.copyOf(fields), irSize, size, grain, alignment, unmoved);
  }

  List<Long> offsets() {
    List<Long> offsets = new ArrayList<>();
    for (Field field : fields) {
      offsets.add(field.offset());
    }
    return offsets;
  }

  @Override
  @Nullable
  Location locateInside(IrBuilder builder, Offset offset, Type scalar) {
    if (offset.isConstant()) {
      return locateIn(builder, lastFieldFrom(offset.constant()), offset);
    }
    if (isUnmoved()) {
      return Location.inArrayOf(scalar, offset, null);
    }
    int grain = Location.bytesOf(scalar);
    if (offset.step() % grain == 0) {
      return choose(builder, offset, scalar);
    }
    Value bytes = offset.in(builder, 1);
    Location whole = choose(builder, Offset.ZERO.plus(builder.binary(Opcode.UDIV, bytes, grain), grain), scalar);
    return whole == null ? null : whole.movedBy(Offset.ZERO.plus(builder.binary(Opcode.UREM, bytes, grain), 1));
  }

  private Field lastFieldFrom(long irOffset) {
    int low = 0;
    int high = fields.size() - 1;
    while (low < high) {
      int middle = (low + high + 1) >>> 1;
      if (fields.get(middle).irOffset() <= irOffset) {
        low = middle;
      } else {
        high = middle - 1;
      }
    }
    return fields.get(low);
  }

  private static @Nullable Location locateIn(IrBuilder builder, Field field, Offset offset) {
    Location inner = field.layout().locate(builder, offset.plus(-field.irOffset()));
    return inner == null ? null : inner.movedBy(Offset.of(field.offset()));
  }

  /** Selects at run time among all fields that the offset can reach. */
  private @Nullable Location choose(IrBuilder builder, Offset offset, Type scalar) {
    int skip = Math.floorMod(offset.constant(), Location.bytesOf(scalar));
    List<Candidate> candidates = candidates(builder, offset.plus(-skip));
    if (candidates.isEmpty()) {
      return null;
    }
    Location first = candidates.getFirst().location();
    Value valid = candidates.getFirst().applies();
    if (candidates.size() == 1) {
      return new Location(first.start(), first.scalar(), first.skip() + skip, valid);
    }
    boolean alike = true;
    for (Candidate candidate : candidates) {
      Location location = candidate.location();
      alike &= location.skip() == 0 && location.scalar().equals(first.scalar()) && location.isAligned();
    }
    Type common = alike ? first.scalar() : Types.integer(Bits.widthOf(scalar));
    int unit = Location.bytesOf(common);
    Value start = first.offset().in(builder, unit);
    for (Candidate other : candidates.subList(1, candidates.size())) {
      start = builder.select(other.applies(), other.location().offset().in(builder, unit), start);
      valid = builder.binary(Opcode.OR, valid, other.applies());
    }
    return new Location(Offset.ZERO.plus(start, unit), common, skip, valid);
  }

  private List<Candidate> candidates(IrBuilder builder, Offset offset) {
    long step = offset.step();
    Value bytes = offset.in(builder, 1);
    List<Candidate> candidates = new ArrayList<>();
    for (Field field : fields) {
      long nearest = Math.floorMod(offset.constant() - field.irOffset(), step);
      boolean reachedOnce = nearest + step >= field.layout().irSize();
      Location location = locateIn(builder, field, reachedOnce ? Offset.of(field.irOffset() + nearest) : offset);
      if (location != null) {
        Value within = Arithmetic.binary(builder, Opcode.SUB, bytes, field.irOffset());
        Value applies = builder.compare(Predicate.ULT, within, field.layout().irSize());
        candidates.add(new Candidate(location,
            location.valid() == null ? applies : builder.binary(Opcode.AND, applies, location.valid())));
      }
    }
    return candidates;
  }
}
