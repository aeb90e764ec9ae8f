package dev.dxilkit.ir.bitcode;

import dev.dxilkit.ir.AttributeList;
import dev.dxilkit.ir.BasicBlock;
import dev.dxilkit.ir.CallSite;
import dev.dxilkit.ir.ConstantInt;
import dev.dxilkit.ir.Flags;
import dev.dxilkit.ir.Function;
import dev.dxilkit.ir.FunctionType;
import dev.dxilkit.ir.Instruction;
import dev.dxilkit.ir.IntType;
import dev.dxilkit.ir.Opcode;
import dev.dxilkit.ir.Predicate;
import dev.dxilkit.ir.Type;
import dev.dxilkit.ir.Types;
import dev.dxilkit.ir.Value;
import dev.dxilkit.ir.VectorType;
import dev.dxilkit.ir.bitcode.Codes.InFunction;
import java.util.Arrays;
import java.util.List;

/** Makes an instruction of one record, and checks its operands' types as LLVM's reader does. */
final class InstructionReader {
  private final OperandReader operands;
  private final MemoryInstructionReader memory;
  private final Tables tables;
  private final Function function;

  InstructionReader(Tables tables, OperandReader operands, Function function) {
    this.tables = tables;
    this.operands = operands;
    this.memory = new MemoryInstructionReader(operands);
    this.function = function;
  }

  Instruction read(int code) {
    return switch (code) {
      case InFunction.BINARY -> binary();
      case InFunction.CAST -> cast();
      case InFunction.COMPARE, InFunction.OLD_COMPARE -> compare();
      case InFunction.SELECT -> select();
      case InFunction.PHI -> phi();
      case InFunction.CALL -> call();
      case InFunction.EXTRACT_VALUE -> extractValue();
      case InFunction.INSERT_VALUE -> insertValue();
      case InFunction.EXTRACT_ELEMENT -> extractElement();
      case InFunction.INSERT_ELEMENT -> insertElement();
      case InFunction.SHUFFLE -> shuffle();
      case InFunction.RETURN -> ret();
      case InFunction.BRANCH -> branch();
      case InFunction.SWITCH -> multiway();
      case InFunction.UNREACHABLE -> new Instruction(Opcode.UNREACHABLE, Types.VOID);
      default -> memory.read(code);
    };
  }

  private Instruction binary() {
    Value left = operands.value();
    Value right = operands.value("the right operand", left.type());
    Opcode opcode = TypeChecks.operator(operands.number(), left.type(), operands.bit());
    return withFlags(new Instruction(opcode, left.type(), left, right));
  }

  private Instruction withFlags(Instruction instruction) {
    if (operands.remaining() > 0) {
      instruction.setFlags(Encodings.decodeFlags(instruction.opcode(), operands.number()));
    }
    return instruction;
  }

  private Instruction cast() {
    Value value = operands.value();
    Type type = operands.dataType();
    Opcode opcode = operands.item(Encodings.CASTS);
    operands.complain(TypeChecks.checkCast(opcode, value.type(), type));
    return new Instruction(opcode, type, value);
  }

  private Instruction compare() {
    Value left = operands.value();
    Value right = operands.value("the right operand", left.type());
    Predicate predicate = TypeChecks.predicate(operands.number(), left.type(), operands.bit());
    Opcode opcode = predicate.isFloat() ? Opcode.FCMP : Opcode.ICMP;
    Instruction compare = new Instruction(opcode, left.type().withScalar(Types.I1), left, right);
    compare.setPredicate(predicate);
    return withFlags(compare);
  }

  private Instruction select() {
    Value ifTrue = operands.value();
    Value ifFalse = operands.value("the value if false", ifTrue.type());
    Value condition = operands.value();
    if (!condition.type().isInt(1)) {
      operands.expect("the condition", ifTrue.type().withScalar(Types.I1), condition);
    }
    return new Instruction(Opcode.SELECT, ifTrue.type(), condition, ifTrue, ifFalse);
  }

  private Instruction phi() {
    Instruction phi = new Instruction(Opcode.PHI, operands.dataType());
    while (operands.remaining() > 1) {
      phi.addIncoming(operands.signedValue(phi.type()), operands.block());
    }
    return phi;
  }

  private Instruction call() {
    AttributeList attributes = tables.attributes.get(operands.number());
    long convention = operands.number();
    Type stated = (convention & InFunction.CALL_EXPLICIT_TYPE) != 0 ? operands.type() : null;
    Value callee = operands.value();
    Type calleeType = stated != null ? stated : TypeChecks.pointee(callee.type(), operands.bit());
    if (!(calleeType instanceof FunctionType type)) {
      throw operands.fault(Faults.mismatch("the call", "a function type", calleeType));
    }
    operands.complain(TypeChecks.checkPointer("the callee", type, callee));
    Instruction call = new Instruction(Opcode.CALL, type.result(), arguments(type, callee));
    call.setCallSite(new CallSite(type, attributes, (int) (convention >> 1) & Encodings.MAX_CONVENTION));
    if ((convention & InFunction.CALL_MUST_TAIL) != 0) {
      call.setFlags(Flags.MUSTTAIL);
    } else if ((convention & InFunction.CALL_TAIL) != 0) {
      call.setFlags(Flags.TAIL);
    }
    return call;
  }

  /** The operands of a call: its arguments and then the callee. */
  private Value[] arguments(FunctionType type, Value callee) {
    List<Type> parameters = type.parameters();
    if (operands.remaining() < parameters.size()) {
      throw operands.fault("the call has " + operands.remaining() + " arguments, too few for " + type);
    }
    Value[] values = new Value[operands.remaining() + 1];
    int count = 0;
    for (; count < parameters.size(); count++) {
      Type parameter = parameters.get(count);
      values[count] = parameter == Types.METADATA ? operands.metadata(count) : operands.argument(count, parameter);
    }
    while (type.varArgs() && operands.remaining() > 0) {
      values[count++] = operands.value();
    }
    values[count++] = callee;
    return count == values.length ? values : Arrays.copyOf(values, count);
  }

  private Instruction extractValue() {
    Value aggregate = operands.value();
    int[] indices = indices();
    Instruction extract = new Instruction(Opcode.EXTRACTVALUE, member(aggregate, indices), aggregate);
    extract.setIndices(indices);
    return extract;
  }

  private Instruction insertValue() {
    Value aggregate = operands.value();
    Value member = operands.value();
    int[] indices = indices();
    operands.expect("the inserted value", member(aggregate, indices), member);
    Instruction insert = new Instruction(Opcode.INSERTVALUE, aggregate.type(), aggregate, member);
    insert.setIndices(indices);
    return insert;
  }

  private int[] indices() {
    int[] indices = new int[Math.max(operands.remaining(), 1)];
    for (int i = 0; i < indices.length; i++) {
      indices[i] = Math.clamp(operands.number(), -1, Integer.MAX_VALUE);
    }
    return indices;
  }

  private Type member(Value aggregate, int[] indices) {
    Type member = Types.extracted(aggregate.type(), indices);
    if (member == null) {
      String expected = "a struct or array with a member " + Arrays.toString(indices);
      throw operands.fault(Faults.mismatch("the aggregate", expected, aggregate.type()));
    }
    return member;
  }

  private Instruction extractElement() {
    Value vector = vector("the first operand");
    return new Instruction(Opcode.EXTRACTELEMENT, vector.type().scalar(), vector, lane());
  }

  private Instruction insertElement() {
    Value vector = vector("the first operand");
    Value element = operands.value("the element", vector.type().scalar());
    return new Instruction(Opcode.INSERTELEMENT, vector.type(), vector, element, lane());
  }

  private Instruction shuffle() {
    Value first = vector("the first operand");
    Value second = operands.value("the second operand", first.type());
    Value mask = vector("the mask");
    operands.expect("the mask", mask.type().withScalar(Types.I32), mask);
    Type type = new VectorType(first.type().scalar(), mask.type().lanes());
    return new Instruction(Opcode.SHUFFLEVECTOR, type, first, second, mask);
  }

  private Value vector(String what) {
    Value vector = operands.value();
    if (!(vector.type() instanceof VectorType)) {
      throw operands.fault(Faults.mismatch(what, "a vector", vector.type()));
    }
    return vector;
  }

  private Value lane() {
    Value lane = operands.value();
    return lane.type() instanceof IntType ? lane : operands.expect("the index", Types.I32, lane);
  }

  private Instruction ret() {
    Type result = function.valueType().result();
    if (operands.remaining() > 0) {
      return new Instruction(Opcode.RET, Types.VOID, operands.expect("the returned value", result, operands.value()));
    }
    operands.complain(result.isVoid() ? null : Faults.mismatch("the returned value", result, Types.VOID));
    return new Instruction(Opcode.RET, Types.VOID);
  }

  private Instruction branch() {
    BasicBlock target = operands.block();
    if (operands.remaining() == 0) {
      return new Instruction(Opcode.BR, Types.VOID, target);
    }
    BasicBlock otherwise = operands.block();
    return new Instruction(Opcode.BR, Types.VOID, operands.value("the condition", Types.I1), target, otherwise);
  }

  private Instruction multiway() {
    Type type = operands.type();
    Instruction multiway =
        new Instruction(Opcode.SWITCH, Types.VOID, operands.value("the value", type), operands.block());
    while (operands.remaining() > 0) {
      if (!(operands.absoluteValue("a case", type) instanceof ConstantInt label)) {
        throw operands.fault("a case is not an integer constant");
      }
      multiway.addOperand(label);
      multiway.addOperand(operands.block());
    }
    return multiway;
  }
}
