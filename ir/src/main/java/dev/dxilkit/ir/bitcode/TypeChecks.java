package dev.dxilkit.ir.bitcode;

import dev.dxilkit.ir.FloatType;
import dev.dxilkit.ir.GlobalValue;
import dev.dxilkit.ir.IntType;
import dev.dxilkit.ir.Opcode;
import dev.dxilkit.ir.PointerType;
import dev.dxilkit.ir.Predicate;
import dev.dxilkit.ir.Type;
import dev.dxilkit.ir.Types;
import dev.dxilkit.ir.Value;
import dev.dxilkit.ir.analysis.TypeRules;
import dev.dxilkit.ir.bitstream.BitstreamException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What LLVM's reader demands of the types in an instruction or a constant expression. */
final class TypeChecks {
  private TypeChecks() {}

  /** Says what is wrong with a conversion, or returns null. */
  static @Nullable String checkCast(Opcode opcode, Type from, Type to) {
    return TypeRules.canCast(opcode, from, to) ? null : opcode.keyword() + " cannot convert " + from + " to " + to;
  }

  /** Says how a pointer's type differs from that of a pointer to {@code pointee}, or returns null. */
  static @Nullable String checkPointer(String what, Type pointee, Value pointer) {
    Type actual = pointer.type();
    if (actual instanceof PointerType typed && pointee.equals(typed.pointee())) {
      return null;
    }
    Type expected = new PointerType(pointee, actual instanceof PointerType typed ? typed.addressSpace() : 0);
    return Faults.mismatch(pointer instanceof GlobalValue global ? what + " @" + global.name() : what, expected,
        actual);
  }

  /** What a pointer, which was read at {@code bit}, points to. */
  static Type pointee(Type type, long bit) {
    if (type instanceof PointerType pointer && pointer.pointee() != null) {
      return pointer.pointee();
    }
    throw new BitstreamException(bit, Faults.mismatch("an operand", "a pointer", type));
  }

  /** The type of a {@code getelementptr} that was read at {@code bit}. */
  static Type ofGep(Type source, Value base, List<? extends Value> indices, long bit) {
    for (Value index : indices) {
      if (!(index.type() instanceof IntType)) {
        throw new BitstreamException(bit, Faults.mismatch("an index of getelementptr", "an integer", index.type()));
      }
    }
    Type type = Types.ofGep(source, base.type(), indices);
    if (type == null) {
      throw new BitstreamException(bit, base.type() instanceof PointerType
          ? "the " + indices.size() + " indices of getelementptr do not fit " + source
          : Faults.mismatch("the base of getelementptr", "a pointer", base.type()));
    }
    return type;
  }

  /** The condition with this number, which must suit operands of this type. */
  static Predicate predicate(long number, Type operand, long bit) {
    Predicate predicate = Predicate.ofCode(number);
    Type scalar = operand.scalar();
    if (predicate == null || (predicate.isFloat()
        ? !(scalar instanceof FloatType)
        : !(scalar instanceof IntType || scalar instanceof PointerType))) {
      throw new BitstreamException(bit, "condition " + Long.toUnsignedString(number) + " cannot compare " + operand);
    }
    return predicate;
  }

  /** The operator with this number for operands of this type. */
  static Opcode operator(long number, Type operand, long bit) {
    if (operand.bits() == 0) {
      throw new BitstreamException(bit, Faults.mismatch("the left operand", "numbers", operand));
    }
    return Encodings.operators(operand).decode(number, bit);
  }
}
