package dev.dxilkit.ir;

import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One instruction: an {@link Opcode}, which documents the operands, and the few details that some opcodes have. Asking
 * for a detail that the opcode lacks is a bug and throws. {@link IrBuilder} makes well-typed instructions.
 */
public final class Instruction extends ListedValue<Instruction> {
  private static final Value[] NO_OPERANDS = {};
  private static final Use[] NO_USES = {};

  private final Opcode opcode;
  /** Reading an operand is what passes do most, so it takes no step through a {@link Use}. */
  Value[] operands;
  /** A use for each operand that has ever been a {@link TrackedValue}. */
  private @Nullable Use[] uses;
  private int operandCount;
  private int flags;
  private int alignment;
  /** The predicate, source type, indices, incoming blocks, atomic ordering or call site, by opcode. */
  private @Nullable Object detail;
  private @Nullable MdNode debugLocation;
  private Attachments attachments = Attachments.NONE;
  @Nullable BasicBlock block;

  /** A new instruction in no block. A phi starts without operands and gets them from {@link #addIncoming}. */
  public Instruction(Opcode opcode, Type type, Value... values) {
    super(type);
    this.opcode = opcode;
    this.operands = values.length == 0 ? NO_OPERANDS : new Value[values.length];
    this.uses = values.length == 0 ? NO_USES : new Use[values.length];
    this.operandCount = values.length;
    for (int i = 0; i < values.length; i++) {
      fill(i, values[i]);
    }
  }

  private void fill(int index, Value value) {
    operands[index] = value;
    uses[index] = value instanceof TrackedValue tracked ? new Use(this, index, tracked) : null;
  }

  /** A new instruction in no block, with this one's opcode and details but another type and other operands. */
  public Instruction copyWith(Type type, Value... values) {
    Instruction copy = new Instruction(opcode, type, values);
    copy.flags = flags;
    copy.alignment = alignment;
    copy.detail = detail instanceof BasicBlock[] blocks ? Arrays.copyOf(blocks, values.length) : detail;
    copy.debugLocation = debugLocation;
    copy.attachments = attachments;
    copy.setOffset(offset());
    return copy;
  }

  public Opcode opcode() {
    return opcode;
  }

  public int operandCount() {
    return operandCount;
  }

  public Value operand(int index) {
    return operands[index];
  }

  /** A copy of the operands. */
  public Value[] operands() {
    return firstOperands(operandCount);
  }

  private Value[] firstOperands(int count) {
    Value[] values = new Value[count];
    System.arraycopy(operands, 0, values, 0, count);
    return values;
  }

  public void setOperand(int index, Value value) {
    if (uses[index] instanceof Use use) {
      use.set(value);
    } else {
      fill(index, value);
    }
  }

  /** Appends an operand, as for the cases of a switch. */
  public void addOperand(Value value) {
    if (operandCount == operands.length) {
      operands = Arrays.copyOf(operands, Math.max(2, operandCount * 2));
      uses = Arrays.copyOf(uses, operands.length);
    }
    fill(operandCount, value);
    operandCount++;
  }

  /** The bits of {@link Flags}. */
  public int flags() {
    return flags;
  }

  /** Whether all the bits of {@code mask} are set. */
  public boolean hasFlags(int mask) {
    return (flags & mask) == mask;
  }

  public void setFlags(int newFlags) {
    flags = newFlags;
  }

  /** The alignment in bytes of a memory instruction; 0 if it states none. */
  public int alignment() {
    return alignment;
  }

  public void setAlignment(int bytes) {
    alignment = bytes;
  }

  /** The condition of a comparison. */
  public Predicate predicate() {
    return (Predicate) Objects.requireNonNull(detail);
  }

  public void setPredicate(Predicate predicate) {
    detail = predicate;
  }

  /** The type that an {@code alloca} allocates, or the source element type of a {@code getelementptr}. */
  public Type sourceType() {
    return (Type) Objects.requireNonNull(detail);
  }

  public void setSourceType(Type type) {
    detail = type;
  }

  /** The indices of {@code extractvalue} or {@code insertvalue}. Do not change the array. */
  public int[] indices() {
    return (int[]) Objects.requireNonNull(detail);
  }

  public void setIndices(int... indices) {
    detail = indices;
  }

  /** How the instruction synchronizes; null if it is not atomic. */
  public @Nullable Atomic atomic() {
    return detail instanceof Atomic atomic ? atomic : null;
  }

  public void setAtomic(Atomic atomic) {
    detail = atomic;
  }

  /** The address of a load, store, {@code getelementptr}, {@code atomicrmw} or {@code cmpxchg}. */
  public Value pointer() {
    return operand(opcode == Opcode.STORE ? 1 : 0);
  }

  /** The signature, attributes and convention of a call. */
  public CallSite callSite() {
    return (CallSite) Objects.requireNonNull(detail);
  }

  public void setCallSite(CallSite site) {
    detail = site;
  }

  /** The function that this instruction calls; null if it is no call or an indirect one. */
  public @Nullable Function calledFunction() {
    return opcode == Opcode.CALL && operand(operandCount - 1) instanceof Function function ? function : null;
  }

  /** What a call calls: its last operand. */
  public Value callee() {
    return operand(operandCount - 1);
  }

  /** How many arguments a call has. Argument {@code i} is operand {@code i}. */
  public int argumentCount() {
    return operandCount - 1;
  }

  /** A copy of a call's arguments. */
  public Value[] arguments() {
    return firstOperands(operandCount - 1);
  }

  /** The block from which a phi's operand {@code index} comes. */
  public BasicBlock incomingBlock(int index) {
    return incomingBlocks()[index];
  }

  public void setIncomingBlock(int index, BasicBlock from) {
    incomingBlocks()[index] = from;
  }

  /** Adds an entry to a phi. */
  public void addIncoming(Value value, BasicBlock from) {
    addOperand(value);
    if (detail == null) {
      detail = new BasicBlock[operands.length];
    } else if (incomingBlocks().length < operandCount) {
      detail = Arrays.copyOf(incomingBlocks(), operands.length);
    }
    setIncomingBlock(operandCount - 1, from);
  }

  /** Removes an entry of a phi. The last entry takes its place. */
  public void removeIncoming(int index) {
    drop(index);
    operandCount--;
    operands[index] = operands[operandCount];
    uses[index] = uses[operandCount];
    if (uses[index] instanceof Use moved) {
      moved.index = index;
    }
    setIncomingBlock(index, incomingBlock(operandCount));
  }

  private void drop(int index) {
    if (uses[index] instanceof Use use) {
      use.unlink();
    }
  }

  /** The index of a phi's first entry for a block, or -1. */
  public int incomingIndex(BasicBlock from) {
    for (int i = 0; i < operandCount; i++) {
      if (incomingBlock(i).equals(from)) {
        return i;
      }
    }
    return -1;
  }

  private BasicBlock[] incomingBlocks() {
    return (BasicBlock[]) Objects.requireNonNull(detail);
  }

  /** The {@code !dbg} attachment: a {@link MdKind#LOCATION} node. */
  public @Nullable MdNode debugLocation() {
    return debugLocation;
  }

  public void setDebugLocation(@Nullable MdNode location) {
    debugLocation = location;
  }

  /** The metadata attachments other than {@code !dbg}. */
  public Attachments attachments() {
    return attachments;
  }

  public void setAttachments(Attachments newAttachments) {
    attachments = newAttachments;
  }

  /** Whether the instruction is in a block: false before it is inserted and after it is erased. */
  public boolean isLinked() {
    return block != null;
  }

  /** The block that holds this instruction, which must be in one. */
  public BasicBlock block() {
    return Objects.requireNonNull(block, "the instruction is in no block");
  }

  /** The function that holds this instruction, which must be in one. */
  public Function function() {
    return block().function();
  }

  /** Takes the instruction out of its block and drops its operands. Its own users must go or change too. */
  public void erase() {
    if (block != null) {
      block.unlink(this);
    }
    for (int i = 0; i < operandCount; i++) {
      drop(i);
    }
    operands = NO_OPERANDS;
    uses = NO_USES;
    operandCount = 0;
  }

  /** Gives all uses to {@code replacement}, and the name too if that is an unnamed instruction, and erases this. */
  public void replaceWith(Value replacement) {
    if (replacement instanceof Instruction instruction && instruction.name().isEmpty()) {
      instruction.setName(name());
    }
    replaceAllUsesWith(replacement);
    erase();
  }

  @Override
  public String toString() {
    return super.toString() + " = " + opcode.keyword();
  }
}
