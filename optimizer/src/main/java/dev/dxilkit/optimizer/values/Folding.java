package dev.dxilkit.optimizer.values;

import dev.dxilkit.dxil.op.DxilOp;
import dev.dxilkit.ir.Constant;
import dev.dxilkit.ir.ConstantExpr;
import dev.dxilkit.ir.ConstantFloat;
import dev.dxilkit.ir.ConstantInt;
import dev.dxilkit.ir.ConstantUndef;
import dev.dxilkit.ir.ConstantZero;
import dev.dxilkit.ir.Constants;
import dev.dxilkit.ir.Flags;
import dev.dxilkit.ir.GlobalVariable;
import dev.dxilkit.ir.Instruction;
import dev.dxilkit.ir.Opcode;
import dev.dxilkit.ir.Value;
import dev.dxilkit.optimizer.code.Addresses;
import dev.dxilkit.optimizer.code.Effects;
import dev.dxilkit.optimizer.fold.Identities;
import dev.dxilkit.optimizer.fold.OpFolder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Folds an instruction that exists. Unlike a front end's builder, this knows of memory and of undefined values. */
final class Folding {
  private Folding() {}

  /** A constant or an existing value that equals an instruction, or null. It may tidy the operands. */
  static @Nullable Value fold(Instruction instruction, Effects effects) {
    Opcode opcode = instruction.opcode();
    if (opcode.isBinary() || opcode == Opcode.ICMP || opcode == Opcode.FCMP || opcode == Opcode.ATOMICRMW
        || opcode == Opcode.CMPXCHG) {
      for (int i = 0; i < instruction.operandCount(); i++) {
        define(instruction, i);
      }
    }
    if (opcode == Opcode.INSERTELEMENT || (opcode == Opcode.RET && instruction.operandCount() == 1)) {
      define(instruction, opcode == Opcode.RET ? 0 : 1);
    }
    putConstantRight(instruction);
    return switch (opcode) {
      case CALL -> call(instruction, effects);
      case LOAD -> load(instruction);
      case GETELEMENTPTR -> address(instruction);
      // As in DXC this holds without optimizing too, so a resource that only feeds such a product always goes.
      case FMUL -> instruction.hasFlags(Flags.NNAN | Flags.NINF | Flags.NSZ)
          && instruction.operand(1) instanceof ConstantFloat factor && factor.value() == 0
              ? Constants.zero(instruction.type())
              : Identities.binary(opcode, instruction.operand(0), instruction.operand(1));
      case INSERTELEMENT -> withLane(instruction);
      case EXTRACTVALUE -> member(instruction, effects);
      case SELECT -> {
        define(instruction, 0);
        yield Identities.select(instruction.operand(0), instruction.operand(1), instruction.operand(2));
      }
      default -> instruction.operandCount() == 0 ? null
          : Identities.of(instruction, instruction.operand(0), instruction.operand(instruction.operandCount() - 1));
    };
  }

  private static void putConstantRight(Instruction instruction) {
    boolean compares = instruction.opcode() == Opcode.ICMP || instruction.opcode() == Opcode.FCMP;
    if ((compares || instruction.opcode().isCommutative()) && instruction.operand(0) instanceof Constant constant) {
      instruction.setOperand(0, instruction.operand(1));
      instruction.setOperand(1, constant);
      if (compares) {
        instruction.setPredicate(instruction.predicate().swapped());
      }
    }
  }

  /** The validator lets few instructions read {@code undef}. */
  static void define(Instruction instruction, int operand) {
    if (instruction.operand(operand) instanceof ConstantUndef undefined) {
      instruction.setOperand(operand, Constants.zero(undefined.type()));
    }
  }

  private static @Nullable Value call(Instruction call, Effects effects) {
    if (effects.isNonUniform(call)) {
      return call.operand(0) instanceof Constant constant ? constant : null;
    }
    int count = call.argumentCount();
    if (count < 2 || call.operand(1) instanceof Instruction || !(effects.op(call) instanceof DxilOp op)) {
      return null;
    }
    return OpFolder.fold(op, Arrays.copyOfRange(call.operands(), 1, count));
  }

  private static @Nullable Value load(Instruction load) {
    Value pointer = load.pointer();
    if (Addresses.isOutOfBounds(pointer)) {
      return Constants.zero(load.type());
    }
    if (!(Addresses.root(pointer) instanceof GlobalVariable table && table.isConstant()
        && table.initializer() instanceof Constant content)) {
      return null;
    }
    Constant value = pointer.equals(table) ? content
        : Addresses.elementIndex(pointer) instanceof ConstantInt index ? content.element(index.intValue())
            : content instanceof ConstantZero ? Constants.zero(load.type()) : null;
    return value != null && value.type().equals(load.type()) ? value : null;
  }

  private static @Nullable Value address(Instruction address) {
    boolean constant = true;
    for (int i = 0; i < address.operandCount(); i++) {
      define(address, i);
      constant &= address.operand(i) instanceof Constant;
    }
    if (!constant) {
      return null;
    }
    List<Constant> operands =
        Arrays.asList(Arrays.copyOf(address.operands(), address.operandCount(), Constant[].class));
    return new ConstantExpr(Opcode.GETELEMENTPTR, address.type(), operands, Flags.INBOUNDS, address.sourceType(), null);
  }

  private static @Nullable Value withLane(Instruction insertion) {
    if (!(insertion.operand(0) instanceof Constant vector && insertion.operand(1) instanceof Constant lane
        && insertion.operand(2) instanceof ConstantInt index) || vector instanceof ConstantExpr) {
      define(insertion, 1);
      return null;
    }
    List<Constant> lanes = new ArrayList<>();
    for (int i = 0; i < vector.type().lanes(); i++) {
      lanes.add(i == index.value() ? lane : Objects.requireNonNull(vector.element(i)));
    }
    return Constants.aggregate(vector.type(), lanes);
  }

  private static @Nullable Value member(Instruction extraction, Effects effects) {
    int index = extraction.indices()[0];
    if (extraction.operand(0) instanceof Constant aggregate) {
      return extraction.indices().length == 1 ? aggregate.element(index) : null;
    }
    if (extraction.operand(0) instanceof Instruction split && split.operandCount() == 3
        && effects.op(split) == DxilOp.SPLIT_DOUBLE) {
      if (split.operand(1) instanceof ConstantFloat number) {
        return Constants.i32((int) (number.bits() >>> (index * Integer.SIZE)));
      }
      return effects.op(split.operand(1)) == DxilOp.MAKE_DOUBLE ? ((Instruction) split.operand(1)).operand(1 + index)
          : null;
    }
    return null;
  }
}
