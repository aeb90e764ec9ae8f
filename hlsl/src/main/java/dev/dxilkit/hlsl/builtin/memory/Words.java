package dev.dxilkit.hlsl.builtin.memory;

import dev.dxilkit.dxil.op.DxilOp;
import dev.dxilkit.hlsl.generate.Code;
import dev.dxilkit.hlsl.generate.LongVectors;
import dev.dxilkit.hlsl.model.ScalarKind;
import dev.dxilkit.ir.Constant;
import dev.dxilkit.ir.Constants;
import dev.dxilkit.ir.FloatType;
import dev.dxilkit.ir.Opcode;
import dev.dxilkit.ir.Type;
import dev.dxilkit.ir.Types;
import dev.dxilkit.ir.Value;
import dev.dxilkit.ir.VectorType;

/** Turns scalars into what an op reads and writes, and back. */
public final class Words {
  /** The values that one op reads or writes. */
  public static final int PER_OP = 4;
  /** An operand that has no meaning for the resource. */
  public static final Value UNUSED = Constants.undef(Types.I32);

  private final Code code;
  private final ScalarKind kind;
  private final ScalarKind stored;
  private final int perScalar;

  /**
   * The words of a kind of scalar.
   *
   * @param widens whether minimum precision takes 32 bits
   * @param splits whether 64 bits are two words
   */
  Words(Code code, ScalarKind kind, boolean widens, boolean splits) {
    this.code = code;
    this.kind = kind;
    this.perScalar = splits && kind.bytes() == Long.BYTES ? 2 : 1;
    boolean widened = widens && kind.isMinPrecision();
    this.stored = widened && kind.isFloat() ? ScalarKind.FLOAT
        : widened || perScalar == 2 || kind == ScalarKind.BOOL ? ScalarKind.UINT : kind;
  }

  /** The overload of the ops. */
  Type type() {
    return Code.type(stored);
  }

  /** How many scalars one op holds. */
  int scalarsPerOp() {
    return PER_OP / perScalar;
  }

  /** The mask of the words of so many scalars. */
  Value mask(int scalars) {
    return Constants.i8((1 << (scalars * perScalar)) - 1);
  }

  /** One of the scalars that an op has read. */
  Value decode(Value read, int index) {
    Value low = code.ir().extractValue(read, index * perScalar);
    if (perScalar == 1) {
      return code.convert(low, stored, kind);
    }
    Value high = code.ir().extractValue(read, index * perScalar + 1);
    return kind.isFloat() ? code.op(DxilOp.MAKE_DOUBLE, low, high)
        : code.binary(Opcode.OR, code.cast(Opcode.ZEXT, low, Types.I64),
            code.binary(Opcode.SHL, code.cast(Opcode.ZEXT, high, Types.I64), Integer.SIZE));
  }

  /** The overload for a whole vector. */
  Type type(int length) {
    return new VectorType(type(), length);
  }

  /** The vector that an op has read. */
  Value decodeVector(Value read) {
    return code.convert(code.ir().extractValue(read, 0), stored, kind);
  }

  Value encodeVector(Value[] scalars) {
    return code.convert(LongVectors.vector(code, scalars), kind, stored);
  }

  /** The four values of an op that writes some scalars. The spare ones repeat the first scalar, or are undefined. */
  Value[] encode(Value[] scalars, boolean repeat) {
    Value[] words = new Value[PER_OP];
    for (int i = 0; i < scalars.length; i++) {
      if (perScalar == 1) {
        words[i] = code.convert(scalars[i], kind, stored);
      } else {
        System.arraycopy(halves(code, scalars[i]), 0, words, 2 * i, 2);
      }
    }
    for (int i = scalars.length * perScalar; i < PER_OP; i++) {
      words[i] = repeat ? words[i % perScalar] : Constants.undef(type());
    }
    return words;
  }

  /** The low and the high word of a double or a 64-bit integer. */
  public static Value[] halves(Code code, Value scalar) {
    if (scalar.type() instanceof FloatType && !(scalar instanceof Constant)) {
      Value both = code.op(DxilOp.SPLIT_DOUBLE, scalar);
      return new Value[] {code.ir().extractValue(both, 0), code.ir().extractValue(both, 1)};
    }
    Value bits = code.cast(Opcode.BITCAST, scalar, Types.I64);
    return new Value[] {code.cast(Opcode.TRUNC, bits, Types.I32),
        code.cast(Opcode.TRUNC, code.binary(Opcode.LSHR, bits, Integer.SIZE), Types.I32)};
  }

  /** Whether a read met only mapped tiles. DXIL allows no other use of its status. */
  public static Value isMapped(Code code, Value read) {
    return code.op(DxilOp.CHECK_ACCESS_FULLY_MAPPED, code.ir().extractValue(read, (int) read.type().memberCount() - 1));
  }
}
