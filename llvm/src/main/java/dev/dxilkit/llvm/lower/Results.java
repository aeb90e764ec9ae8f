package dev.dxilkit.llvm.lower;

import dev.dxilkit.dxil.op.OpMisuseException;
import dev.dxilkit.ir.ConstantInt;
import dev.dxilkit.ir.Instruction;
import dev.dxilkit.ir.IrBuilder;
import dev.dxilkit.ir.Opcode;
import dev.dxilkit.ir.StructType;
import dev.dxilkit.ir.Type;
import dev.dxilkit.ir.Value;
import dev.dxilkit.ir.VectorType;
import java.util.List;

/** Puts the named struct that an op returns in the place of an intrinsic's anonymous struct or vector. */
final class Results {
  private Results() {}

  /** Whether {@code wanted} is a struct or vector with the same members as the struct {@code given}. */
  static boolean haveSameMembers(Type wanted, Type given) {
    boolean same = given instanceof StructType && (wanted instanceof StructType || wanted instanceof VectorType)
        && wanted.memberCount() == given.memberCount();
    for (int i = 0; same && i < given.memberCount(); i++) {
      same = wanted.member(i).equals(given.member(i));
    }
    return same;
  }

  /** Replaces a call that gives a scalar or a vector by the members of {@code result} that are its lanes. */
  static void pick(IrBuilder builder, Instruction call, Instruction result, List<Integer> members) {
    Type type = call.type();
    Value[] lanes = new Value[type.lanes()];
    for (int i = 0; i < lanes.length; i++) {
      if (i >= members.size() || !result.type().member(members.get(i)).equals(type.scalar())) {
        throw new OpMisuseException("the op's result, " + result.type() + ", does not hold a " + type);
      }
      lanes[i] = builder.extractValue(result, members.get(i));
    }
    for (Instruction user : call.users()) {
      if (laneTakenBy(user, type) >= 0) {
        user.replaceWith(lanes[laneTakenBy(user, type)]);
      }
    }
    call.replaceWith(call.hasUses() ? builder.vector(type, lanes) : result);
  }

  /** The constant lane that an instruction extracts from a vector of this type, or -1. */
  private static int laneTakenBy(Instruction user, Type vector) {
    return user.opcode() == Opcode.EXTRACTELEMENT && user.operand(1) instanceof ConstantInt index
        && Long.compareUnsigned(index.unsigned(), vector.lanes()) < 0 ? index.intValue() : -1;
  }

  /** Replaces {@code call}. Users that take one member take it from {@code result}; others get a rebuilt whole. */
  static void convert(IrBuilder builder, Instruction call, Instruction result) {
    Type type = call.type();
    for (Instruction user : call.users()) {
      if (user.opcode() == Opcode.EXTRACTVALUE) {
        user.setOperand(0, result);
      } else if (laneTakenBy(user, type) >= 0) {
        user.replaceWith(builder.before(user).extractValue(result, laneTakenBy(user, type)));
      }
    }
    if (!call.hasUses()) {
      call.replaceWith(result);
      return;
    }
    builder.before(call);
    Value[] members = new Value[(int) type.memberCount()];
    for (int i = 0; i < members.length; i++) {
      members[i] = builder.extractValue(result, i);
    }
    call.replaceWith(type instanceof VectorType ? builder.vector(type, members) : builder.aggregate(type, members));
  }
}
