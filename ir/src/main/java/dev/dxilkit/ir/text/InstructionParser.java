package dev.dxilkit.ir.text;

import dev.dxilkit.ir.Atomic;
import dev.dxilkit.ir.BasicBlock;
import dev.dxilkit.ir.Constants;
import dev.dxilkit.ir.Flags;
import dev.dxilkit.ir.Instruction;
import dev.dxilkit.ir.IrModule;
import dev.dxilkit.ir.MdKind;
import dev.dxilkit.ir.MdNode;
import dev.dxilkit.ir.Opcode;
import dev.dxilkit.ir.Predicate;
import dev.dxilkit.ir.Type;
import dev.dxilkit.ir.Types;
import dev.dxilkit.ir.Value;
import dev.dxilkit.ir.analysis.TypeRules;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads one instruction, from its opcode to its attachments. */
final class InstructionParser {
  private final Lexer lexer;
  private final TypeParser types;
  private final AttributeParser attributes;
  private final MetadataParser metadata;
  private final OperandParser operands;
  private final CallParser calls;
  private final IrModule module;
  private final Phrases<Integer> fastMath;
  private int offset;

  InstructionParser(Lexer lexer, TypeParser types, AttributeParser attributes, MetadataParser metadata,
      OperandParser operands, CallParser calls, IrModule module) {
    this.lexer = lexer;
    this.types = types;
    this.attributes = attributes;
    this.metadata = metadata;
    this.operands = operands;
    this.calls = calls;
    this.module = module;
    this.fastMath = new Phrases<>(lexer);
  }

  Instruction instruction() {
    offset = lexer.start;
    int flags = lexer.kind == Lexer.WORD && lexer.word.opcode == null ? tailMarker() : 0;
    Opcode opcode = lexer.kind == Lexer.WORD ? Spellings.opcode(lexer.word) : null;
    if (opcode == null || (flags != 0 && opcode != Opcode.CALL)) {
      throw lexer.expected(flags != 0 ? "'call'" : "an instruction");
    }
    lexer.next();
    boolean atomic = (opcode == Opcode.LOAD || opcode == Opcode.STORE) && lexer.accept("atomic");
    flags |= flags(opcode);
    Instruction instruction = body(opcode);
    instruction.setFlags(flags);
    if (atomic) {
      instruction.setAtomic(synchronization(null, false));
    }
    while (lexer.accept(',')) {
      suffix(instruction);
    }
    String problem = TypeRules.problem(instruction);
    if (problem != null) {
      throw lexer.error(offset, problem);
    }
    if (instruction.alignment() == 0 && !module.hasTypedPointers()) {
      instruction.setAlignment(defaultAlignment(instruction));
    }
    return instruction;
  }

  private int flags(Opcode opcode) {
    if (Spellings.allowedFlags(opcode) != Flags.FAST || lexer.kind != Lexer.WORD || lexer.word.flags <= 0) {
      return Spellings.flags(lexer, opcode);
    }
    int start = lexer.start;
    Integer known = fastMath.recall();
    int flags = Spellings.flags(lexer, opcode);
    return known != null ? known | flags : fastMath.remember(start, flags);
  }

  private int tailMarker() {
    if (lexer.accept("tail")) {
      return Flags.TAIL;
    }
    if (lexer.accept("musttail")) {
      return Flags.MUSTTAIL;
    }
    return lexer.accept("notail") ? Flags.NOTAIL : 0;
  }

  private int defaultAlignment(Instruction instruction) {
    return switch (instruction.opcode()) {
      case ALLOCA -> module.dataLayout().alignmentOf(instruction.sourceType());
      case LOAD -> module.dataLayout().alignmentOf(instruction.type());
      case STORE -> module.dataLayout().alignmentOf(instruction.operand(0).type());
      default -> 0;
    };
  }

  private Instruction body(Opcode opcode) {
    return switch (opcode) {
      case CALL -> calls.call();
      case RET -> ret();
      case BR -> branch();
      case SWITCH -> cases();
      case UNREACHABLE -> new Instruction(opcode, Types.VOID);
      case ICMP, FCMP -> comparison(opcode);
      case PHI -> phi();
      case ALLOCA -> alloca();
      case LOAD -> new Instruction(opcode, types.dataType(), operands.nextTypedValue());
      case STORE -> new Instruction(opcode, Types.VOID, operands.typedValue(), operands.nextTypedValue());
      case GETELEMENTPTR -> address();
      case ATOMICRMW, CMPXCHG, FENCE -> atomic(opcode);
      default -> onValue(opcode, operands.typedValue());
    };
  }

  /** The instructions whose first operand directly follows the flags. */
  private Instruction onValue(Opcode opcode, Value first) {
    Type type = first.type();
    if (opcode.isBinary()) {
      lexer.expect(',');
      return new Instruction(opcode, type, first, operands.value(type));
    }
    if (opcode.isCast()) {
      lexer.expect("to");
      return new Instruction(opcode, types.dataType(), first);
    }
    return switch (opcode) {
      case EXTRACTELEMENT -> new Instruction(opcode, type.scalar(), first, operands.nextTypedValue());
      case INSERTELEMENT -> new Instruction(opcode, type, first, operands.nextTypedValue(), operands.nextTypedValue());
      case SELECT, SHUFFLEVECTOR -> {
        Value second = operands.nextTypedValue();
        Value third = operands.nextTypedValue();
        Type result = opcode == Opcode.SELECT ? second.type() : third.type().withScalar(type.scalar());
        yield new Instruction(opcode, result, first, second, third);
      }
      case EXTRACTVALUE, INSERTVALUE -> member(opcode, first);
      default -> new Instruction(opcode, type, first);
    };
  }

  /** Takes a comma that more operands follow, and leaves one that an attachment or alignment follows. */
  private boolean moreOperands() {
    int comma = lexer.start;
    if (!lexer.accept(',')) {
      return false;
    }
    if (lexer.kind == Lexer.METADATA || lexer.is("align") || lexer.is("addrspace")) {
      lexer.seek(comma);
      return false;
    }
    return true;
  }

  private void suffix(Instruction instruction) {
    Opcode opcode = instruction.opcode();
    boolean memory = opcode == Opcode.LOAD || opcode == Opcode.STORE || opcode == Opcode.ALLOCA
        || opcode == Opcode.ATOMICRMW || opcode == Opcode.CMPXCHG;
    if (memory && lexer.accept("align")) {
      instruction.setAlignment(attributes.alignment());
      return;
    }
    if (opcode == Opcode.ALLOCA && lexer.is("addrspace")) {
      instruction.setType(module.pointerTo(instruction.sourceType(), types.addressSpace()));
      return;
    }
    String kind = lexer.take(Lexer.METADATA, "an attachment, such as !dbg !0").text;
    int nodeOffset = lexer.start;
    MdNode node = metadata.node();
    if (metadata.isDropped(node)) {
      return;
    }
    if (!kind.equals("dbg")) {
      instruction.setAttachments(metadata.attach(instruction.attachments(), kind, node));
    } else if (node.kind() == MdKind.LOCATION) {
      instruction.setDebugLocation(node);
    } else {
      throw lexer.error(nodeOffset, "!dbg needs a DILocation");
    }
  }

  private Instruction ret() {
    return lexer.accept("void")
        ? new Instruction(Opcode.RET, Types.VOID)
        : new Instruction(Opcode.RET, Types.VOID, operands.typedValue());
  }

  private Instruction branch() {
    if (lexer.is("label")) {
      return new Instruction(Opcode.BR, Types.VOID, operands.label());
    }
    return new Instruction(Opcode.BR, Types.VOID, operands.typedValue(), nextLabel(), nextLabel());
  }

  private BasicBlock nextLabel() {
    lexer.expect(',');
    return operands.label();
  }

  private Instruction cases() {
    Instruction instruction = new Instruction(Opcode.SWITCH, Types.VOID, operands.typedValue(), nextLabel());
    lexer.expect('[');
    while (!lexer.accept(']')) {
      instruction.addOperand(operands.typedValue());
      instruction.addOperand(nextLabel());
    }
    return instruction;
  }

  private Instruction comparison(Opcode opcode) {
    Predicate predicate = Spellings.predicate(lexer, opcode);
    Value left = operands.typedValue();
    lexer.expect(',');
    Instruction comparison =
        new Instruction(opcode, left.type().withScalar(Types.I1), left, operands.value(left.type()));
    comparison.setPredicate(predicate);
    return comparison;
  }

  private Instruction phi() {
    Instruction phi = new Instruction(Opcode.PHI, types.dataType());
    for (boolean more = lexer.kind == '['; more; more = moreOperands()) {
      lexer.expect('[');
      Value value = operands.value(phi.type());
      lexer.expect(',');
      phi.addIncoming(value, operands.locals.useBlock());
      lexer.expect(']');
    }
    return phi;
  }

  private Instruction alloca() {
    Type type = types.dataType();
    Value count = moreOperands() ? operands.typedValue() : Constants.i32(1);
    Instruction alloca = new Instruction(Opcode.ALLOCA, module.pointerTo(type, 0), count);
    alloca.setSourceType(type);
    return alloca;
  }

  private Instruction address() {
    Type source = types.dataType();
    List<Value> values = new ArrayList<>(4);
    values.add(operands.nextTypedValue());
    while (moreOperands()) {
      values.add(operands.typedValue());
    }
    Type type = Types.ofGep(source, values.getFirst().type(), values.subList(1, values.size()));
    if (type == null) {
      throw lexer.error(offset, "getelementptr needs one pointer, and indices that fit " + source);
    }
    Instruction gep = new Instruction(Opcode.GETELEMENTPTR, type, values.toArray(new Value[0]));
    gep.setSourceType(source);
    return gep;
  }

  private Instruction member(Opcode opcode, Value aggregate) {
    Value inserted = opcode == Opcode.INSERTVALUE ? operands.nextTypedValue() : null;
    int[] indices = {};
    lexer.expect(',');
    do {
      indices = Arrays.copyOf(indices, indices.length + 1);
      indices[indices.length - 1] = (int) lexer.count("an index", Integer.MAX_VALUE);
    } while (indices.length <= 2 * Lexer.MAX_NESTING && moreOperands());
    Type type = Types.extracted(aggregate.type(), indices);
    if (type == null) {
      throw lexer.error(offset, "the indices select no member of " + aggregate.type());
    }
    Instruction instruction = inserted == null
        ? new Instruction(opcode, type, aggregate)
        : new Instruction(opcode, aggregate.type(), aggregate, inserted);
    instruction.setIndices(indices);
    return instruction;
  }

  private Instruction atomic(Opcode opcode) {
    Atomic.Operation operation = null;
    if (opcode == Opcode.ATOMICRMW) {
      operation = lexer.kind == Lexer.WORD ? Atomic.Operation.ofKeyword(lexer.word.text) : null;
      if (operation == null) {
        throw lexer.expected("an operation of atomicrmw");
      }
      lexer.next();
    }
    Instruction instruction = new Instruction(opcode, Types.VOID);
    if (opcode != Opcode.FENCE) {
      instruction.addOperand(operands.typedValue());
      instruction.addOperand(operands.nextTypedValue());
      instruction.setType(instruction.operand(1).type());
    }
    if (opcode == Opcode.CMPXCHG) {
      instruction.addOperand(operands.nextTypedValue());
      instruction.setType(Types.struct(instruction.type(), Types.I1));
    }
    instruction.setAtomic(synchronization(operation, opcode == Opcode.CMPXCHG));
    return instruction;
  }

  private Atomic synchronization(Atomic.@Nullable Operation operation, boolean canFail) {
    String scope = lexer.accept(Atomic.SINGLE_THREAD) ? Atomic.SINGLE_THREAD : "";
    if (lexer.accept("syncscope")) {
      lexer.expect('(');
      scope = lexer.string();
      lexer.expect(')');
    }
    return new Atomic(operation, ordering(), canFail ? ordering() : null, scope);
  }

  private Atomic.Ordering ordering() {
    Atomic.Ordering ordering = lexer.kind == Lexer.WORD ? Atomic.Ordering.ofKeyword(lexer.word.text) : null;
    if (ordering == null) {
      throw lexer.expected("a memory ordering");
    }
    lexer.next();
    return ordering;
  }
}
