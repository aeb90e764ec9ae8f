package dev.dxilkit.ir.bitcode;

import dev.dxilkit.ir.BasicBlock;
import dev.dxilkit.ir.Constants;
import dev.dxilkit.ir.Instruction;
import dev.dxilkit.ir.MdNode;
import dev.dxilkit.ir.MdValue;
import dev.dxilkit.ir.Metadata;
import dev.dxilkit.ir.MetadataOperand;
import dev.dxilkit.ir.Placeholder;
import dev.dxilkit.ir.Type;
import dev.dxilkit.ir.Use;
import dev.dxilkit.ir.Value;
import dev.dxilkit.ir.bitstream.BitstreamException;
import dev.dxilkit.ir.bitstream.BitstreamReader;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Walks the operands of a function's records. It stands in for values and blocks that are used before they are defined,
 * and holds a record's type mismatch until there is an instruction to blame.
 */
final class OperandReader {
  private record Forward(Placeholder placeholder, long bit) {}

  /** An argument that is a value as metadata. That is no use of the value, so it is set once all values exist. */
  private record LocalArgument(int call, int index, MetadataReader.Local local, long bit) {}

  private final BitstreamReader in;
  private final ValueTable values;
  private final Tables tables;
  private final Map<Long, Forward> forwards = new TreeMap<>();
  /** Only the blocks that were mentioned, so that the declared count allocates nothing. */
  private final Map<Long, BasicBlock> blocks = new HashMap<>();
  private final List<Instruction> instructions = new ArrayList<>();
  private final List<LocalArgument> localArguments = new ArrayList<>();
  private long declaredBlocks;
  private int position;
  private @Nullable String problem;

  OperandReader(Tables tables) {
    this.tables = tables;
    this.in = tables.in;
    this.values = tables.values;
  }

  void startRecord() {
    position = 0;
    problem = null;
  }

  int remaining() {
    return in.size() - position;
  }

  long bit() {
    return in.position();
  }

  BitstreamException fault(String message) {
    return in.fault(message);
  }

  /** Notes what is wrong with the record, if anything, where an instruction can still be made of it. */
  void complain(@Nullable String newProblem) {
    problem = problem == null ? newProblem : problem;
  }

  /** Notes a value whose type is not the expected one, and returns it. */
  Value expect(String what, Type expected, Value value) {
    if (!expected.equals(value.type())) {
      complain(Faults.mismatch(what, expected, value.type()));
    }
    return value;
  }

  long number() {
    return in.operand(position++);
  }

  /** The flag if the next operand is set, otherwise 0. */
  int flag(int flag) {
    return number() != 0 ? flag : 0;
  }

  <T> T item(Encodings.Table<T> table) {
    return table.decode(number(), bit());
  }

  Type type() {
    return tables.types.get(number());
  }

  /** The type of an instruction's result. */
  Type dataType() {
    Type type = type();
    if (!TypeReader.isData(type)) {
      throw fault("a value cannot have the type " + type);
    }
    return type;
  }

  /** A value's number, which records count backwards, in 32 bits, from that of the instruction. */
  private long valueId() {
    return Integer.toUnsignedLong(values.size() - (int) number());
  }

  /** A value of any type. Only one that is not yet defined has its type after it. */
  Value value() {
    long id = valueId();
    Value value = values.get(id);
    if (value == null && remaining() == 0) {
      throw fault("an operand is value " + id + ", but only " + values.size() + " are defined so far");
    }
    return value != null ? value : value(id, type());
  }

  /** A value whose type the record implies. */
  Value value(String what, Type expected) {
    return expect(what, expected, value(valueId(), expected));
  }

  /** A call's argument. Its description is made only for a mismatch. */
  Value argument(int index, Type expected) {
    Value value = value(valueId(), expected);
    return expected.equals(value.type()) ? value : expect("argument " + (index + 1), expected, value);
  }

  /** A call's argument that is metadata, whose numbers are counted backwards as those of values are. */
  Value metadata(int index) {
    Object entry = tables.metadata.entry(valueId());
    if (entry instanceof MetadataReader.Local local) {
      localArguments.add(new LocalArgument(instructions.size(), index, local, bit()));
      return new MetadataOperand(MdNode.tuple());
    }
    return new MetadataOperand((Metadata) entry);
  }

  /** A phi's operand, whose distance has a sign. */
  Value signedValue(Type expected) {
    return expect("an incoming value", expected, value(values.size() - Encodings.decodeSigned(number()), expected));
  }

  /** A value given by its own number. */
  Value absoluteValue(String what, Type expected) {
    return expect(what, expected, value(number(), expected));
  }

  private Value value(long id, Type typeIfLater) {
    Value value = values.get(id);
    if (value != null) {
      return value;
    }
    if (!TypeReader.isData(typeIfLater)) {
      throw fault("an operand cannot have the type " + typeIfLater);
    }
    Forward forward = forwards.get(id);
    if (forward == null) {
      forward = new Forward(new Placeholder(typeIfLater), bit());
      forwards.put(id, forward);
    }
    return forward.placeholder;
  }

  BasicBlock block() {
    return block(number());
  }

  BasicBlock block(long id) {
    if (id < 0 || id >= declaredBlocks) {
      throw fault("block " + Long.toUnsignedString(id) + " is used, but the function declares " + declaredBlocks);
    }
    BasicBlock block = blocks.get(id);
    if (block == null) {
      block = new BasicBlock("");
      blocks.put(id, block);
    }
    return block;
  }

  void declareBlocks(long count) {
    declaredBlocks = count;
  }

  long declaredBlocks() {
    return declaredBlocks;
  }

  /** The blocks that were mentioned, in order. */
  List<BasicBlock> blocks() {
    return List.copyOf(new TreeMap<>(blocks).values());
  }

  /** Gives the instruction made of the current record its number and its faults. */
  void define(Instruction instruction) {
    if (remaining() > 0) {
      complain("the record has " + in.size() + " operands; in LLVM 3.7 it has " + position);
    }
    if (!instruction.type().isVoid()) {
      Forward forward = forwards.isEmpty() ? null : forwards.remove((long) values.size());
      if (forward != null) {
        expect("the result, which an earlier record uses,", forward.placeholder.type(), instruction);
        forward.placeholder.replaceAllUsesWith(instruction);
      }
      values.add(instruction);
    }
    instructions.add(instruction);
    if (problem != null) {
      tables.faults.add(bit(), problem, instruction);
    }
  }

  /** The instructions so far, in order. */
  List<Instruction> instructions() {
    return instructions;
  }

  /** Puts {@code undef} for each value that was never defined, and reports them if the whole body was read. */
  void finish(boolean complete) {
    for (LocalArgument argument : localArguments) {
      if (argument.call == instructions.size()) {
        break;
      }
      Instruction call = instructions.get(argument.call);
      Value value = values.get(argument.local.value());
      if (value != null && value.type().equals(argument.local.type())) {
        call.setOperand(argument.index, new MetadataOperand(new MdValue(value)));
      } else if (complete) {
        tables.faults.add(argument.bit, "a call's metadata is value " + Long.toUnsignedString(argument.local.value())
            + " of type " + argument.local.type() + ", which the function does not define", call);
      }
    }
    for (Map.Entry<Long, Forward> entry : forwards.entrySet()) {
      Placeholder placeholder = entry.getValue().placeholder;
      Use use = placeholder.firstUse();
      if (complete && use != null) {
        tables.faults.add(entry.getValue().bit, use.user().opcode().keyword() + " uses value " + entry.getKey()
            + " of type " + placeholder.type() + ", but only " + values.size() + " are defined", use.user());
      }
      placeholder.replaceAllUsesWith(Constants.undef(placeholder.type()));
    }
  }
}
