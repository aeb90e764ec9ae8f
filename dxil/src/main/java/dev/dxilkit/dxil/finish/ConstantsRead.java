package dev.dxilkit.dxil.finish;

import dev.dxilkit.dxil.op.DxilOp;
import dev.dxilkit.dxil.op.OpCall;
import dev.dxilkit.ir.ConstantInt;
import dev.dxilkit.ir.Instruction;
import dev.dxilkit.ir.Opcode;
import dev.dxilkit.ir.Use;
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
    boolean indexes = false;
    for (Instruction handle : buffer.handles) {
      for (Use load = handle.firstUse(); load != null; load = load.next()) {
        if (!(OpCall.of(load.user()) instanceof OpCall call && call.is(DxilOp.CBUFFER_LOAD_LEGACY))) {
          buffer.membersRead.set(0, members.size());
        } else if (!(call.operand(1) instanceof ConstantInt row)) {
          indexes = true;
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
    if (indexes) {
      markIndexed(buffer, members);
    }
  }

  /**
   * A computed row does not tell its variable: {@code b[i - 4]} looks like a read of what lies four rows before
   * {@code b}. So any may be meant, unless the front end has said which.
   */
  private static void markIndexed(UsedResource buffer, List<DataType.Member> members) {
    if (buffer.indexedOffsets.isEmpty()) {
      buffer.membersRead.set(0, members.size());
    }
    for (int offset : buffer.indexedOffsets) {
      buffer.membersRead.set(memberAt(members, offset));
    }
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
