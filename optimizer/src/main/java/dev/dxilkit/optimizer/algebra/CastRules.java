package dev.dxilkit.optimizer.algebra;

import static dev.dxilkit.optimizer.algebra.Rewriter.as;

import dev.dxilkit.ir.ConstantFloat;
import dev.dxilkit.ir.FloatType;
import dev.dxilkit.ir.Instruction;
import dev.dxilkit.ir.Opcode;
import dev.dxilkit.ir.Type;
import dev.dxilkit.ir.Value;
import dev.dxilkit.ir.VectorType;
import dev.dxilkit.optimizer.fold.OpFolder;
import org.jspecify.annotations.Nullable;

/** Conversions of conversions, and of arithmetic that was only widened for a constant's sake. */
final class CastRules {
  private final Rewriter make;

  CastRules(Rewriter make) {
    this.make = make;
  }

  /** A float as one of a narrower type, if it is known to lose nothing by that; otherwise null. */
  static @Nullable Value narrowed(Value value, Type type) {
    if (value instanceof ConstantFloat constant) {
      ConstantFloat narrow = ConstantFloat.of((FloatType) type, constant.value());
      return narrow.value() == constant.value() && (narrow.value() == 0 || OpFolder.isNormal(narrow)) ? narrow : null;
    }
    return as(Opcode.FPEXT, value) instanceof Instruction widened && widened.operand(0).type().equals(type)
        ? widened.operand(0) : null;
  }

  @Nullable
  Value rewrite(Instruction at) {
    if (!(at.operand(0) instanceof Instruction inner)) {
      return null;
    }
    Opcode opcode = at.opcode();
    Opcode first = inner.opcode();
    Type type = at.type();
    if (opcode == Opcode.FPTRUNC && first.isFloatBinary() && inner.hasOneUse()) {
      // Each type has more than twice the digits of the next narrower one, so the result is the same.
      return narrowed(inner.operand(0), type) instanceof Value a && narrowed(inner.operand(1), type) instanceof Value b
          ? make.insert(at, inner.copyWith(type, a, b)) : null;
    }
    if (!first.isCast() || inner.operand(0).type() instanceof VectorType) {
      return null;
    }
    Value source = inner.operand(0);
    boolean widens = type.bits() > source.type().bits();
    boolean extended = first == Opcode.ZEXT || first == Opcode.SEXT;
    return switch (opcode) {
      case ZEXT -> first == Opcode.ZEXT ? make.cast(at, first, source, type)
          : first == Opcode.TRUNC && source.type().equals(type)
              ? make.binary(at, Opcode.AND, source, PossibleBits.all(inner.type())) : null;
      case SEXT -> extended ? make.cast(at, first, source, type)
          : first == Opcode.TRUNC && source.type().equals(type) && inner.hasOneUse()
              ? signExtended(at, source, type.bits() - inner.type().bits()) : null;
      case TRUNC -> extended || first == Opcode.TRUNC ? make.cast(at, widens ? first : opcode, source, type) : null;
      case FPEXT, FPTRUNC ->
          first == Opcode.FPEXT ? make.cast(at, widens ? first : Opcode.FPTRUNC, source, type) : null;
      case UITOFP, SITOFP -> first == Opcode.ZEXT ? make.cast(at, Opcode.UITOFP, source, type)
          : first == Opcode.SEXT && opcode == Opcode.SITOFP ? make.cast(at, opcode, source, type) : null;
      case FPTOUI, FPTOSI -> (first == Opcode.UITOFP || first == Opcode.SITOFP) && source.type().equals(type)
          && PossibleBits.isNonNegative(source) && PossibleBits.of(source) >>> digits(inner.type()) == 0 ? source
              : null;
      default -> null;
    };
  }

  /** Shifts need no narrow type, which a device would have to support. */
  private Value signExtended(Instruction at, Value source, int spareBits) {
    return make.binary(at, Opcode.ASHR, make.binary(at, Opcode.SHL, source, spareBits), spareBits);
  }

  private static int digits(Type type) {
    return type == FloatType.HALF ? 11 : type == FloatType.FLOAT ? Float.PRECISION : Double.PRECISION;
  }
}
