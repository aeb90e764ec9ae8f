package dev.dxilkit.llvm.unit;

import dev.dxilkit.ir.BasicBlock;
import dev.dxilkit.ir.Constant;
import dev.dxilkit.ir.Function;
import dev.dxilkit.ir.Instruction;
import dev.dxilkit.ir.IntType;
import dev.dxilkit.ir.IrModule;
import dev.dxilkit.ir.PointerType;
import dev.dxilkit.ir.TargetType;
import dev.dxilkit.ir.Type;
import dev.dxilkit.ir.VectorType;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/**
 * Lists the instructions of a module that only one pass or two look for. A walk over a large function costs more than
 * most passes' own work, so the module is walked once, and the unit's builders report what is added later.
 */
public final class Inventory implements Consumer<Instruction> {
  /** A kind of instruction that is listed. One instruction can be of several. */
  public enum Kind {
    /** An {@code alloca}. */
    LOCAL,
    /** A {@code getelementptr}. */
    ELEMENT_POINTER,
    /** A phi or {@code freeze}, which may do no more than pass a value on. */
    COPY,
    /** A phi, select or comparison of pointers. */
    POINTER_CHOICE,
    /** An {@code fneg}. */
    NEGATION,
    /** An {@code extractvalue}. */
    MEMBER,
    /** A {@code store} of a vector. */
    VECTOR_STORE,
    /** An {@code extractelement} with a computed index. */
    COMPUTED_LANE,
    /** A {@code bitcast} to or from a vector. */
    VECTOR_CAST,
    /** A call of something other than a function. */
    INDIRECT_CALL,
    /** Anything that gives a resource handle. */
    HANDLE,
    /** Anything whose result or first operand is an integer of a width that the target lacks. */
    ODD_INTEGER
  }

  private final Map<Kind, List<Instruction>> lists = new EnumMap<>(Kind.class);
  private final boolean native16Bit;
  private final SizeGuard guard;

  Inventory(IrModule module, boolean native16Bit) {
    this.native16Bit = native16Bit;
    this.guard = new SizeGuard(module);
    for (Function function : module.functions()) {
      for (BasicBlock block = function.firstBlock(); block != null; block = block.next()) {
        for (Instruction instruction = block.first(); instruction != null; instruction = instruction.next()) {
          guard.read(instruction);
          note(instruction);
        }
      }
    }
  }

  /** Notes a new instruction. */
  @Override
  public void accept(Instruction instruction) {
    guard.made(instruction);
    note(instruction);
  }

  private void note(Instruction instruction) {
    Type type = instruction.type();
    Type first = instruction.operandCount() == 0 ? type : instruction.operand(0).type();
    switch (instruction.opcode()) {
      case ALLOCA -> add(Kind.LOCAL, instruction);
      case GETELEMENTPTR -> add(Kind.ELEMENT_POINTER, instruction);
      case FNEG -> add(Kind.NEGATION, instruction);
      case FREEZE -> add(Kind.COPY, instruction);
      case EXTRACTVALUE -> add(Kind.MEMBER, instruction);
      case PHI -> {
        add(Kind.COPY, instruction);
        addIf(type instanceof PointerType, Kind.POINTER_CHOICE, instruction);
      }
      case SELECT -> addIf(type instanceof PointerType, Kind.POINTER_CHOICE, instruction);
      case ICMP -> addIf(first instanceof PointerType, Kind.POINTER_CHOICE, instruction);
      case STORE -> addIf(first instanceof VectorType, Kind.VECTOR_STORE, instruction);
      case EXTRACTELEMENT -> addIf(!(instruction.operand(1) instanceof Constant), Kind.COMPUTED_LANE, instruction);
      case BITCAST -> addIf(type instanceof VectorType || first instanceof VectorType, Kind.VECTOR_CAST, instruction);
      case CALL -> addIf(instruction.calledFunction() == null, Kind.INDIRECT_CALL, instruction);
      default -> {
      }
    }
    addIf(type instanceof TargetType, Kind.HANDLE, instruction);
    addIf(isOddInteger(type) || isOddInteger(first), Kind.ODD_INTEGER, instruction);
  }

  /** Whether this is a scalar integer that DXIL cannot compute with exactly. */
  public boolean isOddInteger(Type type) {
    if (!(type instanceof IntType integer)) {
      return false;
    }
    int bits = integer.bits();
    return bits != Integer.SIZE && bits != 1 && bits != Long.SIZE && (bits != Short.SIZE || !native16Bit);
  }

  private void addIf(boolean condition, Kind kind, Instruction instruction) {
    if (condition) {
      add(kind, instruction);
    }
  }

  private void add(Kind kind, Instruction instruction) {
    List<Instruction> list = lists.get(kind);
    if (list == null) {
      list = new ArrayList<>();
      lists.put(kind, list);
    }
    list.add(instruction);
  }

  /** A snapshot of the instructions of a kind that are not erased, oldest first. */
  public List<Instruction> all(Kind kind) {
    List<Instruction> linked = new ArrayList<>();
    for (Instruction instruction : lists.getOrDefault(kind, List.of())) {
      if (instruction.isLinked()) {
        linked.add(instruction);
      }
    }
    return linked;
  }

  /** The same, for each function that has any. */
  public Map<Function, List<Instruction>> byFunction(Kind kind) {
    Map<Function, List<Instruction>> groups = new LinkedHashMap<>();
    for (Instruction instruction : all(kind)) {
      groups.computeIfAbsent(instruction.function(), function -> new ArrayList<>()).add(instruction);
    }
    return groups;
  }
}
