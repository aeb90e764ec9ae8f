package dev.dxilkit.dxil.finish;

import dev.dxilkit.dxil.op.DxilOp;
import dev.dxilkit.dxil.op.OpCall;
import dev.dxilkit.ir.ConstantInt;
import dev.dxilkit.ir.Instruction;
import dev.dxilkit.ir.Opcode;
import dev.dxilkit.ir.Use;
import dev.dxilkit.ir.Value;
import java.util.BitSet;
import java.util.List;

/** Finds the variables of a constant buffer that the code reads, which reflection reports. */
final class ConstantsRead {
  private static final int ROW = 16;

  private ConstantsRead() {}

  static void mark(UsedResource buffer, boolean native16BitTypes) {
    if (!(buffer.declaration.element() instanceof DataType.Struct struct) || struct.members().size() < 2) {
      return;
    }
    List<DataType.Member> members = struct.members();
    for (Instruction handle : buffer.handles) {
      for (Use load = handle.firstUse(); load != null; load = load.next()) {
        if (!(OpCall.of(load.user()) instanceof OpCall call && call.is(DxilOp.CBUFFER_LOAD_LEGACY))) {
          buffer.membersRead.set(0, members.size());
        } else if (!(call.operand(1) instanceof ConstantInt row)) {
          markIndexed(members, call.operand(1), buffer.membersRead);
        } else {
          for (Use part = load.user().firstUse(); part != null; part = part.next()) {
            int bits = part.user().type().bits();
            int size = bits == Short.SIZE && !native16BitTypes ? Integer.BYTES : bits / Byte.SIZE;
            int index = part.user().opcode() == Opcode.EXTRACTVALUE ? part.user().indices()[0] : 0;
            buffer.membersRead.set(memberAt(members, row.value() * ROW + (long) index * size));
          }
        }
      }
    }
  }

  /** A computed row is mostly a variable's first row plus something. If it is not, any array may be meant. */
  private static void markIndexed(List<DataType.Member> members, Value row, BitSet read) {
    long offset = constantPart(row, 0) * ROW;
    int guess = memberAt(members, offset);
    if (members.get(guess).offset() == offset && isIndexable(members.get(guess))) {
      read.set(guess);
      return;
    }
    for (int i = 0; i < members.size(); i++) {
      if (isIndexable(members.get(i))) {
        read.set(i);
      }
    }
  }

  private static long constantPart(Value value, int depth) {
    if (value instanceof Instruction sum && (sum.opcode() == Opcode.ADD || sum.opcode() == Opcode.OR) && depth < 4) {
      return constantPart(sum.operand(0), depth + 1) + constantPart(sum.operand(1), depth + 1);
    }
    return value instanceof ConstantInt number ? number.value() : 0;
  }

  private static boolean isIndexable(DataType.Member member) {
    return !(member.type() instanceof DataType.Numeric numeric) || numeric.shape() == DataType.Shape.ROW_MAJOR
        || numeric.shape() == DataType.Shape.COLUMN_MAJOR;
  }

  /** The member that starts last at or before an offset. With {@code packoffset}, members may be in any order. */
  private static int memberAt(List<DataType.Member> members, long offset) {
    int found = 0;
    int start = -1;
    for (int i = 0; i < members.size(); i++) {
      int own = members.get(i).offset();
      if (own <= offset && own >= start) {
        found = i;
        start = own;
      }
    }
    return found;
  }
}
