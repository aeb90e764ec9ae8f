package dev.dxilkit.dxil.parts;

import dev.dxilkit.ir.BasicBlock;
import dev.dxilkit.ir.Constant;
import dev.dxilkit.ir.ConstantExpr;
import dev.dxilkit.ir.ConstantFloat;
import dev.dxilkit.ir.ConstantInt;
import dev.dxilkit.ir.Constants;
import dev.dxilkit.ir.Function;
import dev.dxilkit.ir.GlobalVariable;
import dev.dxilkit.ir.Instruction;
import dev.dxilkit.ir.Opcode;
import dev.dxilkit.ir.Value;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.Set;

/** Finds the variables that code mentions. Lists of uses do not tell, since they leave out what constants contain. */
public final class Mentions {
  private Mentions() {}

  /** The variables in the operands of a function's instructions. */
  public static Set<GlobalVariable> variablesIn(Function function) {
    Set<GlobalVariable> found = new LinkedHashSet<>();
    for (BasicBlock block = function.firstBlock(); block != null; block = block.next()) {
      for (Instruction instruction = block.first(); instruction != null; instruction = instruction.next()) {
        for (int i = 0; i < instruction.operandCount(); i++) {
          Value operand = instruction.operand(i);
          if (operand instanceof GlobalVariable variable) {
            found.add(variable);
          } else if (operand instanceof ConstantExpr expression) {
            addVariables(expression, found);
          }
        }
      }
    }
    return found;
  }

  /** Adds the variables in a constant, whose parts may nest deeply and be shared. */
  public static void addVariables(Constant outermost, Set<GlobalVariable> found) {
    Set<Constant> seen = Collections.newSetFromMap(new IdentityHashMap<>(2));
    Deque<Constant> pending = new ArrayDeque<>(2);
    for (Constant constant = outermost; constant != null; constant = pending.poll()) {
      if (constant instanceof GlobalVariable variable) {
        found.add(variable);
      }
      for (Constant part : Constants.parts(constant)) {
        if (!(part instanceof ConstantInt || part instanceof ConstantFloat) && seen.add(part)) {
          pending.add(part);
        }
      }
    }
  }

  /** What a pointer was derived from by indexing and casts: mostly a variable or an {@code alloca}. */
  public static Value baseOf(Value pointer) {
    Value base = pointer;
    while (true) {
      if (base instanceof ConstantExpr expression) {
        base = expression.operands().getFirst();
      } else if (base instanceof Instruction step
          && (step.opcode() == Opcode.GETELEMENTPTR || step.opcode().isCast())) {
        base = step.operand(0);
      } else {
        return base;
      }
    }
  }
}
