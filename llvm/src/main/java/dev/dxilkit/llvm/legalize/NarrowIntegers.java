package dev.dxilkit.llvm.legalize;

import dev.dxilkit.dxil.op.Intrinsic;
import dev.dxilkit.ir.Argument;
import dev.dxilkit.ir.BasicBlock;
import dev.dxilkit.ir.Constant;
import dev.dxilkit.ir.ConstantInt;
import dev.dxilkit.ir.Constants;
import dev.dxilkit.ir.Function;
import dev.dxilkit.ir.Instruction;
import dev.dxilkit.ir.IrBuilder;
import dev.dxilkit.ir.Opcode;
import dev.dxilkit.ir.TrackedValue;
import dev.dxilkit.ir.Type;
import dev.dxilkit.ir.Types;
import dev.dxilkit.ir.Use;
import dev.dxilkit.ir.Value;
import dev.dxilkit.llvm.rewrite.Arithmetic;
import dev.dxilkit.llvm.unit.Intrinsics;
import dev.dxilkit.llvm.unit.Inventory;
import dev.dxilkit.llvm.unit.Unit;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Computes with 32 or 64 bits in place of each width below 64 that DXIL lacks, keeping the spare bits 0. That includes
 * {@code i16} unless the module has native 16-bit types: without them, a driver may not wrap at 16 bits.
 */
public final class NarrowIntegers {
  private final Unit unit;
  private final IrBuilder builder;

  /** An instruction with the types that it had. */
  private record Original(Instruction instruction, Type result, List<Type> operands) {
    int operandBits() {
      return operands.getFirst().bits();
    }
  }

  private NarrowIntegers(Unit unit) {
    this.unit = unit;
    this.builder = unit.builder();
  }

  /** Widens the module's scalars. */
  public static void widen(Unit unit) {
    for (Function function : unit.inventory().byFunction(Inventory.Kind.ODD_INTEGER).keySet()) {
      widen(unit, function);
    }
  }

  private static void widen(Unit unit, Function function) {
    NarrowIntegers pass = new NarrowIntegers(unit);
    List<Original> originals = new ArrayList<>();
    for (BasicBlock block = function.firstBlock(); block != null; block = block.next()) {
      for (Instruction instruction = block.first(); instruction != null; instruction = instruction.next()) {
        if (pass.isAffected(instruction)) {
          originals.add(new Original(instruction, instruction.type(),
              Arrays.stream(instruction.operands()).map(Value::type).toList()));
        }
      }
    }
    for (Argument argument : function.arguments()) {
      if (pass.isNarrow(argument.type())) {
        pass.builder.before(function.entry().firstNonPhi());
        pass.extend(argument);
      }
    }
    // From here on, every value that stands for a narrow one is wide.
    for (Original original : originals) {
      original.instruction().setType(pass.wide(original.result()));
    }
    for (Original original : originals) {
      pass.rewrite(original);
    }
  }

  private boolean isAffected(Instruction instruction) {
    boolean affected = isNarrow(instruction.type());
    for (int i = 0; i < instruction.operandCount() && !affected; i++) {
      affected = isNarrow(instruction.operand(i).type());
    }
    return affected;
  }

  private boolean isNarrow(Type type) {
    return unit.inventory().isOddInteger(type) && type.bits() < Long.SIZE;
  }

  private Type wide(Type type) {
    return !isNarrow(type) ? type : type.bits() < Integer.SIZE ? Types.I32 : Types.I64;
  }

  private void rewrite(Original original) {
    Instruction instruction = original.instruction();
    builder.before(instruction);
    Opcode opcode = instruction.opcode();
    if (opcode == Opcode.CALL ? !rewriteCall(original) : !rewriteArithmetic(original)) {
      keepNarrow(original);
    }
  }

  private void widenConstants(Instruction instruction) {
    for (int i = 0; i < instruction.operandCount(); i++) {
      if (instruction.operand(i) instanceof Constant constant && isNarrow(constant.type())) {
        instruction.setOperand(i,
            Constants.integer(wide(constant.type()), constant instanceof ConstantInt number ? number.unsigned() : 0));
      }
    }
  }

  private boolean rewriteArithmetic(Original original) {
    Instruction instruction = original.instruction();
    Opcode opcode = instruction.opcode();
    int signedOperands = switch (opcode) {
      case SDIV, SREM -> 2;
      case ASHR, SEXT, SITOFP -> 1;
      case ICMP -> instruction.predicate().isSigned() ? 2 : 0;
      case ADD, SUB, MUL, SHL, UDIV, UREM, LSHR, AND, OR, XOR, TRUNC, ZEXT, UITOFP, FPTOUI, FPTOSI -> 0;
      case PHI, SELECT, SWITCH -> 0;
      default -> -1;
    };
    if (signedOperands < 0) {
      return false;
    }
    widenConstants(instruction);
    instruction.setFlags(0);
    for (int i = 0; i < signedOperands; i++) {
      instruction.setOperand(i, Arithmetic.signExtend(builder, instruction.operand(i), original.operandBits()));
    }
    boolean spills = switch (opcode) {
      case ADD, SUB, MUL, SHL, SDIV, SREM, ASHR, SEXT, TRUNC, FPTOUI, FPTOSI -> true;
      default -> false;
    };
    if (opcode == Opcode.TRUNC || opcode == Opcode.ZEXT || opcode == Opcode.SEXT) {
      Value resized = builder.resize(instruction.operand(0), instruction.type(), opcode == Opcode.SEXT);
      instruction.replaceWith(spills ? Arithmetic.lowBits(builder, resized, original.result().bits()) : resized);
    } else if (spills && isNarrow(original.result())) {
      Instruction unmasked = builder.insert(instruction.copyWith(instruction.type(), instruction.operands()));
      instruction.replaceWith(Arithmetic.lowBits(builder, unmasked, original.result().bits()));
    }
    return true;
  }

  /** Handles the intrinsics that expansion leaves at any width. */
  private boolean rewriteCall(Original original) {
    Instruction call = original.instruction();
    Intrinsic intrinsic = Intrinsics.calledBy(call);
    boolean signed = intrinsic == Intrinsic.SMIN || intrinsic == Intrinsic.SMAX;
    boolean reverse = intrinsic == Intrinsic.BITREVERSE;
    boolean unsigned = intrinsic == Intrinsic.UMIN || intrinsic == Intrinsic.UMAX || intrinsic == Intrinsic.CTPOP;
    if (intrinsic == null || !isNarrow(original.result()) || !(signed || reverse || unsigned)) {
      return false;
    }
    widenConstants(call);
    int bits = original.result().bits();
    Value[] arguments = call.arguments();
    for (int i = 0; signed && i < arguments.length; i++) {
      arguments[i] = Arithmetic.signExtend(builder, arguments[i], bits);
    }
    Value result = Intrinsics.call(builder, intrinsic, List.of(call.type()), call.type(), arguments);
    if (reverse) {
      result = builder.binary(Opcode.LSHR, result, call.type().bits() - bits);
    }
    call.replaceWith(signed ? Arithmetic.lowBits(builder, result, bits) : result);
    return true;
  }

  /** The width is part of what this instruction means, as in a return or a bitcast to {@code half}. */
  private void keepNarrow(Original original) {
    Instruction instruction = original.instruction();
    for (int i = 0; i < instruction.operandCount(); i++) {
      if (isNarrow(original.operands().get(i))) {
        instruction.setOperand(i, builder.resize(instruction.operand(i), original.operands().get(i), false));
      }
    }
    if (isNarrow(original.result())) {
      instruction.setType(original.result());
      builder.after(instruction);
      extend(instruction);
    }
  }

  private void extend(TrackedValue value) {
    List<Use> uses = value.uses();
    Value extended = builder.cast(Opcode.ZEXT, value, wide(value.type()));
    for (Use use : uses) {
      use.set(extended);
    }
  }
}
