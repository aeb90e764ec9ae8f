package dev.dxilkit.optimizer.code;

import dev.dxilkit.ir.ArrayType;
import dev.dxilkit.ir.Constant;
import dev.dxilkit.ir.ConstantExpr;
import dev.dxilkit.ir.ConstantInt;
import dev.dxilkit.ir.GlobalVariable;
import dev.dxilkit.ir.Instruction;
import dev.dxilkit.ir.Opcode;
import dev.dxilkit.ir.Type;
import dev.dxilkit.ir.Value;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Where pointers lead. */
public final class Addresses {
  private Addresses() {}

  /** What a pointer derives from by indexing and casts: a variable, or else a pointer that cannot be followed. */
  public static Value root(Value pointer) {
    Value root = pointer;
    while (true) {
      if (root instanceof Instruction step && step.opcode().derivesPointer()) {
        root = step.operand(0);
      } else if (root instanceof ConstantExpr step && step.opcode().derivesPointer()) {
        root = step.operands().getFirst();
      } else {
        return root;
      }
    }
  }

  /** The type of a local or global variable's content; null for any other value. */
  public static @Nullable Type contentOf(Value variable) {
    if (variable instanceof Instruction local) {
      return local.opcode() == Opcode.ALLOCA ? local.sourceType() : null;
    }
    return variable instanceof GlobalVariable global ? global.valueType() : null;
  }

  /** If a pointer is the address of an element of a variable that is an array of scalars, the index; else null. */
  public static @Nullable Value elementIndex(Value pointer) {
    if (pointer instanceof Instruction step && step.opcode() == Opcode.GETELEMENTPTR && step.operandCount() == 3) {
      return stepsIntoArray(step.sourceType(), step.operand(0), step.operand(1)) ? step.operand(2) : null;
    }
    if (pointer instanceof ConstantExpr step && step.opcode() == Opcode.GETELEMENTPTR && step.operands().size() == 3) {
      List<Constant> operands = step.operands();
      return stepsIntoArray(step.sourceType(), operands.get(0), operands.get(1)) ? operands.get(2) : null;
    }
    return null;
  }

  private static boolean stepsIntoArray(@Nullable Type source, Value base, Value first) {
    return source instanceof ArrayType array && array.element().memberCount() == 0 && array.equals(contentOf(base))
        && first instanceof ConstantInt zero && zero.isZero();
  }

  /** Whether a pointer is the address of an element at a constant index that its array lacks. */
  public static boolean isOutOfBounds(Value pointer) {
    return elementIndex(pointer) instanceof ConstantInt index && contentOf(root(pointer)) instanceof Type array
        && Long.compareUnsigned(index.value(), array.memberCount()) >= 0;
  }
}
