package dev.dxilkit.hlsl.generate;

import dev.dxilkit.hlsl.model.Expr;
import dev.dxilkit.hlsl.model.Operator;
import dev.dxilkit.hlsl.model.PlainType;
import dev.dxilkit.hlsl.model.Stmt;
import dev.dxilkit.hlsl.model.Variable;
import dev.dxilkit.ir.ConstantFloat;
import dev.dxilkit.ir.ConstantInt;
import dev.dxilkit.ir.Instruction;
import dev.dxilkit.ir.MdKind;
import dev.dxilkit.ir.MdNode;
import dev.dxilkit.ir.MdString;
import dev.dxilkit.ir.Metadata;
import dev.dxilkit.ir.Value;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** Generates one loop. Under {@code [unroll]} it repeats the body for as long as constants can end the loop. */
final class Looping {
  /** The iterations of one loop that are unrolled. */
  private static final int MOST_ITERATIONS = 1 << 16;

  private final Generator generator;
  private final Flow flow;
  private final Stmt.Loop loop;
  private final Flow.Join exit;

  Looping(Generator generator, Stmt.Loop loop) {
    this.generator = generator;
    this.flow = generator.flow();
    this.loop = loop;
    this.exit = flow.join(PlainType.VOID);
  }

  void generate() {
    if (!loop.testsFirst() && isNever(loop.condition())) {
      iterate(false);
    } else if (loop.hint() == Stmt.Hint.UNROLL) {
      unroll();
    }
    if (flow.isReachable()) {
      repeat();
    }
    flow.enter(exit);
  }

  private static boolean isNever(@Nullable Expr condition) {
    return condition instanceof Expr.Convert convert ? isNever(convert.operand())
        : condition instanceof Expr.Literal literal && literal.bits() == 0;
  }

  private void unroll() {
    int stated = loop.unrollCount();
    for (int count = 0; flow.isReachable(); count++) {
      if (stated > 0 && count == stated) {
        // The attribute's count is the most times that the loop runs.
        flow.jump(exit);
      } else if (stated == 0 && loop.condition() != null && !isBounded(loop.condition())) {
        return;
      } else if (count == MOST_ITERATIONS) {
        generator.at(loop.at());
        throw generator.error("this loop cannot be unrolled: it has not ended after " + count + " iterations");
      } else {
        iterate(false);
      }
    }
  }

  private void repeat() {
    BitSet changing = new BitSet();
    generator.globals.findCells(changing);
    for (Variable variable : loop.written()) {
      if (generator.frame.variables[variable.slot()] instanceof LValue place) {
        place.findCells(changing);
      }
    }
    generator.at(loop.at());
    Flow.LoopHead head = flow.beginLoop(changing);
    iterate(true);
    generator.at(loop.at());
    Instruction back = flow.endLoop(head);
    if (back != null && loop.hint() != Stmt.Hint.NONE) {
      String wish = loop.hint() == Stmt.Hint.UNROLL ? "llvm.loop.unroll.full" : "llvm.loop.unroll.disable";
      back.setAttachments(back.attachments().with("llvm.loop", selfReferring(MdNode.tuple(new MdString(wish)))));
    }
  }

  /** A distinct node whose first operand is itself, as hints are. */
  static MdNode selfReferring(Metadata... rest) {
    Metadata[] operands = new Metadata[rest.length + 1];
    System.arraycopy(rest, 0, operands, 1, rest.length);
    MdNode node = new MdNode(MdKind.TUPLE, true, operands);
    node.setOperand(0, node);
    return node;
  }

  private void iterate(boolean repeats) {
    generator.step();
    if (loop.testsFirst()) {
      test();
    }
    Flow.Join next = flow.join(PlainType.VOID);
    generator.frame.targets.add(new Frame.Target(exit, next, repeats));
    generator.statements.execute(loop.body());
    generator.frame.targets.removeLast();
    flow.jump(next);
    flow.enter(next);
    if (flow.isReachable() && loop.step() != null) {
      generator.evaluate(loop.step());
    }
    if (flow.isReachable() && !loop.testsFirst()) {
      test();
    }
  }

  private void test() {
    if (loop.condition() != null) {
      flow.leaveUnless(generator.scalar(loop.condition()), exit);
    }
  }

  /** Whether the condition, or one side of an {@code &&} in it, is now a constant. */
  private boolean isBounded(Expr condition) {
    if (condition instanceof Expr.Conditional and && isNever(and.ifFalse())) {
      return isCounting(and.condition()) || isCounting(and.ifTrue());
    }
    if (condition instanceof Expr.Binary and && and.operator() == Operator.AND) {
      return isCounting(and.left()) || isCounting(and.right());
    }
    return isKnown(condition);
  }

  /** Beside something unknown, only a comparison of what the loop changes can be trusted to end it. */
  private boolean isCounting(Expr side) {
    if (side instanceof Expr.Binary comparison && comparison.operator().isComparison()) {
      return isKnown(side) && (changes(comparison.left()) || changes(comparison.right()));
    }
    return (side instanceof Expr.Conditional || side instanceof Expr.Binary) && !isKnown(side) && isBounded(side);
  }

  private boolean changes(Expr operand) {
    return operand instanceof Expr.Convert convert ? changes(convert.operand())
        : operand.root() instanceof Variable variable && loop.written().contains(variable);
  }

  /** Whether evaluating would give a constant. It makes nothing but reads of variables, which may stay unused. */
  private boolean isKnown(Expr expression) {
    if (expression instanceof Expr.Binary binary) {
      return isKnown(binary.left()) && isKnown(binary.right());
    } else if (expression instanceof Expr.Convert convert) {
      return isKnown(convert.operand());
    } else if (expression instanceof Expr.Unary unary) {
      return isKnown(unary.operand());
    } else if (expression instanceof Expr.Update update) {
      return isKnown(update.target()) && isKnown(update.value());
    } else if (expression instanceof Expr.Conditional choice) {
      return isKnown(choice.condition()) && isKnown(choice.ifTrue()) && isKnown(choice.ifFalse());
    } else if (expression instanceof Expr.Builtin call && generator.builtins().isFoldable(call)) {
      return call.arguments().stream().allMatch(this::isKnown);
    } else if (isVariablePart(expression) && expression.type().numeric() != null) {
      for (Value scalar : generator.scalars(expression)) {
        if (!(scalar instanceof ConstantInt || scalar instanceof ConstantFloat)) {
          return false;
        }
      }
      return true;
    }
    return expression instanceof Expr.Literal;
  }

  private boolean isVariablePart(Expr expression) {
    if (expression instanceof Expr.Index index) {
      return isVariablePart(index.whole()) && (index.index() instanceof Expr.Literal || isVariablePart(index.index()));
    }
    return expression instanceof Expr.Swizzle swizzle ? isVariablePart(swizzle.whole())
        : expression instanceof Expr.Member member ? isVariablePart(member.whole())
            : expression instanceof Expr.Reference;
  }
}
