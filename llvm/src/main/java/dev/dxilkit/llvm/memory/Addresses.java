package dev.dxilkit.llvm.memory;

import dev.dxilkit.ir.ConstantExpr;
import dev.dxilkit.ir.ConstantInt;
import dev.dxilkit.ir.DataLayout;
import dev.dxilkit.ir.Flags;
import dev.dxilkit.ir.Instruction;
import dev.dxilkit.ir.Opcode;
import dev.dxilkit.ir.StructType;
import dev.dxilkit.ir.Type;
import dev.dxilkit.ir.Value;
import dev.dxilkit.llvm.layout.Offset;
import dev.dxilkit.llvm.unit.Unit;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Reduces pointers to addresses. It remembers them, so no index of a pointer that it has seen may be replaced. */
public final class Addresses {
  /** Past this many, the terms of an offset are summed, so that a chain of pointers takes linear time. */
  private static final int MOST_TERMS = 8;
  private static final int MOST_SCALINGS = 4;

  private final Unit unit;
  private final Map<Instruction, Address> known = new HashMap<>();

  public Addresses(Unit unit) {
    this.unit = unit;
  }

  /** The positions of the operands through which an instruction reads or writes memory. */
  static List<Integer> accessedOperands(Instruction instruction) {
    return switch (instruction.opcode()) {
      case LOAD, ATOMICRMW, CMPXCHG -> List.of(0);
      case STORE -> List.of(1);
      case CALL -> BlockCopies.accessedOperands(instruction);
      default -> List.of();
    };
  }

  public Address of(Value pointer) {
    List<Value> chain = new ArrayList<>();
    Value value = pointer;
    Address address = null;
    while (address == null) {
      if (value instanceof ConstantExpr expression && expression.opcode().derivesPointer()) {
        chain.add(value);
        value = expression.operands().getFirst();
      } else if (value instanceof Instruction instruction && instruction.opcode().derivesPointer()) {
        address = known.get(instruction);
        if (address == null) {
          chain.add(value);
          value = instruction.operand(0);
        }
      } else {
        address = new Address(value, Offset.ZERO);
      }
    }
    while (!chain.isEmpty()) {
      address = derive(address, chain.removeLast());
    }
    return address;
  }

  private Address derive(Address base, Value pointer) {
    if (pointer instanceof ConstantExpr expression) {
      Type source = expression.sourceType();
      return source == null ? base : base.plus(offset(source, expression.operands().toArray(new Value[0])));
    }
    Instruction instruction = (Instruction) pointer;
    Address address = base;
    if (instruction.opcode() == Opcode.GETELEMENTPTR) {
      address = base.plus(offset(instruction.sourceType(), instruction.operands()));
    }
    Offset offset = address.offset();
    if (offset.termCount() > MOST_TERMS) {
      Value steps = offset.plus(-offset.constant()).in(unit.builder().before(instruction), offset.step());
      address = new Address(address.root(), Offset.of(offset.constant()).plus(steps, offset.step()));
    }
    known.put(instruction, address);
    return address;
  }

  private Offset offset(Type source, Value[] operands) {
    DataLayout data = unit.module().dataLayout();
    Offset offset = Offset.ZERO;
    Type type = source;
    for (int i = 1; i < operands.length; i++) {
      if (i > 1 && type instanceof StructType struct) {
        int field = ((ConstantInt) operands[i]).intValue();
        offset = offset.plus(data.offsetOf(struct, field));
        type = struct.member(field);
      } else {
        type = i > 1 ? type.member(0) : type;
        long stride = data.sizeOf(type);
        offset = offset.plus(stride == 1 ? bytes(operands[i]) : Offset.ZERO.plus(operands[i], stride));
      }
    }
    return offset;
  }

  /** Finds the index and stride in a byte count that an optimizer multiplied out. */
  private static Offset bytes(Value count) {
    Value index = count;
    long stride = 1;
    long constant = 0;
    for (int i = 0; i < MOST_SCALINGS && index instanceof Instruction step && step.opcode().isBinary()
        && step.type().bits() >= Integer.SIZE && step.operand(1) instanceof ConstantInt right; i++) {
      if (step.opcode() == Opcode.MUL || step.opcode() == Opcode.SHL) {
        stride *= step.opcode() == Opcode.MUL ? right.value() : 1L << right.value();
      } else if (step.opcode() == Opcode.ADD || (step.opcode() == Opcode.OR && step.hasFlags(Flags.DISJOINT))) {
        constant += right.value() * stride;
      } else {
        break;
      }
      index = step.operand(0);
    }
    return Offset.of(constant).plus(index, stride);
  }
}
