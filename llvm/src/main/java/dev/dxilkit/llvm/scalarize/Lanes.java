package dev.dxilkit.llvm.scalarize;

import dev.dxilkit.ir.BasicBlock;
import dev.dxilkit.ir.Constant;
import dev.dxilkit.ir.Function;
import dev.dxilkit.ir.Instruction;
import dev.dxilkit.ir.IrBuilder;
import dev.dxilkit.ir.Opcode;
import dev.dxilkit.ir.SideTable;
import dev.dxilkit.ir.StructType;
import dev.dxilkit.ir.TrackedValue;
import dev.dxilkit.ir.Use;
import dev.dxilkit.ir.Value;
import dev.dxilkit.ir.VectorType;
import dev.dxilkit.llvm.expand.LaneSource;
import dev.dxilkit.llvm.unit.Unit;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The scalars that stand for the lanes of one function's vectors. */
final class Lanes implements LaneSource {
  private final Function function;
  /** Places the lanes that are taken out of vectors that stay whole. */
  private final IrBuilder extractor;
  private final SideTable<Entry> entries = new SideTable<>(0);
  private final List<Instruction> splitInstructions = new ArrayList<>();

  /** The lanes of a vector that are known so far. */
  private record Entry(@Nullable Value[] lanes, boolean split) {}

  Lanes(Unit unit, Function function) {
    this.function = function;
    this.extractor = unit.builder();
  }

  private Entry add(TrackedValue vector, @Nullable Value[] lanes, boolean split) {
    Entry entry = new Entry(lanes, split);
    entries.set(vector, entry);
    return entry;
  }

  /** Names a lane after its vector. */
  static <T extends Value> T named(T lane, TrackedValue vector, int index) {
    if (!vector.name().isEmpty() && lane instanceof Instruction instruction) {
      instruction.setName(vector.name() + ".i" + index);
    }
    return lane;
  }

  /** Records that these scalars replace an instruction. For a struct of vectors they are structs of scalars. */
  void replace(Instruction instruction, Value[] lanes) {
    add(instruction, lanes, true);
    splitInstructions.add(instruction);
  }

  boolean isSplit(Value value) {
    return value instanceof Instruction instruction && entries.get(instruction) instanceof Entry entry && entry.split();
  }

  /** How many lanes stand for a value that is split. */
  int count(Instruction value) {
    return Objects.requireNonNull(entries.get(value)).lanes().length;
  }

  @Override
  public Value get(Value value, int index, Instruction user) {
    if (!(value.type() instanceof VectorType) && !isSplit(value)) {
      return value;
    }
    if (!(value instanceof TrackedValue vector)) {
      Constant element = ((Constant) value).element(index);
      return element != null ? element : extractor.before(function.entry().firstNonPhi()).extractElement(value, index);
    }
    Entry entry = entries.get(vector);
    @Nullable Value[] lanes = (entry != null ? entry : add(vector, new Value[vector.type().lanes()], false)).lanes();
    Value lane = lanes[index];
    if (lane == null) {
      lane = named(extractorFor(vector, user).extractElement(vector, index), vector, index);
      lanes[index] = lane;
    }
    return lane;
  }

  /** A lane is taken out in its vector's own block, so that it serves all later users too. */
  private IrBuilder extractorFor(TrackedValue vector, Instruction user) {
    BasicBlock home = vector instanceof Instruction definition ? definition.block() : function.entry();
    if (user.opcode() != Opcode.PHI && home.equals(user.block())) {
      return extractor.before(user);
    }
    return vector instanceof Instruction definition ? extractor.after(definition)
        : extractor.before(home.firstNonPhi());
  }

  /** Erases the split instructions. Users that still need a whole value get one made of the lanes. */
  void finish() {
    // Backwards, users go before what they use, so a use that is left is of a whole value or of a phi's back edge.
    for (Instruction instruction : splitInstructions.reversed()) {
      if (isNeededWhole(instruction)) {
        instruction.replaceWith(gather(instruction));
      } else {
        instruction.erase();
      }
    }
  }

  private boolean isNeededWhole(Instruction instruction) {
    for (Use use = instruction.firstUse(); use != null; use = use.next()) {
      if (!isSplit(use.user())) {
        return true;
      }
    }
    return false;
  }

  private Value gather(Instruction instruction) {
    Value[] lanes = new Value[count(instruction)];
    for (int i = 0; i < lanes.length; i++) {
      lanes[i] = get(instruction, i, instruction);
    }
    IrBuilder builder = extractor.after(instruction);
    if (!(instruction.type() instanceof StructType struct)) {
      return builder.vector(instruction.type(), lanes);
    }
    Value[] fields = new Value[struct.fields().size()];
    for (int field = 0; field < fields.length; field++) {
      Value[] members = new Value[lanes.length];
      for (int i = 0; i < lanes.length; i++) {
        members[i] = builder.extractValue(lanes[i], field);
      }
      fields[field] = builder.vector(struct.member(field), members);
    }
    return builder.aggregate(struct, fields);
  }
}
