package dev.dxilkit.ir.bitcode;

import dev.dxilkit.ir.Atomic;
import dev.dxilkit.ir.CallSite;
import dev.dxilkit.ir.Flags;
import dev.dxilkit.ir.Function;
import dev.dxilkit.ir.Instruction;
import dev.dxilkit.ir.MetadataOperand;
import dev.dxilkit.ir.PointerType;
import dev.dxilkit.ir.Value;
import dev.dxilkit.ir.bitcode.Codes.InFunction;
import dev.dxilkit.ir.bitstream.BitstreamWriter;
import java.util.Map;
import java.util.Objects;

/** Writes the record of each instruction of one function, whose values and blocks are numbered. */
final class InstructionWriter {
  private final BitstreamWriter out;
  private final TypeWriter types;
  private final int[] functionTypes;
  private final AttributeWriter attributes;
  private final ValueWriter values;
  private final MetadataWriter metadata;
  private final Map<Value, Integer> localMetadata;
  /** The number that the next result has. Operands count backwards from it. */
  private int next;

  InstructionWriter(Writers writers, Map<Value, Integer> localMetadata) {
    this.out = writers.out;
    this.types = writers.types;
    this.functionTypes = writers.functionTypes;
    this.attributes = writers.attributes;
    this.values = writers.values;
    this.metadata = writers.metadata;
    this.localMetadata = localMetadata;
    this.next = values.count();
  }

  void write(Instruction instruction) {
    out.emit(addOperands(instruction));
    if (!instruction.type().isVoid()) {
      next++;
    }
  }

  /** Returns the record's code. */
  private int addOperands(Instruction instruction) {
    return switch (instruction.opcode()) {
      case ADD, SUB, MUL, UDIV, SDIV, UREM, SREM, SHL, LSHR, ASHR, AND, OR, XOR, FADD, FSUB, FMUL, FDIV, FREM ->
          arithmetic(instruction, InFunction.BINARY,
              Encodings.operators(instruction.type()).encode(instruction.opcode()));
      case ICMP, FCMP -> arithmetic(instruction, InFunction.COMPARE, instruction.predicate().code());
      case TRUNC, ZEXT, SEXT, FPTOUI, FPTOSI, UITOFP, SITOFP, FPTRUNC, FPEXT, PTRTOINT, INTTOPTR, BITCAST,
          ADDRSPACECAST -> cast(instruction);
      case SELECT -> select(instruction);
      case PHI -> phi(instruction);
      case CALL -> call(instruction);
      case EXTRACTVALUE -> member(instruction, InFunction.EXTRACT_VALUE);
      case INSERTVALUE -> member(instruction, InFunction.INSERT_VALUE);
      case EXTRACTELEMENT -> allTyped(instruction, InFunction.EXTRACT_ELEMENT);
      case INSERTELEMENT -> vector(instruction, InFunction.INSERT_ELEMENT);
      case SHUFFLEVECTOR -> vector(instruction, InFunction.SHUFFLE);
      case RET -> allTyped(instruction, InFunction.RETURN);
      case BR -> branch(instruction);
      case SWITCH -> multiway(instruction);
      case UNREACHABLE -> InFunction.UNREACHABLE;
      case ALLOCA -> alloca(instruction);
      case GETELEMENTPTR -> gep(instruction);
      case LOAD -> load(instruction);
      case STORE -> store(instruction);
      case ATOMICRMW -> readModifyWrite(instruction);
      case CMPXCHG -> compareExchange(instruction);
      case FENCE -> ordered(instruction, InFunction.FENCE);
      case FNEG, FREEZE -> throw new UnwritableException("the instruction '" + instruction.opcode().keyword() + "'");
    };
  }

  private void addDistance(int id) {
    out.add(Integer.toUnsignedLong(next - id));
  }

  /** Adds an operand whose type a reader can tell from the others. */
  private void add(Value value) {
    addDistance(values.id(value));
  }

  /** Adds an operand, and its type if a reader has not yet met it. */
  private void addTyped(Value value) {
    int id = values.id(value);
    addDistance(id);
    if (id >= next) {
      out.add(types.id(value.type()));
    }
  }

  private int allTyped(Instruction instruction, int code) {
    for (int i = 0; i < instruction.operandCount(); i++) {
      addTyped(instruction.operand(i));
    }
    return code;
  }

  private int arithmetic(Instruction instruction, int code, int operator) {
    addTyped(instruction.operand(0));
    add(instruction.operand(1));
    out.add(operator);
    int flags = Encodings.encodeFlags(instruction.opcode(), instruction.flags());
    if (flags != 0) {
      out.add(flags);
    }
    return code;
  }

  private int cast(Instruction cast) {
    addTyped(cast.operand(0));
    out.add(types.id(cast.type()));
    out.add(Encodings.CASTS.encode(cast.opcode()));
    return InFunction.CAST;
  }

  private int select(Instruction select) {
    addTyped(select.operand(1));
    add(select.operand(2));
    addTyped(select.operand(0));
    return InFunction.SELECT;
  }

  private int phi(Instruction phi) {
    out.add(types.id(phi.type()));
    for (int i = 0; i < phi.operandCount(); i++) {
      out.add(Encodings.encodeSigned((long) next - values.id(phi.operand(i))));
      out.add(values.id(phi.incomingBlock(i)));
    }
    return InFunction.PHI;
  }

  private int call(Instruction call) {
    CallSite site = call.callSite();
    out.add(attributes.id(site.attributes()));
    int tail = call.hasFlags(Flags.MUSTTAIL) ? InFunction.CALL_MUST_TAIL | InFunction.CALL_TAIL : 0;
    tail |= call.hasFlags(Flags.TAIL) ? InFunction.CALL_TAIL : 0;
    out.add(Encodings.encodeConvention(site.callingConvention()) << 1 | tail | InFunction.CALL_EXPLICIT_TYPE);
    out.add(call.callee() instanceof Function callee && callee.valueType().equals(site.type())
        ? functionTypes[callee.id()]
        : types.id(site.type()));
    addTyped(call.callee());
    int fixed = site.type().parameters().size();
    for (int i = 0; i < call.argumentCount(); i++) {
      Value argument = call.operand(i);
      if (argument instanceof MetadataOperand operand) {
        Integer local = localMetadata.get(MetadataWriter.localValue(operand));
        addDistance(local != null ? metadata.count() + local : metadata.id(operand.metadata()));
      } else if (i < fixed) {
        add(argument);
      } else {
        addTyped(argument);
      }
    }
    return InFunction.CALL;
  }

  private int member(Instruction instruction, int code) {
    allTyped(instruction, code);
    for (int index : instruction.indices()) {
      out.add(index);
    }
    return code;
  }

  private int vector(Instruction instruction, int code) {
    addTyped(instruction.operand(0));
    add(instruction.operand(1));
    addTyped(instruction.operand(2));
    return code;
  }

  private int branch(Instruction branch) {
    if (branch.operandCount() == 1) {
      out.add(values.id(branch.operand(0)));
    } else {
      out.add(values.id(branch.operand(1)));
      out.add(values.id(branch.operand(2)));
      add(branch.operand(0));
    }
    return InFunction.BRANCH;
  }

  private int multiway(Instruction multiway) {
    out.add(types.id(multiway.operand(0).type()));
    add(multiway.operand(0));
    for (int i = 1; i < multiway.operandCount(); i++) {
      out.add(values.id(multiway.operand(i)));
    }
    return InFunction.SWITCH;
  }

  private int alloca(Instruction alloca) {
    if (!alloca.type().equals(new PointerType(alloca.sourceType(), 0))) {
      throw new UnwritableException("an alloca whose result is '" + alloca.type() + "'");
    }
    out.add(types.id(alloca.sourceType()));
    out.add(types.id(alloca.operand(0).type()));
    out.add(values.id(alloca.operand(0)));
    int inArguments = alloca.hasFlags(Flags.INALLOCA) ? InFunction.ALLOCA_IN_ARGUMENTS : 0;
    out.add(Encodings.encodeAlignment(alloca.alignment()) | inArguments | InFunction.ALLOCA_EXPLICIT_TYPE);
    return InFunction.ALLOCA;
  }

  private int gep(Instruction gep) {
    out.add(gep.hasFlags(Flags.INBOUNDS));
    out.add(types.id(gep.sourceType()));
    return allTyped(gep, InFunction.GEP);
  }

  private int load(Instruction load) {
    addTyped(load.pointer());
    out.add(types.id(load.type()));
    return access(load, InFunction.LOAD, InFunction.ATOMIC_LOAD);
  }

  private int store(Instruction store) {
    addTyped(store.pointer());
    addTyped(store.operand(0));
    return access(store, InFunction.STORE, InFunction.ATOMIC_STORE);
  }

  private int access(Instruction access, int plainCode, int atomicCode) {
    out.add(Encodings.encodeAlignment(access.alignment()));
    out.add(access.hasFlags(Flags.VOLATILE));
    return access.atomic() == null ? plainCode : ordered(access, atomicCode);
  }

  private int ordered(Instruction instruction, int code) {
    Atomic atomic = Objects.requireNonNull(instruction.atomic());
    out.add(Encodings.ORDERINGS.encode(atomic.ordering()));
    out.add(Encodings.SCOPES.encode(atomic.scope()));
    return code;
  }

  private int readModifyWrite(Instruction instruction) {
    addTyped(instruction.pointer());
    add(instruction.operand(1));
    Atomic atomic = Objects.requireNonNull(instruction.atomic());
    out.add(Encodings.ATOMIC_OPERATIONS.encode(Objects.requireNonNull(atomic.operation())));
    out.add(instruction.hasFlags(Flags.VOLATILE));
    return ordered(instruction, InFunction.ATOMICRMW);
  }

  private int compareExchange(Instruction instruction) {
    addTyped(instruction.pointer());
    addTyped(instruction.operand(1));
    add(instruction.operand(2));
    out.add(instruction.hasFlags(Flags.VOLATILE));
    int code = ordered(instruction, InFunction.CMPXCHG);
    Atomic atomic = Objects.requireNonNull(instruction.atomic());
    out.add(Encodings.ORDERINGS.encode(Objects.requireNonNull(atomic.failureOrdering())));
    out.add(instruction.hasFlags(Flags.WEAK));
    return code;
  }
}
