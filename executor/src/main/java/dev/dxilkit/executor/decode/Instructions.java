package dev.dxilkit.executor.decode;

import dev.dxilkit.dxil.metadata.ShaderMetadata;
import dev.dxilkit.executor.machine.AccessKind;
import dev.dxilkit.executor.machine.Cell;
import dev.dxilkit.executor.machine.Program;
import dev.dxilkit.executor.machine.SharedAccess;
import dev.dxilkit.executor.math.Comparison;
import dev.dxilkit.executor.math.Conversion;
import dev.dxilkit.executor.math.FloatOp;
import dev.dxilkit.executor.math.IntegerOp;
import dev.dxilkit.executor.math.Operation;
import dev.dxilkit.executor.math.Scalar;
import dev.dxilkit.executor.step.VariableAccess;
import dev.dxilkit.ir.ConstantInt;
import dev.dxilkit.ir.Instruction;
import dev.dxilkit.ir.Opcode;
import dev.dxilkit.ir.PointerType;
import dev.dxilkit.ir.Predicate;
import dev.dxilkit.ir.Type;
import dev.dxilkit.ir.Value;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;

/** Decodes the instructions that neither jump nor call. */
final class Instructions {
  private final StepEmitter emitter;
  private final Values values;
  private final Variables variables;
  private final Blame blame;

  Instructions(StepEmitter emitter, Values values, Variables variables, Blame blame) {
    this.blame = blame;
    this.emitter = emitter;
    this.values = values;
    this.variables = variables;
  }

  Cell[] decode(Instruction instruction) {
    return switch (instruction.opcode()) {
      case ADD -> map(IntegerOp.ADD, instruction);
      case SUB -> map(IntegerOp.SUB, instruction);
      case MUL -> map(IntegerOp.MUL, instruction);
      case UDIV -> map(IntegerOp.UDIV, instruction);
      case SDIV -> map(IntegerOp.SDIV, instruction);
      case UREM -> map(IntegerOp.UREM, instruction);
      case SREM -> map(IntegerOp.SREM, instruction);
      case SHL -> map(IntegerOp.SHL, instruction);
      case LSHR -> map(IntegerOp.LSHR, instruction);
      case ASHR -> map(IntegerOp.ASHR, instruction);
      case AND -> map(IntegerOp.AND, instruction);
      case OR -> map(IntegerOp.OR, instruction);
      case XOR -> map(IntegerOp.XOR, instruction);
      case FADD -> map(FloatOp.ADD, instruction);
      case FSUB -> map(FloatOp.SUB, instruction);
      case FMUL -> map(FloatOp.MUL, instruction);
      case FDIV -> map(FloatOp.DIV, instruction);
      case FREM -> map(FloatOp.REM, instruction);
      case ICMP, FCMP -> map(comparison(instruction.predicate()), instruction);
      case TRUNC, ZEXT -> convert(Conversion.Kind.RESIZE, instruction);
      case SEXT -> convert(Conversion.Kind.SIGN_EXTEND, instruction);
      case FPTOUI -> convert(Conversion.Kind.FLOAT_TO_UNSIGNED, instruction);
      case FPTOSI -> convert(Conversion.Kind.FLOAT_TO_SIGNED, instruction);
      case UITOFP -> convert(Conversion.Kind.UNSIGNED_TO_FLOAT, instruction);
      case SITOFP -> convert(Conversion.Kind.SIGNED_TO_FLOAT, instruction);
      case FPTRUNC, FPEXT -> convert(Conversion.Kind.FLOAT_TO_FLOAT, instruction);
      case BITCAST, ADDRSPACECAST -> reinterpret(instruction.operand(0), instruction.type());
      case SELECT -> select(instruction);
      case EXTRACTELEMENT -> new Cell[] {extractElement(instruction)};
      case INSERTELEMENT -> insertElement(instruction);
      case SHUFFLEVECTOR -> shuffle(instruction);
      case EXTRACTVALUE, INSERTVALUE -> member(instruction);
      case ALLOCA -> new Cell[] {variables.local(instruction)};
      case GETELEMENTPTR -> new Cell[] {values.address(instruction.sourceType(), List.of(instruction.operands()))};
      case LOAD -> access(instruction, instruction.type(), emitter.cells(instruction.type()));
      case STORE -> access(instruction, instruction.operand(0).type(), values.of(instruction.operand(0)));
      case ATOMICRMW, CMPXCHG -> atomic(instruction);
      // Every write is seen at once.
      case FENCE -> new Cell[0];
      default -> throw new Refusal("cannot run '" + instruction.opcode().keyword() + "', which is no part of DXIL");
    };
  }

  private Cell[] map(Operation operation, Instruction instruction) {
    Scalar type = Shapes.scalar(instruction.operand(0).type());
    Cell[] left = values.of(instruction.operand(0));
    Cell[] right = values.of(instruction.operand(1));
    Cell[] result = new Cell[left.length];
    for (int i = 0; i < result.length; i++) {
      result[i] = emitter.compute(operation, type, left[i], right[i]);
    }
    return result;
  }

  private static Comparison comparison(Predicate predicate) {
    int orderings = switch (predicate) {
      case EQ -> Comparison.EQUAL;
      case NE -> Comparison.LESS | Comparison.GREATER;
      case UGT, SGT -> Comparison.GREATER;
      case UGE, SGE -> Comparison.GREATER | Comparison.EQUAL;
      case ULT, SLT -> Comparison.LESS;
      case ULE, SLE -> Comparison.LESS | Comparison.EQUAL;
      // LLVM numbers the floating-point predicates by the same four bits.
      default -> predicate.code();
    };
    return new Comparison(orderings, predicate.isSigned());
  }

  private Cell[] convert(Conversion.Kind kind, Instruction instruction) {
    Scalar from = Shapes.scalar(instruction.operand(0).type());
    Cell[] cells = values.of(instruction.operand(0)).clone();
    for (int i = 0; i < cells.length; i++) {
      cells[i] = emitter.convert(kind, from, Shapes.scalar(instruction.type()), cells[i]);
    }
    return cells;
  }

  /** Regroups a vector's bits, element 0 lowest. */
  private Cell[] reinterpret(Value value, Type target) {
    Cell[] source = values.of(value);
    if (source.length == target.lanes()) {
      return source;
    }
    Scalar from = Shapes.scalar(value.type());
    Scalar to = Shapes.scalar(target);
    Cell[] result = new Cell[target.lanes()];
    Arrays.fill(result, Cell.ZERO);
    int piece = Math.min(from.bits(), to.bits());
    for (int bit = 0; bit < target.bits(); bit += piece) {
      Cell bits = emitter.compute(IntegerOp.LSHR, Scalar.I64, source[bit / from.bits()],
          emitter.constant(bit % from.bits()));
      bits = emitter.compute(IntegerOp.SHL, Scalar.I64, bits, emitter.constant(bit % to.bits()));
      bits = emitter.compute(IntegerOp.OR, Scalar.I64, bits, result[bit / to.bits()]);
      result[bit / to.bits()] = emitter.convert(Conversion.Kind.RESIZE, Scalar.I64, to, bits);
    }
    return result;
  }

  private Cell[] select(Instruction instruction) {
    Cell[] conditions = values.of(instruction.operand(0));
    Cell[] ifTrue = values.of(instruction.operand(1));
    Cell[] ifFalse = values.of(instruction.operand(2));
    Cell[] result = new Cell[ifTrue.length];
    for (int i = 0; i < result.length; i++) {
      result[i] = emitter.select(conditions[conditions.length == 1 ? 0 : i], ifTrue[i], ifFalse[i]);
    }
    return result;
  }

  private Cell extractElement(Instruction instruction) {
    Cell[] vector = values.of(instruction.operand(0));
    Cell result = Cell.ZERO;
    for (int i = 0; i < vector.length; i++) {
      result = ifIndexIs(instruction.operand(1), i, vector[i], result);
    }
    return result;
  }

  private Cell[] insertElement(Instruction instruction) {
    Cell[] vector = values.of(instruction.operand(0)).clone();
    Cell element = values.scalar(instruction.operand(1));
    for (int i = 0; i < vector.length; i++) {
      vector[i] = ifIndexIs(instruction.operand(2), i, element, vector[i]);
    }
    return vector;
  }

  private Cell ifIndexIs(Value index, int wanted, Cell then, Cell otherwise) {
    if (index instanceof ConstantInt constant) {
      return constant.unsigned() == wanted ? then : otherwise;
    }
    Scalar type = Shapes.scalar(index.type());
    return emitter.select(emitter.compute(Comparison.SAME, type, values.scalar(index), emitter.constant(wanted)), then,
        otherwise);
  }

  private Cell[] shuffle(Instruction instruction) {
    Cell[] first = values.of(instruction.operand(0));
    Cell[] second = values.of(instruction.operand(1));
    Cell[] result = values.of(instruction.operand(2)).clone();
    for (int i = 0; i < result.length; i++) {
      if (result[i].equals(emitter.undefined(Scalar.I32))) {
        result[i] = emitter.undefined(Shapes.scalar(instruction.type()));
        continue;
      }
      Integer index = emitter.known(result[i].low());
      if (index == null || index < 0 || index >= 2 * first.length) {
        throw new Refusal("the mask does not name elements of the two vectors");
      }
      result[i] = index < first.length ? first[index] : second[index - first.length];
    }
    return result;
  }

  private Cell[] member(Instruction instruction) {
    Cell[] aggregate = values.of(instruction.operand(0));
    Type type = instruction.operand(0).type();
    int start = 0;
    for (int index : instruction.indices()) {
      start += Shapes.countBefore(type, index);
      type = type.member(index);
    }
    if (instruction.opcode() == Opcode.EXTRACTVALUE) {
      return Arrays.copyOfRange(aggregate, start, start + Shapes.count(type));
    }
    Cell[] result = aggregate.clone();
    System.arraycopy(values.of(instruction.operand(1)), 0, result, start, Shapes.count(type));
    return result;
  }

  private Cell[] access(Instruction instruction, Type type, Cell[] cells) {
    access(instruction, type, 0, List.of(cells).iterator());
    return cells;
  }

  private void access(Instruction instruction, Type type, int offset, Iterator<Cell> cells) {
    if (Shapes.isComposite(type)) {
      for (int i = 0; i < type.memberCount(); i++) {
        access(instruction, type.member(i), offset + variables.offsetOf(type, i), cells);
      }
      return;
    }
    Cell pointer = values.scalar(instruction.pointer());
    Scalar scalar = Shapes.scalar(type);
    Cell cell = cells.next();
    AccessKind kind = instruction.opcode() == Opcode.LOAD ? AccessKind.LOAD : AccessKind.STORE;
    blame.require(pointer, "indexes an array with");
    emitter.add(kind == AccessKind.LOAD
        ? VariableAccess.load(scalar, pointer, offset, cell)
        : VariableAccess.store(scalar, pointer, offset, cell));
    watch(instruction, new SharedAccess(kind, scalar, pointer, offset, cell));
  }

  private void watch(Instruction instruction, SharedAccess access) {
    blame.access(access.kind(), access.pointer(), access.offset(), access.value());
    if (instruction.pointer().type() instanceof PointerType pointer
        && pointer.addressSpace() == ShaderMetadata.GROUP_SHARED_SPACE) {
      if (access.type().bytes() == Short.BYTES) {
        emitter.note(Program.Trait.SMALL_ACCESSES);
      }
      emitter.add(access);
    }
  }

  private Cell[] atomic(Instruction instruction) {
    boolean compares = instruction.opcode() == Opcode.CMPXCHG;
    Value value = instruction.operand(compares ? 2 : 1);
    Cell comparand = compares ? values.scalar(instruction.operand(1)) : Cell.ZERO;
    Scalar type = Shapes.scalar(value.type());
    Cell old = emitter.cell(type);
    emitter.add(new VariableAccess(AccessKind.ATOMIC, type, values.scalar(instruction.pointer()), 0, old,
        values.scalar(value), comparand, compares ? IntegerOp.COMPARE_EXCHANGE : update(instruction)));
    Cell pointer = values.scalar(instruction.pointer());
    watch(instruction, new SharedAccess(AccessKind.ATOMIC, type, pointer, 0, old));
    if (!compares && update(instruction) == IntegerOp.EXCHANGE) {
      blame.access(AccessKind.STORE, pointer, 0, values.scalar(value));
    }
    return compares ? new Cell[] {old, emitter.compute(Comparison.SAME, type, old, comparand)} : new Cell[] {old};
  }

  private static Operation update(Instruction instruction) {
    return switch (Objects.requireNonNull(Objects.requireNonNull(instruction.atomic()).operation())) {
      case XCHG -> IntegerOp.EXCHANGE;
      case ADD -> IntegerOp.ADD;
      case SUB -> IntegerOp.SUB;
      case AND -> IntegerOp.AND;
      case NAND -> IntegerOp.NAND;
      case OR -> IntegerOp.OR;
      case XOR -> IntegerOp.XOR;
      case MAX -> IntegerOp.SMAX;
      case MIN -> IntegerOp.SMIN;
      case UMAX -> IntegerOp.UMAX;
      case UMIN -> IntegerOp.UMIN;
      case FADD, FSUB, FMAX, FMIN -> throw new Refusal("cannot run a floating-point 'atomicrmw', which DXIL lacks");
    };
  }
}
