package dev.dxilkit.ir.bitcode;

import dev.dxilkit.ir.Argument;
import dev.dxilkit.ir.BasicBlock;
import dev.dxilkit.ir.Function;
import dev.dxilkit.ir.GlobalValue;
import dev.dxilkit.ir.Instruction;
import dev.dxilkit.ir.MdNode;
import dev.dxilkit.ir.TrackedValue;
import dev.dxilkit.ir.Use;
import dev.dxilkit.ir.Value;
import dev.dxilkit.ir.bitcode.Codes.Block;
import dev.dxilkit.ir.bitcode.Codes.InFunction;
import dev.dxilkit.ir.bitcode.Codes.InMetadata;
import dev.dxilkit.ir.bitcode.Codes.InSymbols;
import dev.dxilkit.ir.bitstream.BitstreamReader;
import dev.dxilkit.ir.bitstream.BitstreamReader.Entry;
import java.util.Comparator;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Reads one function's body, with its constants, names, attachments and debug locations. */
final class FunctionReader {
  private final Tables tables;
  private final BitstreamReader in;
  private final Function function;
  private final OperandReader operands;
  private final InstructionReader instructions;
  private @Nullable BasicBlock current;
  private long finishedBlocks;
  private @Nullable MdNode location;

  FunctionReader(Tables tables, Function function) {
    this.tables = tables;
    this.in = tables.in;
    this.function = function;
    this.operands = new OperandReader(tables);
    this.instructions = new InstructionReader(tables, operands, function);
  }

  /** Reads the block that the stream has entered. After a fault the function keeps what came before it. */
  void readBlock() {
    int globalValues = tables.values.size();
    int globalMetadata = tables.metadata.size();
    for (Argument argument : function.arguments()) {
      tables.values.add(argument);
    }
    boolean complete = false;
    try {
      readEntries();
      complete = true;
    } finally {
      operands.finish(complete);
      if (!complete) {
        keepMentionedBlocks();
      }
      tables.values.truncate(globalValues);
      tables.metadata.truncate(globalMetadata);
    }
  }

  private void readEntries() {
    tables.faults.inBlock(Block.FUNCTION);
    for (Entry entry = in.next(); entry != Entry.END; entry = in.next()) {
      if (entry == Entry.RECORD) {
        tables.faults.inRecord(in.code(), operands.instructions().size());
        readRecord();
      } else {
        tables.faults.inBlock(in.code());
        readInnerBlock(in.code());
      }
      tables.faults.inBlock(Block.FUNCTION);
    }
    if (finishedBlocks == 0 || finishedBlocks != operands.declaredBlocks()) {
      throw in.fault("the function declares " + Long.toUnsignedString(operands.declaredBlocks()) + " blocks, but "
          + finishedBlocks + " end in a terminator");
    }
  }

  private void keepMentionedBlocks() {
    for (BasicBlock block : operands.blocks()) {
      if (!block.isLinked()) {
        function.appendBlock(block);
      }
    }
  }

  private void readRecord() {
    switch (in.code()) {
      case InFunction.DECLARE_BLOCKS -> {
        if (operands.declaredBlocks() != 0) {
          throw in.fault("the blocks are declared twice");
        }
        operands.declareBlocks(in.operand(0));
      }
      case InFunction.LOCATION -> {
        location = in.operand(2) == 0 ? null : readLocation();
        instruction(operands.instructions().size() - 1).setDebugLocation(location);
      }
      case InFunction.SAME_LOCATION -> instruction(operands.instructions().size() - 1).setDebugLocation(location);
      default -> readInstruction();
    }
  }

  private MdNode readLocation() {
    MdNode inlinedAt = in.operand(3) == 0 ? null : tables.metadata.node(in.operand(3) - 1);
    return MdNode.location(in.operand(0), in.operand(1), tables.metadata.node(in.operand(2) - 1), inlinedAt);
  }

  private void readInstruction() {
    BasicBlock block = current != null ? current : function.appendBlock(operands.block(finishedBlocks));
    operands.startRecord();
    Instruction instruction = instructions.read(in.code());
    operands.define(block.append(instruction));
    if (instruction.opcode().isTerminator()) {
      finishedBlocks++;
      current = null;
    } else {
      current = block;
    }
  }

  private Instruction instruction(long index) {
    if (index < 0 || index >= operands.instructions().size()) {
      throw in.fault("the record is about an instruction that does not exist");
    }
    return operands.instructions().get((int) index);
  }

  private void readInnerBlock(int id) {
    if (id < Block.CONSTANTS || id > Block.USE_LISTS) {
      in.skipBlock();
      return;
    }
    in.enterBlock();
    if (id == Block.CONSTANTS) {
      tables.constants.readBlock();
    } else if (id == Block.METADATA) {
      tables.metadata.readBlock();
    } else {
      while (in.nextRecord()) {
        if (id == Block.SYMBOLS) {
          readName();
        } else if (id == Block.ATTACHMENTS && in.code() == InMetadata.ATTACHMENT) {
          readAttachment();
        } else if (id == Block.USE_LISTS && in.code() == InSymbols.BLOCK) {
          reorderPredecessors();
        }
      }
    }
  }

  private void readName() {
    Value value = in.code() == InSymbols.BLOCK ? operands.block(in.operand(0)) : tables.values.get(in.operand(0));
    if (!(value instanceof TrackedValue local) || value instanceof GlobalValue) {
      throw in.fault("the name '" + in.string(1) + "' is for value " + Long.toUnsignedString(in.operand(0))
          + ", which is not one of the function's own");
    }
    local.setName(in.string(1));
  }

  private void readAttachment() {
    if (in.size() % 2 == 0) {
      function.setAttachments(tables.metadata.attachments(0));
    } else {
      instruction(in.operand(0)).setAttachments(tables.metadata.attachments(1));
    }
  }

  /** Of all use lists only a block's shows, as its predecessors. The record gives each use's rank, newest first. */
  private void reorderPredecessors() {
    BasicBlock block = operands.block(in.operand(Math.max(0, in.size() - 1)));
    int count = in.size() - 1;
    Map<Long, Use> byRank = new TreeMap<>(Comparator.reverseOrder());
    Use use = block.firstUse();
    for (int i = count - 1; i >= 0 && use != null; i--, use = use.next()) {
      byRank.put(in.operand(i), use);
    }
    if (use == null && byRank.size() == count) {
      for (Use moved : byRank.values()) {
        moved.set(block);
      }
    }
  }
}
