package dev.dxilkit.hlsl.generate;

import static java.util.Objects.requireNonNull;

import dev.dxilkit.hlsl.model.BitField;
import dev.dxilkit.hlsl.model.ScalarKind;
import dev.dxilkit.ir.ConstantUndef;
import dev.dxilkit.ir.Constants;
import dev.dxilkit.ir.Opcode;
import dev.dxilkit.ir.Predicate;
import dev.dxilkit.ir.Value;
import java.util.Arrays;
import java.util.BitSet;

/** A bit-field. */
final class BitsPlace extends NumberPlace {
  private final LValue word;
  private final BitField field;

  BitsPlace(Generator generator, LValue word, BitField field) {
    super(generator, field.type());
    this.word = word;
    this.field = field;
  }

  @Override
  public Value[] read(int[] picks) {
    Value[] values = new Value[picks.length];
    Arrays.fill(values, extract(generator.code(), word.load().scalars()[0], field));
    return values;
  }

  @Override
  public void write(int[] picks, Value[] values) {
    word.store(RValue.of(insert(generator.code(), word.load().scalars()[0], field, values[0])));
  }

  @Override
  void findCells(BitSet cells) {
    word.findCells(cells);
  }

  static Value extract(Code code, Value word, BitField field) {
    ScalarKind kind = requireNonNull(field.type().numeric()).kind();
    int bits = word.type().bits();
    Value value = kind.isSigned()
        ? code.binary(Opcode.ASHR, code.binary(Opcode.SHL, word, bits - field.offset() - field.width()),
            bits - field.width())
        : code.binary(Opcode.AND, code.binary(Opcode.LSHR, word, field.offset()), mask(field));
    return kind == ScalarKind.BOOL ? code.compare(Predicate.NE, value, Constants.zero(value.type()))
        : code.resize(value, Code.type(kind), kind.isSigned());
  }

  static Value insert(Code code, Value word, BitField field, Value value) {
    Value bits = code.binary(Opcode.AND, code.resize(value, word.type(), false), mask(field));
    // The other bits of an unwritten word must not make these undefined.
    Value others = word instanceof ConstantUndef ? Constants.zero(word.type())
        : code.binary(Opcode.AND, word, ~(mask(field) << field.offset()));
    return code.binary(Opcode.OR, others, code.binary(Opcode.SHL, bits, field.offset()));
  }

  private static long mask(BitField field) {
    return -1L >>> (Long.SIZE - field.width());
  }
}
