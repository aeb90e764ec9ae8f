package dev.dxilkit.ir;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * An operation on constants, with the operands that the instruction of the same opcode has.
 *
 * @param flags see {@link Flags}
 * @param sourceType the source element type of a {@code getelementptr}, otherwise null
 * @param predicate that of a comparison, otherwise null
 */
public record ConstantExpr(Opcode opcode, Type type, List<Constant> operands, int flags, @Nullable Type sourceType,
    @Nullable Predicate predicate) implements Constant {
  public ConstantExpr {
    operands = List.copyOf(operands);
  }

  /** A conversion. */
  public static ConstantExpr cast(Opcode opcode, Constant value, Type type) {
    return new ConstantExpr(opcode, type, List.of(value), 0, null, null);
  }

  /** The address of an element of a global array. */
  public static ConstantExpr element(IrModule module, GlobalVariable array, ConstantInt index) {
    ArrayType type = (ArrayType) array.valueType();
    return new ConstantExpr(Opcode.GETELEMENTPTR, module.pointerTo(type.element(), array.addressSpace()),
        List.of(array, Constants.i32(0), index), Flags.INBOUNDS, type, null);
  }

  /** A new instruction, in no block, that computes the same. */
  public Instruction toInstruction() {
    Instruction instruction = new Instruction(opcode, type, operands.toArray(new Value[0]));
    instruction.setFlags(flags);
    if (sourceType != null) {
      instruction.setSourceType(sourceType);
    }
    if (predicate != null) {
      instruction.setPredicate(predicate);
    }
    return instruction;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return this == other || (other instanceof ConstantExpr that && opcode == that.opcode && flags == that.flags
        && predicate == that.predicate && type.equals(that.type) && Objects.equals(sourceType, that.sourceType)
        && operands.equals(that.operands));
  }

  @Override
  public int hashCode() {
    return operands.hashCode() * 31 + opcode.keyword().hashCode();
  }
}
