package dev.dxilkit.ir.bitcode;

import dev.dxilkit.ir.Argument;
import dev.dxilkit.ir.Constant;
import dev.dxilkit.ir.Function;
import dev.dxilkit.ir.Instruction;
import dev.dxilkit.ir.MdNode;
import dev.dxilkit.ir.TrackedValue;
import dev.dxilkit.ir.Value;
import dev.dxilkit.ir.bitcode.Codes.Block;
import dev.dxilkit.ir.bitcode.Codes.InFunction;
import dev.dxilkit.ir.bitstream.BitstreamWriter;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Writes one function's body, with its constants, names, attachments and debug locations. */
final class FunctionWriter {
  private final Writers writers;
  private final BitstreamWriter out;
  private final ValueWriter values;
  private final MetadataWriter metadata;
  private final Function function;
  private final List<Instruction> instructions;
  private final Map<Value, Integer> localMetadata = new LinkedHashMap<>();
  private final List<TrackedValue> named = new ArrayList<>();
  private final BitSet withAttachments = new BitSet();
  private @Nullable MdNode lastLocation;

  FunctionWriter(Writers writers, Function function) {
    this.writers = writers;
    this.out = writers.out;
    this.values = writers.values;
    this.metadata = writers.metadata;
    this.function = function;
    this.instructions = function.instructions();
  }

  void writeBlock() {
    function.makeNamesUnique();
    int firstResult = numberValues();
    out.enterBlock(Block.FUNCTION, Abbreviations.ID_WIDTH);
    out.add(function.numberBlocks());
    out.emit(InFunction.DECLARE_BLOCKS);
    values.writeConstants(out);
    writeLocalMetadata();
    named.addAll(function.arguments());
    named.addAll(function.blocks());
    InstructionWriter writer = new InstructionWriter(writers, localMetadata, firstResult);
    for (int i = 0; i < instructions.size(); i++) {
      writeInstruction(writer, i);
    }
    writers.writeNames(named);
    writeAttachments();
    out.exitBlock();
    values.finishFunction();
  }

  private void writeInstruction(InstructionWriter writer, int index) {
    Instruction instruction = instructions.get(index);
    writers.current = instruction;
    writer.write(instruction);
    writeLocation(instruction.debugLocation());
    if (!instruction.name().isEmpty()) {
      named.add(instruction);
    }
    if (!instruction.attachments().isEmpty()) {
      withAttachments.set(index);
    }
  }

  /** Numbers the arguments, the constants and then the results, and returns the number of the first result. */
  private int numberValues() {
    for (Argument argument : function.arguments()) {
      values.number(argument);
    }
    for (Instruction instruction : instructions) {
      includeOperands(instruction);
    }
    writers.current = function;
    int firstResult = values.count();
    for (Instruction instruction : instructions) {
      if (!instruction.type().isVoid()) {
        values.number(instruction);
      }
    }
    return firstResult;
  }

  private void includeOperands(Instruction instruction) {
    writers.current = instruction;
    // No record names most results' types, but drivers' readers look each one up in the table.
    writers.types.id(instruction.type());
    for (int i = 0; i < instruction.operandCount(); i++) {
      include(instruction.operand(i));
    }
  }

  private void include(Value operand) {
    if (operand instanceof Constant constant) {
      values.include(constant);
      return;
    }
    Value local = MetadataWriter.localValue(operand);
    if (local != null) {
      localMetadata.putIfAbsent(local, metadata.count() + localMetadata.size());
    }
    // Such a value would keep an old number, and silently become another.
    if ((local != null ? local : operand) instanceof Instruction used
        && !(used.isLinked() && used.block().isLinked() && used.function().equals(function))) {
      throw new UnwritableException("a use of an instruction that is not in the function");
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
    if (function.attachments().isEmpty() && withAttachments.isEmpty()) {
      return;
    }
    out.enterBlock(Block.ATTACHMENTS, 3);
    if (!function.attachments().isEmpty()) {
      metadata.writeAttachments(out, function.attachments());
    }
    for (int i = withAttachments.nextSetBit(0); i >= 0; i = withAttachments.nextSetBit(i + 1)) {
      out.add(i);
      metadata.writeAttachments(out, instructions.get(i).attachments());
    }
    out.exitBlock();
  }
}
