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
  private @Nullable BasicBlock first;
  private @Nullable BasicBlock last;

  Function(PointerType type, FunctionType functionType) {
    super(type);
    this.functionType = functionType;
    Argument[] created = new Argument[functionType.parameters().size()];
    for (int i = 0; i < created.length; i++) {
      created[i] = new Argument(this, i, functionType.parameters().get(i));
    }
    this.arguments = List.of(created);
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
    return first == null;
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
    return Objects.requireNonNull(first, "the function has no body");
  }

  /** The first block, from which {@link BasicBlock#next} leads to the others; null for a declaration. */
  public @Nullable BasicBlock firstBlock() {
    return first;
  }

  /** A snapshot of the blocks in layout order. */
  public List<BasicBlock> blocks() {
    List<BasicBlock> blocks = new ArrayList<>();
    for (BasicBlock block = first; block != null; block = block.next) {
      blocks.add(block);
    }
    return blocks;
  }

  /** A snapshot of all instructions in layout order. {@link Instruction#isLinked} tells those erased since. */
  public List<Instruction> instructions() {
    List<Instruction> instructions = new ArrayList<>();
    for (BasicBlock block = first; block != null; block = block.next) {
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
    if (block.function != null) {
      block.function.unlink(block);
    }
    return insertBlockAfter(block, last);
  }

  /** Adds or moves a block to just after {@code position}, or to the start if that is null, and returns it. */
  public BasicBlock insertBlockAfter(BasicBlock block, @Nullable BasicBlock position) {
    if (block.function != null) {
      block.function.unlink(block);
    }
    BasicBlock after = position == null ? first : position.next;
    block.function = this;
    join(position, block);
    join(block, after);
    return block;
  }

  void unlink(BasicBlock block) {
    join(block.previous, block.next);
    block.function = null;
    block.previous = null;
    block.next = null;
  }

  private void join(@Nullable BasicBlock left, @Nullable BasicBlock right) {
    if (left == null) {
      first = right;
    } else {
      left.next = right;
    }
    if (right == null) {
      last = left;
    } else {
      right.previous = left;
    }
  }

  /** Erases all blocks, which leaves a declaration. */
  public void eraseBody() {
    while (last != null) {
      last.erase();
    }
  }

  /** Gives the arguments and then all instructions the {@link #id}s from 0 up, and returns how many there are. */
  public int numberValues() {
    int count = 0;
    for (Argument argument : arguments) {
      argument.setId(count++);
    }
    for (BasicBlock block = first; block != null; block = block.next) {
      for (Instruction instruction = block.first(); instruction != null; instruction = instruction.next) {
        instruction.setId(count++);
      }
    }
    return count;
  }

  /** Gives the blocks the {@link #id}s from 0 up, in layout order, and returns how many there are. */
  public int numberBlocks() {
    int count = 0;
    for (BasicBlock block = first; block != null; block = block.next) {
      block.setId(count++);
    }
    return count;
  }

  /** Adds a number to each local name that repeats an earlier one, and unnames void values. Writers need both. */
  public void makeNamesUnique() {
    if (first == null) {
      return;
    }
    List<TrackedValue> locals = new ArrayList<>(arguments);
    for (BasicBlock block = first; block != null; block = block.next) {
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
