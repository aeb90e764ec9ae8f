package dev.dxilkit.ir.bitcode;

import dev.dxilkit.ir.ByteStrings;
import dev.dxilkit.ir.Function;
import dev.dxilkit.ir.Type;
import dev.dxilkit.ir.Value;
import dev.dxilkit.ir.bitstream.BitstreamException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Gathers the faults of one read, and knows which part of the module is being read. */
final class Faults {
  /** After one misnumbered value all that follow are wrong, so more than a few faults tell nothing. */
  private static final int LIMIT = 20;

  private final List<BitcodeFault> found = new ArrayList<>();
  private @Nullable Function function;
  private int block = Codes.Block.MODULE;
  private int code;
  private int instruction = -1;

  void inFunction(@Nullable Function current) {
    function = current;
  }

  void inBlock(int id) {
    block = id;
    instruction = -1;
  }

  /** Notes that the record with this code comes after so many instructions of the current function. */
  void inRecord(int recordCode, int instructionsBefore) {
    block = Codes.Block.FUNCTION;
    code = recordCode;
    instruction = instructionsBefore;
  }

  void add(long bit, String problem, @Nullable Value subject) {
    if (!isFull()) {
      found.add(new BitcodeFault(bit / 8,
          where() + " (bitcode offset " + bit / 8 + "): " + ByteStrings.decode(problem), subject));
    }
  }

  /** Adds the fault that broke off the current function, or the module. */
  void add(BitstreamException failure) {
    add(failure.bit(), String.valueOf(failure.getMessage()), function);
  }

  boolean isFull() {
    return found.size() == LIMIT;
  }

  /** The faults in the order of the file, which tends to put a cause before its effects. */
  List<BitcodeFault> list() {
    if (found.size() > 1) {
      found.sort(Comparator.comparingLong(BitcodeFault::offset));
    }
    return List.copyOf(found);
  }

  private String where() {
    if (function == null) {
      return "malformed bitcode in " + Codes.Block.name(block);
    }
    String start = "malformed bitcode in function '" + ByteStrings.decode(function.name()) + "'";
    if (block != Codes.Block.FUNCTION) {
      return start + ", in " + Codes.Block.name(block);
    }
    return instruction < 0
        ? start
        : start + ", instruction " + (instruction + 1) + ", record " + Codes.InFunction.name(code);
  }

  /** Words a type mismatch. */
  static String mismatch(String what, Object expected, Type actual) {
    return what + " has the wrong type: expected " + expected + ", found " + actual;
  }
}
