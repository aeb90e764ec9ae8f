package dev.dxilkit.ir.bitcode;

import dev.dxilkit.ir.Argument;
import dev.dxilkit.ir.Attachments;
import dev.dxilkit.ir.BasicBlock;
import dev.dxilkit.ir.Constant;
import dev.dxilkit.ir.Function;
import dev.dxilkit.ir.Instruction;
import dev.dxilkit.ir.MdNode;
import dev.dxilkit.ir.MetadataOperand;
import dev.dxilkit.ir.TrackedValue;
import dev.dxilkit.ir.Value;
import dev.dxilkit.ir.bitcode.Codes.Block;
import dev.dxilkit.ir.bitcode.Codes.InFunction;
import dev.dxilkit.ir.bitstream.BitstreamWriter;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Writes one function's body, with its constants, names, attachments and debug locations. It walks the instructions
 * only twice, since in a large function each walk misses the processor's cache at every step.
 */
final class FunctionWriter {
  private record Attached(int index, Attachments attachments) {}

  private final Writers writers;
  private final BitstreamWriter out;
  private final ValueWriter values;
  private final MetadataWriter metadata;
  private final Function function;
  private final Numbering<Constant> constants = new Numbering<>();
  /** The first user of each constant, to be named in an error. */
  private final List<Instruction> firstUsers = new ArrayList<>();
  /** The function's own values that are used as metadata, each with its place among them. */
  private final Map<Value, Integer> localMetadata = new LinkedHashMap<>();
  private final List<TrackedValue> named = new ArrayList<>();
  private final List<Attached> attached = new ArrayList<>();
  /** By id, the places of the results among the results, and of the blocks among the blocks. */
  private final int[] results;
  private final int[] blocks;
  private int blockCount;
  private int instructionCount;
  private int resultCount;
  private @Nullable MdNode lastLocation;

  FunctionWriter(Writers writers, Function function) {
    this.writers = writers;
    this.out = writers.out;
    this.values = writers.values;
    this.metadata = writers.metadata;
    this.function = function;
    this.results = new int[function.valueIdLimit()];
    this.blocks = new int[function.blockIdLimit()];
  }

  /** Numbers the results and the metadata that the body mentions, and notes what else its block will need. */
  void survey() {
    metadata.include(function.attachments());
    for (Argument argument : function.arguments()) {
      noteName(argument);
    }
    for (BasicBlock block = function.firstBlock(); block != null; block = block.next()) {
      blocks[block.id()] = blockCount++;
      noteName(block);
      for (Instruction instruction = block.first(); instruction != null; instruction = instruction.next()) {
        survey(instruction);
      }
    }
  }

  private void survey(Instruction instruction) {
    writers.current = instruction;
    metadata.include(instruction);
    // No record names most results' types, but drivers' readers look each one up in the table.
    writers.types.id(instruction.type());
    for (int i = 0; i < instruction.operandCount(); i++) {
      include(instruction.operand(i), instruction);
    }
    if (!instruction.type().isVoid()) {
      results[instruction.id()] = resultCount++;
      noteName(instruction);
    }
    if (!instruction.attachments().isEmpty()) {
      attached.add(new Attached(instructionCount, instruction.attachments()));
    }
    instructionCount++;
  }

  private void noteName(TrackedValue value) {
    if (!value.name().isEmpty()) {
      named.add(value);
    }
  }

  /** Writes the surveyed function, once the module's own values and metadata all have their numbers. */
  void writeBlock() {
    values.startFunction(function, results, blocks);
    for (int i = 0; i < constants.size(); i++) {
      writers.current = firstUsers.get(i);
      values.include(constants.get(i));
    }
    writers.current = function;
    out.enterBlock(Block.FUNCTION, Abbreviations.ID_WIDTH);
    out.add(blockCount);
    out.emit(InFunction.DECLARE_BLOCKS);
    values.writeConstants(out);
    writeLocalMetadata();
    InstructionWriter writer = new InstructionWriter(writers, localMetadata);
    for (BasicBlock block = function.firstBlock(); block != null; block = block.next()) {
      for (Instruction instruction = block.first(); instruction != null; instruction = instruction.next()) {
        writers.current = instruction;
        writer.write(instruction);
        writeLocation(instruction.debugLocation());
      }
    }
    if (!namesAreUnique()) {
      function.makeNamesUnique();
    }
    writers.writeNames(named);
    writeAttachments();
    out.exitBlock();
    values.finishFunction();
  }

  private boolean namesAreUnique() {
    Set<String> names = HashSet.newHashSet(named.size());
    for (TrackedValue value : named) {
      if (!names.add(value.name())) {
        return false;
      }
    }
    return true;
  }

  private void include(Value operand, Instruction user) {
    if (operand instanceof Instruction used) {
      // Such a value would keep an old number, and silently become another.
      if (!(used.isLinked() && used.block().isLinked() && used.function().equals(function))) {
        throw new UnwritableException("a use of an instruction that is not in the function");
      }
    } else if (operand instanceof Constant constant) {
      if (constants.add(constant) == firstUsers.size()) {
        firstUsers.add(user);
      }
    } else if (MetadataWriter.localValue(operand) instanceof Value local) {
      localMetadata.putIfAbsent(local, localMetadata.size());
      include(local, user);
    } else if (operand instanceof MetadataOperand argument) {
      metadata.include(argument.metadata());
    }
  }

  private void writeLocalMetadata() {
    if (!localMetadata.isEmpty()) {
      out.enterBlock(Block.METADATA, 3);
      for (Value value : localMetadata.keySet()) {
        metadata.writeValue(out, value);
      }
      out.exitBlock();
    }
  }

  private void writeLocation(@Nullable MdNode location) {
    if (location == null) {
      return;
    }
    if (location.equals(lastLocation)) {
      out.emit(InFunction.SAME_LOCATION);
      return;
    }
    out.add(location.number("line"));
    out.add(location.number("column"));
    out.add(metadata.reference(location.field("scope")));
    out.add(metadata.reference(location.field("inlinedAt")));
    out.emit(InFunction.LOCATION);
    lastLocation = location;
  }

  private void writeAttachments() {
    if (function.attachments().isEmpty() && attached.isEmpty()) {
      return;
    }
    out.enterBlock(Block.ATTACHMENTS, 3);
    if (!function.attachments().isEmpty()) {
      metadata.writeAttachments(out, function.attachments());
    }
    for (Attached instruction : attached) {
      out.add(instruction.index);
      metadata.writeAttachments(out, instruction.attachments);
    }
    out.exitBlock();
  }
}
