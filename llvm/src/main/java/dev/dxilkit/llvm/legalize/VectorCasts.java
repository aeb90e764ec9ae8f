package dev.dxilkit.llvm.legalize;

import dev.dxilkit.ir.Instruction;
import dev.dxilkit.ir.IrBuilder;
import dev.dxilkit.ir.Type;
import dev.dxilkit.ir.Types;
import dev.dxilkit.ir.Value;
import dev.dxilkit.llvm.rewrite.Bits;
import dev.dxilkit.llvm.unit.Inventory;
import dev.dxilkit.llvm.unit.Unit;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Spells out each bitcast that changes the number of lanes, so that what is left goes lane by lane. */
public final class VectorCasts {
  private VectorCasts() {}

  public static void split(Unit unit) {
    IrBuilder builder = unit.builder();
    Bits bits = new Bits(builder);
    for (Instruction cast : unit.inventory().all(Inventory.Kind.VECTOR_CAST)) {
      if (cast.type().bits() > 0
          && !cast.operand(0).type().withScalar(Types.I1).equals(cast.type().withScalar(Types.I1))) {
        cast.replaceWith(regroup(builder.before(cast), bits, cast.operand(0), cast.type()));
      }
    }
  }

  private static Value regroup(IrBuilder builder, Bits bits, Value source, Type type) {
    Value[] from = new Value[source.type().lanes()];
    Arrays.setAll(from, lane -> builder.extractElement(source, lane));
    int fromWidth = source.type().scalar().bits();
    int toWidth = type.scalar().bits();
    Value[] to = new Value[type.lanes()];
    for (int lane = 0; lane < to.length; lane++) {
      List<Value> parts = new ArrayList<>();
      int bit = lane * toWidth;
      while (bit < (lane + 1) * toWidth) {
        int width = Math.min((lane + 1) * toWidth - bit, fromWidth - bit % fromWidth);
        Value part = from[bit / fromWidth];
        parts.add(width == fromWidth ? part : bits.slice(part, bit % fromWidth, Types.integer(width)));
        bit += width;
      }
      to[lane] = bits.join(parts, type.scalar());
    }
    return builder.vector(type, to);
  }
}
