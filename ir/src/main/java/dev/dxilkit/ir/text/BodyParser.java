package dev.dxilkit.ir.text;

import dev.dxilkit.ir.Argument;
import dev.dxilkit.ir.BasicBlock;
import dev.dxilkit.ir.Function;
import dev.dxilkit.ir.Instruction;
import dev.dxilkit.ir.Opcode;
import dev.dxilkit.ir.Type;
import dev.dxilkit.ir.Types;
import dev.dxilkit.ir.analysis.SsaCheck;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads the blocks of a function. */
final class BodyParser {
  private final Lexer lexer;
  private final OperandParser operands;
  private final InstructionParser instructions;
  private final boolean modern;

  BodyParser(Lexer lexer, OperandParser operands, InstructionParser instructions, Dialect dialect) {
    this.lexer = lexer;
    this.operands = operands;
    this.instructions = instructions;
    this.modern = dialect == Dialect.MODERN;
  }

  /** Whether a function only describes variables to a debugger. */
  static boolean isDebugIntrinsic(@Nullable Function function) {
    return function != null && function.name().startsWith("llvm.dbg.");
  }

  /** Takes a parameter's name, if it has one, and returns its key. */
  int parameterName() {
    return operands.locals.acceptName(Lexer.LOCAL);
  }

  /** Reads from the opening brace on. The arguments' names are keys of {@link Locals}. */
  void body(Function function, List<Integer> argumentNames) {
    for (Argument argument : function.arguments()) {
      operands.locals.define(argument, argumentNames.get(argument.index()), argument.offset());
    }
    lexer.expect('{');
    do {
      int offset = lexer.start;
      int label = operands.locals.acceptName(Lexer.LABEL);
      BasicBlock block = operands.locals.defineBlock(function, label, offset);
      boolean open = true;
      while (open) {
        open = statement(block);
      }
    } while (lexer.kind != '}');
    operands.endFunction(function);
    if (modern) {
      SsaCheck.run(function);
    }
  }

  /** Reads an instruction or a debug record, and returns whether the block goes on. */
  private boolean statement(BasicBlock block) {
    int offset = lexer.start;
    if (lexer.kind == '}' || lexer.kind == Lexer.LABEL) {
      throw lexer.error("the block above does not end in ret, br, switch or unreachable");
    }
    if (modern && lexer.kind == Lexer.HASH && lexer.word.text.startsWith("dbg_")) {
      lexer.next();
      lexer.skipBrackets();
      return true;
    }
    int name = operands.locals.acceptName(Lexer.LOCAL);
    if (name != Locals.NEXT_NUMBER) {
      lexer.expect('=');
    }
    Instruction instruction = block.append(instructions.instruction());
    instruction.setOffset(offset);
    if (!instruction.type().isVoid()) {
      operands.locals.define(instruction, name, offset);
    } else if (name != Locals.NEXT_NUMBER) {
      throw lexer.error(offset, "this instruction has no result to name");
    } else if (instruction.opcode() == Opcode.RET) {
      checkReturn(instruction, block.function().valueType().result());
    } else if (modern && isDebugIntrinsic(instruction.calledFunction())) {
      instruction.erase();
    }
    return !instruction.opcode().isTerminator();
  }

  private void checkReturn(Instruction ret, Type expected) {
    Type actual = ret.operandCount() == 0 ? Types.VOID : ret.operand(0).type();
    if (!actual.equals(expected)) {
      throw lexer.error(ret.offset(), "the function returns " + expected + ", not " + actual);
    }
  }
}
