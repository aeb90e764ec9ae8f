package dev.dxilkit.dxil.validation.code;

import dev.dxilkit.dxil.metadata.ShaderMetadata;
import dev.dxilkit.dxil.op.OpCall;
import dev.dxilkit.dxil.validation.context.ValidatedModule;
import dev.dxilkit.dxil.validation.rules.Rule;
import dev.dxilkit.ir.Constant;
import dev.dxilkit.ir.ConstantExpr;
import dev.dxilkit.ir.ConstantInt;
import dev.dxilkit.ir.ConstantUndef;
import dev.dxilkit.ir.Function;
import dev.dxilkit.ir.Instruction;
import dev.dxilkit.ir.IntType;
import dev.dxilkit.ir.Opcode;
import dev.dxilkit.ir.PointerType;
import dev.dxilkit.ir.Type;
import dev.dxilkit.ir.Value;
import dev.dxilkit.spec.table.Stage;
import org.jspecify.annotations.Nullable;

/** Which instructions DXIL has, and what their operands and results may be. Calls are left to the op rules. */
public final class InstructionRules {
  private final ValidatedModule validated;
  private final StorageRules types;
  private final MemoryRules memory;
  /** Libraries, mesh shaders and amplification shaders keep vectors in structs, and may stop in an op. */
  private final boolean lenient;

  public InstructionRules(ValidatedModule validated, StorageRules types) {
    this.validated = validated;
    this.types = types;
    this.memory = new MemoryRules(validated, types);
    Stage stage = validated.metadata().model().stage();
    this.lenient = stage == Stage.LIBRARY || stage == Stage.MESH || stage == Stage.AMPLIFICATION;
  }

  /** Checks a well-typed instruction other than a call. */
  public void check(Instruction instruction) {
    String instead = insteadOf(instruction);
    if (instead != null) {
      validated.report(Rule.INSTR_ALLOWED, instruction, instruction.opcode().keyword() + instead);
      return;
    }
    checkValues(instruction);
    switch (instruction.opcode()) {
      case SDIV -> checkDivisor(instruction, Rule.INSTR_NO_IDIV_BY_ZERO);
      case UDIV -> checkDivisor(instruction, Rule.INSTR_NO_UDIV_BY_ZERO);
      case EXTRACTVALUE -> checkExtraction(instruction);
      case ALLOCA, LOAD, STORE, GETELEMENTPTR, BITCAST, ADDRSPACECAST, ATOMICRMW, CMPXCHG -> memory.check(instruction);
      default -> {
      }
    }
    if (instruction.type() instanceof PointerType pointer
        && pointer.addressSpace() == ShaderMetadata.GROUP_SHARED_SPACE) {
      memory.checkGroupSharedPointer(instruction);
    }
  }

  /** Why an instruction is not allowed, or null if it is. */
  private @Nullable String insteadOf(Instruction instruction) {
    return switch (instruction.opcode()) {
      case INSERTELEMENT, EXTRACTELEMENT, SHUFFLEVECTOR ->
          lenient || validated.hasModel(9) ? null : " needs shader model 6.9; before that, work on the scalars";
      case UNREACHABLE -> lenient && followsFinalOp(instruction) ? null
          : " may only follow an op that does not return; end the block with ret";
      case FENCE -> " is not in DXIL; call the Barrier op";
      case FNEG -> " is not in DXIL; subtract from -0.0";
      case INSERTVALUE, PTRTOINT, INTTOPTR, FREEZE -> " is not in DXIL";
      default -> null;
    };
  }

  private static boolean followsFinalOp(Instruction instruction) {
    return instruction.previous() instanceof Instruction call && call.calledFunction() instanceof Function callee
        && callee.name().startsWith("dx.op.") && callee.attributes().function().has("noreturn");
  }

  private void checkValues(Instruction instruction) {
    Type result = instruction.type();
    if (result instanceof PointerType) {
      result = StorageRules.withoutArrays(StorageRules.withoutPointer(result));
    }
    Type odd = isOddInteger(result) && !isLifetimeCast(instruction) ? result : null;
    for (int i = 0; i < instruction.operandCount(); i++) {
      Value operand = instruction.operand(i);
      if (isOddInteger(operand.type())) {
        odd = operand.type();
      }
      if (operand instanceof ConstantUndef ? !mayBeUndefined(instruction, i) : hasUndefinedPart(operand)) {
        validated.report(Rule.INSTR_NO_READING_UNINITIALIZED, instruction, "operand " + (i + 1) + " of "
            + instruction.opcode().keyword() + " is undefined; give the variable a value before it is read");
      }
    }
    if (odd != null && odd.bits() == 8) {
      validated.report(Rule.TYPES_I8, instruction,
          "i8 is only for the constant operands of ops; compute in i16 or i32");
    } else if (odd != null) {
      types.checkWidth(odd, instruction);
    }
  }

  private static boolean isOddInteger(Type type) {
    return type instanceof IntType integer && integer.bits() != 32 && integer.bits() != 1;
  }

  private boolean isLifetimeCast(Instruction instruction) {
    if (instruction.opcode() != Opcode.BITCAST || !validated.hasModel(6)) {
      return false;
    }
    for (Instruction user : instruction.users()) {
      if (!(user.calledFunction() instanceof Function callee && callee.name().startsWith("llvm.lifetime."))) {
        return false;
      }
    }
    return true;
  }

  private static boolean mayBeUndefined(Instruction instruction, int index) {
    return switch (instruction.opcode()) {
      case PHI -> true;
      case INSERTELEMENT, STORE -> instruction.operand(index).equals(instruction.operand(0));
      case SHUFFLEVECTOR -> instruction.operand(index).equals(instruction.operand(1));
      default -> false;
    };
  }

  private static boolean hasUndefinedPart(Value operand) {
    if (operand instanceof ConstantExpr expression) {
      for (Constant part : expression.operands()) {
        if (part instanceof ConstantUndef) {
          return true;
        }
      }
    }
    return false;
  }

  private void checkDivisor(Instruction division, Rule rule) {
    if (division.operand(1) instanceof ConstantInt divisor && divisor.isZero()) {
      validated.report(rule, division, "the divisor is the constant 0");
    }
  }

  private void checkExtraction(Instruction extraction) {
    Value aggregate = extraction.operand(0);
    if (!StorageRules.isOpResult(aggregate.type())
        && !(aggregate instanceof Instruction source && (source.opcode() == Opcode.CMPXCHG || isUsersOp(source)))) {
      validated.report(Rule.INSTR_EXTRACT_VALUE, extraction,
          "extractvalue reads a " + aggregate.type() + ", but may read only the result of an op or of cmpxchg");
    }
  }

  /** An op that is not built in may return any struct. If the table lacks it too, the op rules say so. */
  private static boolean isUsersOp(Instruction call) {
    return OpCall.opcodeOf(call) != null && OpCall.of(call) == null;
  }
}
