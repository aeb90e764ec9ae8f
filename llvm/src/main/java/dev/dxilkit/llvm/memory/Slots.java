package dev.dxilkit.llvm.memory;

import dev.dxilkit.ir.DataLayout;
import dev.dxilkit.ir.Instruction;
import dev.dxilkit.ir.IrBuilder;
import dev.dxilkit.ir.Opcode;
import dev.dxilkit.ir.StructType;
import dev.dxilkit.ir.Type;
import dev.dxilkit.ir.Types;
import dev.dxilkit.ir.Value;
import dev.dxilkit.ir.VectorType;
import dev.dxilkit.llvm.layout.Location;
import dev.dxilkit.llvm.rewrite.Bits;
import dev.dxilkit.llvm.unit.Unit;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;

/** Takes a value of any type apart into the scalars that a load or store of it moves, and puts it together again. */
final class Slots {
  /** The most scalars in one load or store. */
  private static final int LIMIT = 4096;

  private final Unit unit;
  private final IrBuilder builder;

  Slots(Unit unit, IrBuilder builder) {
    this.unit = unit;
    this.builder = builder;
  }

  /** Whether the members of a type are accessed one by one. Lanes narrower than a byte go together, as an integer. */
  private static boolean hasMembers(Type type) {
    return type.isAggregate() || (type instanceof VectorType && type.scalar().bits() % Byte.SIZE == 0);
  }

  /** The type in which a value without members is moved. */
  private static Type moved(Type type) {
    boolean exact = !(type instanceof VectorType) && type.bits() % Byte.SIZE == 0;
    return exact ? type : Types.integer(Location.bytesOf(type) * Byte.SIZE);
  }

  List<ScalarAccess.Slot> of(Instruction access, Type type) {
    List<ScalarAccess.Slot> slots = new ArrayList<>(4);
    collect(access, type, 0, slots, LIMIT * 4);
    return slots;
  }

  /** Gives what is left of {@code budget}, which also counts members without scalars. */
  private int collect(Instruction access, Type type, long position, List<ScalarAccess.Slot> slots, int budget) {
    if (slots.size() >= LIMIT || budget < 0) {
      throw unit.error(access, "this accesses more than the limit of " + LIMIT + " scalars at once");
    }
    if (!hasMembers(type)) {
      if (Bits.widthOf(type) == 0) {
        throw unit.error(access, "DXIL cannot keep a value of type " + type + " in memory");
      }
      slots.add(new ScalarAccess.Slot(position, moved(type)));
      return budget - 1;
    }
    DataLayout data = unit.module().dataLayout();
    int left = budget - 1;
    for (int i = 0; i < type.memberCount(); i++) {
      Type member = type.member(i);
      long offset = type instanceof StructType struct ? data.offsetOf(struct, i)
          : i * (type instanceof VectorType ? Location.bytesOf(member) : data.sizeOf(member));
      left = collect(access, member, position + offset, slots, left);
    }
    return left;
  }

  Value assemble(Type type, Iterator<Value> scalars) {
    if (!hasMembers(type)) {
      Value scalar = scalars.next();
      return scalar.type().equals(type) ? scalar
          : builder.cast(Opcode.BITCAST, builder.resize(scalar, Types.integer(type.bits()), false), type);
    }
    Value[] members = new Value[(int) type.memberCount()];
    for (int i = 0; i < members.length; i++) {
      members[i] = assemble(type.member(i), scalars);
    }
    return type.isAggregate() ? builder.aggregate(type, members) : builder.vector(type, members);
  }

  void disassemble(Value value, List<Value> scalars) {
    Type type = value.type();
    if (!hasMembers(type)) {
      scalars.add(moved(type).equals(type) ? value
          : builder.resize(builder.cast(Opcode.BITCAST, value, Types.integer(type.bits())), moved(type), false));
      return;
    }
    for (int i = 0; i < type.memberCount(); i++) {
      disassemble(type.isAggregate() ? builder.extractValue(value, i) : builder.extractElement(value, i), scalars);
    }
  }
}
