package dev.dxilkit.ir.analysis;

import dev.dxilkit.ir.ArrayType;
import dev.dxilkit.ir.Atomic;
import dev.dxilkit.ir.ByteStrings;
import dev.dxilkit.ir.Constant;
import dev.dxilkit.ir.ConstantInt;
import dev.dxilkit.ir.ConstantUndef;
import dev.dxilkit.ir.FloatType;
import dev.dxilkit.ir.Function;
import dev.dxilkit.ir.FunctionType;
import dev.dxilkit.ir.Instruction;
import dev.dxilkit.ir.IntType;
import dev.dxilkit.ir.Opcode;
import dev.dxilkit.ir.PointerType;
import dev.dxilkit.ir.SimpleType;
import dev.dxilkit.ir.StructType;
import dev.dxilkit.ir.Type;
import dev.dxilkit.ir.Types;
import dev.dxilkit.ir.Value;
import dev.dxilkit.ir.VectorType;
import java.util.HashSet;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** LLVM's rules for the operand and result types of each opcode. */
public final class TypeRules {
  private TypeRules() {}

  /** What is wrong with an instruction's types, or null. The number of operands must be right for the opcode. */
  public static @Nullable String problem(Instruction instruction) {
    Opcode opcode = instruction.opcode();
    Type type = instruction.type();
    Type first = instruction.operandCount() == 0 ? Types.VOID : instruction.operand(0).type();
    if (opcode.isBinary()) {
      return arithmetic(instruction, opcode.isFloatBinary() ? isFloat(type) : isInt(type));
    }
    if (opcode.isCast()) {
      return canCast(opcode, first, type) ? null : opcode.keyword() + " cannot convert " + first + " to " + type;
    }
    return switch (opcode) {
      case FNEG -> arithmetic(instruction, isFloat(type));
      case FCMP -> arithmetic(instruction, isFloat(first));
      case ICMP -> arithmetic(instruction, isInt(first) || first.scalar() instanceof PointerType);
      case SELECT -> select(instruction, first);
      case BR -> instruction.operandCount() == 1 ? null : expect("the condition", first, Types.I1);
      case SWITCH -> cases(instruction, first);
      case CALL -> call(instruction);
      case ALLOCA -> first instanceof IntType ? sized(instruction.sourceType()) : "the count must be an integer";
      case LOAD -> access(first, type);
      case STORE -> access(instruction.operand(1).type(), first);
      case ATOMICRMW, CMPXCHG -> atomic(instruction, first);
      case GETELEMENTPTR -> address(instruction, first);
      case EXTRACTELEMENT, INSERTELEMENT -> element(instruction, first);
      case SHUFFLEVECTOR -> shuffle(instruction, first);
      case INSERTVALUE -> expect("the member", instruction.operand(1).type(),
          Objects.requireNonNullElse(Types.extracted(first, instruction.indices()), Types.VOID));
      case PHI, FREEZE -> sized(type);
      default -> null;
    };
  }

  private static boolean isInt(Type type) {
    return type.scalar() instanceof IntType;
  }

  private static boolean isFloat(Type type) {
    return type.scalar() instanceof FloatType;
  }

  private static @Nullable String expect(String what, Type actual, Type expected) {
    return actual.equals(expected) ? null : what + " has type " + actual + ", but " + expected + " is needed";
  }

  private static @Nullable String sized(Type type) {
    boolean unsized = type instanceof SimpleType || type instanceof FunctionType
        || (type instanceof StructType struct && struct.isOpaque());
    return unsized && type != SimpleType.TOKEN ? "the type " + type + " has no size" : null;
  }

  private static @Nullable String arithmetic(Instruction instruction, boolean accepted) {
    Type first = instruction.operand(0).type();
    if (!accepted) {
      return instruction.opcode().keyword() + " does not take operands of type " + first;
    }
    return expect("the second operand", instruction.operand(instruction.operandCount() - 1).type(), first);
  }

  /** Whether a conversion can lead from one type to another. */
  public static boolean canCast(Opcode opcode, Type from, Type to) {
    boolean sameShape = from.lanes() == to.lanes() && (from instanceof VectorType) == (to instanceof VectorType);
    boolean fromPointer = from.scalar() instanceof PointerType;
    boolean toPointer = to.scalar() instanceof PointerType;
    if (opcode == Opcode.BITCAST && !fromPointer && !toPointer) {
      return from.bits() > 0 && from.bits() == to.bits();
    }
    return sameShape && switch (opcode) {
      case TRUNC -> isInt(from) && isInt(to) && from.bits() > to.bits();
      case ZEXT, SEXT -> isInt(from) && isInt(to) && from.bits() < to.bits();
      case FPTRUNC -> isFloat(from) && isFloat(to) && from.bits() > to.bits();
      case FPEXT -> isFloat(from) && isFloat(to) && from.bits() < to.bits();
      case FPTOUI, FPTOSI -> isFloat(from) && isInt(to);
      case UITOFP, SITOFP -> isInt(from) && isFloat(to);
      case PTRTOINT -> fromPointer && isInt(to);
      case INTTOPTR -> isInt(from) && toPointer;
      default -> from.scalar() instanceof PointerType source && to.scalar() instanceof PointerType target
          && (source.addressSpace() == target.addressSpace()) == (opcode == Opcode.BITCAST);
    };
  }

  private static @Nullable String select(Instruction select, Type condition) {
    Type type = select.type();
    if (!condition.isInt(1) && !condition.equals(type.withScalar(Types.I1))) {
      return expect("the condition", condition, Types.I1);
    }
    String problem = sized(type);
    return problem != null ? problem : expect("the second value", select.operand(2).type(), type);
  }

  private static @Nullable String cases(Instruction instruction, Type type) {
    if (!(type instanceof IntType)) {
      return "switch needs an integer, not " + type;
    }
    Set<Value> seen = new HashSet<>();
    for (int i = 2; i < instruction.operandCount(); i += 2) {
      if (!(instruction.operand(i) instanceof ConstantInt value) || !value.type().equals(type)) {
        return "each case must be a constant of type " + type;
      }
      if (!seen.add(value)) {
        return "the case " + value + " appears twice";
      }
    }
    return null;
  }

  private static @Nullable String call(Instruction call) {
    FunctionType type = call.callSite().type();
    if (call.callee() instanceof Function callee && !callee.valueType().equals(type)) {
      return "@" + ByteStrings.decode(callee.name()) + " is called as " + type + ", but is declared as "
          + callee.valueType();
    }
    int count = type.parameters().size();
    if (call.argumentCount() < count || (call.argumentCount() > count && !type.varArgs())) {
      return "the call has " + call.argumentCount() + " arguments, but its type takes " + count;
    }
    for (int i = 0; i < count; i++) {
      if (!call.operand(i).type().equals(type.parameters().get(i))) {
        return expect("argument " + (i + 1), call.operand(i).type(), type.parameters().get(i));
      }
    }
    return null;
  }

  private static @Nullable String access(Type address, Type accessed) {
    if (!(address instanceof PointerType pointer)) {
      return "the address has type " + address + ", which is not a pointer";
    }
    if (pointer.pointee() != null && !pointer.pointee().equals(accessed)) {
      return "the address has type " + address + ", which does not point to " + accessed;
    }
    return sized(accessed);
  }

  private static @Nullable String atomic(Instruction instruction, Type address) {
    Type type = instruction.operand(1).type();
    if (!canUpdate(Objects.requireNonNull(instruction.atomic()).operation(), type)) {
      return instruction.opcode().keyword() + " does not take a value of type " + type;
    }
    String problem = expect("the new value", instruction.operand(instruction.operandCount() - 1).type(), type);
    return problem != null ? problem : access(address, type);
  }

  /** The operation is null for {@code cmpxchg}. */
  private static boolean canUpdate(Atomic.@Nullable Operation operation, Type type) {
    if (operation != null && operation.isFloat()) {
      return isFloat(type);
    }
    boolean exchanges = operation == Atomic.Operation.XCHG;
    return (type instanceof IntType && type.bits() >= Byte.SIZE && Integer.bitCount(type.bits()) == 1)
        || (type instanceof FloatType && exchanges)
        || (type instanceof PointerType && (exchanges || operation == null));
  }

  private static @Nullable String address(Instruction gep, Type base) {
    Type indexed = gep.sourceType();
    for (int i = 1; i < gep.operandCount(); i++) {
      if (!(gep.operand(i).type() instanceof IntType)) {
        return "an index has type " + gep.operand(i).type() + ", but must be a scalar integer";
      }
      if (i > 1 && indexed instanceof StructType) {
        if (!(gep.operand(i) instanceof ConstantInt field) || !field.type().isInt(32) || field.value() < 0
            || field.value() >= indexed.memberCount()) {
          return "the index into " + indexed + " must be a constant i32 that selects a field";
        }
        indexed = indexed.member(field.intValue());
      } else if (i > 1) {
        if (!(indexed instanceof ArrayType || indexed instanceof VectorType)) {
          return "there is nothing to index in " + indexed;
        }
        indexed = indexed.member(0);
      }
    }
    return access(base, gep.sourceType());
  }

  private static @Nullable String element(Instruction instruction, Type vector) {
    if (!(vector instanceof VectorType)) {
      return instruction.opcode().keyword() + " needs a vector, not " + vector;
    }
    if (!(instruction.operand(instruction.operandCount() - 1).type() instanceof IntType)) {
      return "the index must be an integer";
    }
    return instruction.operandCount() == 2
        ? null
        : expect("the element", instruction.operand(1).type(), vector.scalar());
  }

  private static @Nullable String shuffle(Instruction shuffle, Type vector) {
    if (!(vector instanceof VectorType) || !(shuffle.operand(2) instanceof Constant mask)
        || !(mask.type() instanceof VectorType maskType) || !maskType.element().isInt(32)) {
      return "shufflevector needs two vectors and a constant vector of i32";
    }
    for (int i = 0; i < maskType.length(); i++) {
      Constant lane = mask.element(i);
      if (!(lane instanceof ConstantUndef)
          && !(lane instanceof ConstantInt index && index.unsigned() < 2L * vector.lanes())) {
        return "element " + i + " of the mask selects no lane";
      }
    }
    return expect("the second vector", shuffle.operand(1).type(), vector);
  }
}
