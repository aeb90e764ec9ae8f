package dev.dxilkit.ir;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A function, which is a declaration while it has no blocks. {@link IrModule#addFunction} makes one. */
public final class Function extends GlobalValue {
  private FunctionType functionType;
  private final List<Argument> arguments;
  private AttributeList attributes = AttributeList.EMPTY;
  private int callingConvention;
  private int intrinsicNumber = -1;
  private final ValueList<BasicBlock> blocks = new ValueList<>();
  private int valueIdLimit;
  private int blockIdLimit;

  Function(PointerType type, FunctionType functionType) {
    super(type);
    this.functionType = functionType;
    Argument[] created = new Argument[functionType.parameters().size()];
    for (int i = 0; i < created.length; i++) {
      created[i] = new Argument(this, i, functionType.parameters().get(i));
    }
    this.arguments = List.of(created);
    this.valueIdLimit = created.length;
  }

  @Override
  public FunctionType valueType() {
    return functionType;
  }

  /** Changes the signature, and the arguments' types, to one with as many parameters. Calls are not updated. */
  public void setValueType(FunctionType type) {
    functionType = type;
    for (Argument argument : arguments) {
      argument.setType(type.parameters().get(argument.index()));
    }
    retype();
  }

  @Override
  public boolean isDeclaration() {
    return blocks.first == null;
  }

  /** The number by which a front end knows this intrinsic, so that it looks the name up only once; or -1. */
  public int intrinsicNumber() {
    return intrinsicNumber;
  }

  public void setIntrinsicNumber(int number) {
    intrinsicNumber = number;
  }

  /** Whether the name is of the kind that LLVM keeps for its intrinsics. */
  public boolean isIntrinsic() {
    return name().startsWith("llvm.");
  }

  public List<Argument> arguments() {
    return arguments;
  }

  public AttributeList attributes() {
    return attributes;
  }

  public void setAttributes(AttributeList newAttributes) {
    attributes = newAttributes;
  }

  /** LLVM's number: 0 is C, 8 is {@code fastcc}. */
  public int callingConvention() {
    return callingConvention;
  }

  public void setCallingConvention(int convention) {
    callingConvention = convention;
  }

  /** The first block of a definition. */
  public BasicBlock entry() {
    return Objects.requireNonNull(blocks.first, "the function has no body");
  }

  /** The first block, from which {@link BasicBlock#next} leads to the others; null for a declaration. */
  public @Nullable BasicBlock firstBlock() {
    return blocks.first;
  }

  /** The last block in the layout; null for a declaration. */
  public @Nullable BasicBlock lastBlock() {
    return blocks.last;
  }

  /** A snapshot of the blocks in layout order. */
  public List<BasicBlock> blocks() {
    List<BasicBlock> all = new ArrayList<>();
    for (BasicBlock block = blocks.first; block != null; block = block.next) {
      all.add(block);
    }
    return all;
  }

  /** A snapshot of all instructions in layout order. {@link Instruction#isLinked} tells those erased since. */
  public List<Instruction> instructions() {
    List<Instruction> instructions = new ArrayList<>();
    for (BasicBlock block = blocks.first; block != null; block = block.next) {
      for (Instruction instruction = block.first(); instruction != null; instruction = instruction.next) {
        instructions.add(instruction);
      }
    }
    return instructions;
  }

  /** Appends a new block. */
  public BasicBlock addBlock(String name) {
    return appendBlock(new BasicBlock(name));
  }

  /** Adds or moves a block to the end, and returns it. */
  public BasicBlock appendBlock(BasicBlock block) {
    return insertBlockBefore(block, null);
  }

  /** Adds or moves a block to just after {@code position}, or to the start if that is null, and returns it. */
  public BasicBlock insertBlockAfter(BasicBlock block, @Nullable BasicBlock position) {
    return insertBlockBefore(block, position == null ? blocks.first : position.next);
  }

  private BasicBlock insertBlockBefore(BasicBlock block, @Nullable BasicBlock position) {
    if (block.equals(position)) {
      return block;
    }
    if (!equals(block.function)) {
      block.id = blockIdLimit++;
      for (Instruction instruction = block.first(); instruction != null; instruction = instruction.next) {
        admit(instruction);
      }
    }
    if (block.function != null) {
      block.function.unlink(block);
    }
    block.function = this;
    blocks.insertBefore(block, position);
    return block;
  }

  void admit(Instruction instruction) {
    instruction.id = valueIdLimit++;
  }

  void unlink(BasicBlock block) {
    blocks.remove(block);
    block.function = null;
  }

  /** Erases all blocks, which leaves a declaration. */
  public void eraseBody() {
    while (blocks.last != null) {
      blocks.last.erase();
    }
  }

  /** The size of a side table for the arguments and instructions: every {@link #id} so far lies below it. */
  public int valueIdLimit() {
    return valueIdLimit;
  }

  /** The size of a side table for the blocks. */
  public int blockIdLimit() {
    return blockIdLimit;
  }

  /** Adds a number to each local name that repeats an earlier one, and unnames void values. Writers need both. */
  public void makeNamesUnique() {
    if (blocks.first == null) {
      return;
    }
    List<TrackedValue> locals = new ArrayList<>(arguments);
    for (BasicBlock block = blocks.first; block != null; block = block.next) {
      locals.add(block);
      for (Instruction instruction = block.first(); instruction != null; instruction = instruction.next) {
        if (!instruction.name().isEmpty()) {
          locals.add(instruction);
        }
      }
    }
    Set<String> taken = new HashSet<>();
    List<TrackedValue> repeats = new ArrayList<>();
    for (TrackedValue local : locals) {
      if (local.type().isVoid()) {
        local.setName("");
      } else if (!local.name().isEmpty() && !taken.add(local.name())) {
        repeats.add(local);
      }
    }
    int suffix = 0;
    for (TrackedValue repeat : repeats) {
      String name;
      do {
        suffix++;
        name = repeat.name() + suffix;
      } while (!taken.add(name));
      repeat.setName(name);
    }
  }
}
