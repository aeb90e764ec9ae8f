package dev.dxilkit.ir;

import java.util.Arrays;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Makes instructions with the right result types at an insertion point, and gives them the current source offset and
 * debug location. Methods that return a {@link Value} may return an operand or a part of a constant instead.
 */
public final class IrBuilder {
  private final IrModule module;
  private final @Nullable Consumer<Instruction> listener;
  private @Nullable BasicBlock block;
  private @Nullable Instruction position;
  private @Nullable MdNode debugLocation;
  private int offset = TrackedValue.NO_OFFSET;
  private int fastMath;

  /** A builder that still needs an insertion point. */
  public IrBuilder(IrModule module) {
    this(module, null);
  }

  /** The same, but {@code listener} is told of each instruction as it is inserted, before its details are set. */
  public IrBuilder(IrModule module, @Nullable Consumer<Instruction> listener) {
    this.module = module;
    this.listener = listener;
  }

  public IrModule module() {
    return module;
  }

  /** Inserts before {@code instruction} from now on, with its source offset and debug location. */
  public IrBuilder before(Instruction instruction) {
    block = instruction.block();
    position = instruction;
    offset = instruction.offset();
    debugLocation = instruction.debugLocation();
    return this;
  }

  /** Inserts after {@code instruction}, and after all phis, from now on, with its offset and debug location. */
  public IrBuilder after(Instruction instruction) {
    before(instruction);
    position = instruction.opcode() == Opcode.PHI ? instruction.block().firstNonPhi() : instruction.next();
    return this;
  }

  /** Appends to {@code target} from now on. */
  public IrBuilder atEnd(BasicBlock target) {
    block = target;
    position = null;
    return this;
  }

  /** Sets the fast-math flags, out of any {@link Flags}, that floating-point arithmetic and comparisons get. */
  public IrBuilder fastMath(int flags) {
    fastMath = flags & Flags.FAST;
    return this;
  }

  /** The block of the insertion point. */
  public BasicBlock block() {
    return Objects.requireNonNull(block, "the builder has no insertion point");
  }

  /** The instruction before which new ones go; null at the end of the block. */
  public @Nullable Instruction position() {
    return position;
  }

  /** Inserts before {@code next}, or at the block's end if that is null, from now on, with a source offset. */
  public void moveTo(BasicBlock target, @Nullable Instruction next, int sourceOffset) {
    block = target;
    position = next;
    offset = sourceOffset;
  }

  public void setOffset(int sourceOffset) {
    offset = sourceOffset;
  }

  /** The source offset that new instructions get. */
  public int offset() {
    return offset;
  }

  /** Inserts an instruction that was made elsewhere, and returns it. */
  public Instruction insert(Instruction instruction) {
    if (position != null && !position.isLinked()) {
      throw new IllegalStateException("the builder's insertion point was erased");
    }
    if (instruction.offset() == TrackedValue.NO_OFFSET) {
      instruction.setOffset(offset);
    }
    if (instruction.debugLocation() == null) {
      instruction.setDebugLocation(debugLocation);
    }
    (position != null ? position.block() : block()).insertBefore(instruction, position);
    if (listener != null) {
      listener.accept(instruction);
    }
    return instruction;
  }

  private Instruction emit(Opcode opcode, Type type, Value... operands) {
    return insert(new Instruction(opcode, type, operands));
  }

  public Instruction binary(Opcode opcode, Value left, Value right) {
    Instruction instruction = emit(opcode, left.type(), left, right);
    instruction.setFlags(opcode.isFloatBinary() ? fastMath : 0);
    return instruction;
  }

  /** Integer arithmetic with a constant right operand. */
  public Instruction binary(Opcode opcode, Value left, long right) {
    return binary(opcode, left, Constants.integer(left.type(), right));
  }

  /** An {@code icmp} or {@code fcmp}. */
  public Instruction compare(Predicate predicate, Value left, Value right) {
    Opcode opcode = predicate.isFloat() ? Opcode.FCMP : Opcode.ICMP;
    Instruction instruction = emit(opcode, left.type().withScalar(Types.I1), left, right);
    instruction.setPredicate(predicate);
    instruction.setFlags(predicate.isFloat() ? fastMath : 0);
    return instruction;
  }

  /** An {@code icmp} with a constant right operand. */
  public Instruction compare(Predicate predicate, Value left, long right) {
    return compare(predicate, left, Constants.integer(left.type(), right));
  }

  public Instruction select(Value condition, Value ifTrue, Value ifFalse) {
    return emit(Opcode.SELECT, ifTrue.type(), condition, ifTrue, ifFalse);
  }

  /** A conversion; the value itself if it has that type. */
  public Value cast(Opcode opcode, Value value, Type type) {
    return value.type().equals(type) ? value : emit(opcode, type, value);
  }

  /** An integer, or a vector of them, truncated or extended to {@code type}. */
  public Value resize(Value value, Type type, boolean signed) {
    if (value instanceof ConstantInt constant && constant.type().bits() < Long.SIZE) {
      return Constants.integer(type, signed ? constant.value() : constant.unsigned());
    }
    if (value instanceof ConstantInt constant && type.bits() <= Long.SIZE) {
      return Constants.integer(type, constant.value());
    }
    Opcode extension = signed ? Opcode.SEXT : Opcode.ZEXT;
    return cast(type.bits() < value.type().bits() ? Opcode.TRUNC : extension, value, type);
  }

  public Instruction call(Function function, Value... arguments) {
    Value[] operands = new Value[arguments.length + 1];
    System.arraycopy(arguments, 0, operands, 0, arguments.length);
    operands[arguments.length] = function;
    Instruction call = emit(Opcode.CALL, function.valueType().result(), operands);
    call.setCallSite(new CallSite(function.valueType(), AttributeList.EMPTY, function.callingConvention()));
    return call;
  }

  /** A call that states {@code site}, with the argument {@code first} and then the others. */
  public Instruction call(Function function, CallSite site, Value first, Value[] others) {
    Value[] operands = new Value[others.length + 2];
    operands[0] = first;
    System.arraycopy(others, 0, operands, 1, others.length);
    operands[others.length + 1] = function;
    Instruction call = emit(Opcode.CALL, site.type().result(), operands);
    call.setCallSite(site);
    return call;
  }

  /** A phi without entries: see {@link Instruction#addIncoming}. */
  public Instruction phi(Type type) {
    return emit(Opcode.PHI, type);
  }

  /** One object on the stack. An alignment of 0 states none. */
  public Instruction alloca(Type type, int alignment) {
    Instruction instruction = emit(Opcode.ALLOCA, module.pointerTo(type, 0), Constants.i32(1));
    instruction.setSourceType(type);
    instruction.setAlignment(alignment);
    return instruction;
  }

  public Instruction load(Type type, Value pointer, int alignment) {
    Instruction instruction = emit(Opcode.LOAD, type, pointer);
    instruction.setAlignment(alignment);
    return instruction;
  }

  public Instruction store(Value value, Value pointer, int alignment) {
    Instruction instruction = emit(Opcode.STORE, Types.VOID, value, pointer);
    instruction.setAlignment(alignment);
    return instruction;
  }

  /** A {@code getelementptr}, whose indices must fit {@code source}; {@code flags} is 0 or {@link Flags#INBOUNDS}. */
  public Instruction gep(int flags, Type source, Value base, Value... indices) {
    Type type = Objects.requireNonNull(Types.ofGep(source, base.type(), Arrays.asList(indices)), "indices do not fit");
    Value[] operands = new Value[indices.length + 1];
    operands[0] = base;
    System.arraycopy(indices, 0, operands, 1, indices.length);
    Instruction instruction = emit(Opcode.GETELEMENTPTR, type, operands);
    instruction.setSourceType(source);
    instruction.setFlags(flags);
    return instruction;
  }

  /** A lane of a vector; a scalar is its own only lane. */
  public Value extractElement(Value vector, int index) {
    if (!(vector.type() instanceof VectorType)) {
      return vector;
    }
    Constant element = vector instanceof Constant constant ? constant.element(index) : null;
    return element != null ? element : extractElement(vector, Constants.i64(index));
  }

  public Instruction extractElement(Value vector, Value index) {
    return emit(Opcode.EXTRACTELEMENT, vector.type().scalar(), vector, index);
  }

  public Instruction insertElement(Value vector, Value element, Value index) {
    return emit(Opcode.INSERTELEMENT, vector.type(), vector, element, index);
  }

  /** A vector of {@code type} with these lanes; the only lane if {@code type} is no vector. */
  public Value vector(Type type, Value... lanes) {
    if (!(type instanceof VectorType)) {
      return lanes[0];
    }
    Value vector = new ConstantUndef(type, !module.hasTypedPointers());
    for (int i = 0; i < lanes.length; i++) {
      vector = insertElement(vector, lanes[i], Constants.i64(i));
    }
    return vector;
  }

  public Instruction extractValue(Value aggregate, int... indices) {
    Type type = Objects.requireNonNull(Types.extracted(aggregate.type(), indices), "indices do not fit");
    Instruction instruction = emit(Opcode.EXTRACTVALUE, type, aggregate);
    instruction.setIndices(indices);
    return instruction;
  }

  public Instruction insertValue(Value aggregate, Value member, int... indices) {
    Instruction instruction = emit(Opcode.INSERTVALUE, aggregate.type(), aggregate, member);
    instruction.setIndices(indices);
    return instruction;
  }

  /** A struct or array of {@code type} with these members. */
  public Value aggregate(Type type, Value... members) {
    Value aggregate = new ConstantUndef(type, !module.hasTypedPointers());
    for (int i = 0; i < members.length; i++) {
      aggregate = insertValue(aggregate, members[i], i);
    }
    return aggregate;
  }

  public Instruction branch(BasicBlock target) {
    return emit(Opcode.BR, Types.VOID, target);
  }

  public Instruction branch(Value condition, BasicBlock ifTrue, BasicBlock ifFalse) {
    return emit(Opcode.BR, Types.VOID, condition, ifTrue, ifFalse);
  }

  public Instruction ret() {
    return emit(Opcode.RET, Types.VOID);
  }

  public Instruction ret(Value value) {
    return emit(Opcode.RET, Types.VOID, value);
  }
}
