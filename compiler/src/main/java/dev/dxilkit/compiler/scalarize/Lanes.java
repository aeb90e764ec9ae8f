package dev.dxilkit.compiler.scalarize;

import dev.dxilkit.ir.BasicBlock;
import dev.dxilkit.ir.Constant;
import dev.dxilkit.ir.Function;
import dev.dxilkit.ir.Instruction;
import dev.dxilkit.ir.IrBuilder;
import dev.dxilkit.ir.Opcode;
import dev.dxilkit.ir.StructType;
import dev.dxilkit.ir.TrackedValue;
import dev.dxilkit.ir.Use;
import dev.dxilkit.ir.Value;
import dev.dxilkit.ir.VectorType;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The scalars that stand for the lanes of one function's vectors. */
final class Lanes {
  private final Function function;
  /** Places the lanes that are taken out of vectors that stay whole. */
  private final IrBuilder extractor;
  /** By value id: the lanes known so far, or null. */
  private final @Nullable Value[] @Nullable [] table;
  private final boolean[] split;
  private final List<Instruction> splitInstructions = new ArrayList<>();

  Lanes(Function function) {
    this.function = function;
    this.extractor = new IrBuilder(function.module());
    this.table = new Value[function.numberValues()][];
    this.split = new boolean[table.length];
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
    table[instruction.id()] = lanes;
    split[instruction.id()] = true;
    splitInstructions.add(instruction);
  }

  boolean isSplit(Value value) {
    return value instanceof Instruction instruction && instruction.id() >= 0 && split[instruction.id()];
  }

  /** How many lanes stand for a value that is split. */
  int count(Instruction value) {
    return Objects.requireNonNull(table[value.id()]).length;
  }

  /** A lane of a vector, available at {@code user}; a scalar is its own lane. */
  Value get(Value value, int index, Instruction user) {
    if (!(value.type() instanceof VectorType) && !isSplit(value)) {
      return value;
    }
    if (!(value instanceof TrackedValue vector)) {
      Constant element = ((Constant) value).element(index);
      return element != null ? element : extractor.before(function.entry().firstNonPhi()).extractElement(value, index);
    }
    @Nullable Value[] lanes = table[vector.id()];
    if (lanes == null) {
      lanes = new Value[vector.type().lanes()];
      table[vector.id()] = lanes;
    }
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
    return vector instanceof Instruction definition ? extractor.after(definition) : extractor.before(home.firstNonPhi());
  }

  /** Erases the split instructions. Users that still need a whole value get one made of the lanes. */
  void finish() {
    for (Instruction instruction : splitInstructions) {
      if (isNeededWhole(instruction)) {
        instruction.replaceWith(gather(instruction));
      }
    }
    for (Instruction instruction : splitInstructions) {
      instruction.erase();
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
