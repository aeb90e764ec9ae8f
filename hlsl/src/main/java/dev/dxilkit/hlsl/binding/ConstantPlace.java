package dev.dxilkit.hlsl.binding;

import dev.dxilkit.dxil.finish.Draft;
import dev.dxilkit.dxil.op.DxilOp;
import dev.dxilkit.hlsl.generate.Code;
import dev.dxilkit.hlsl.generate.Generator;
import dev.dxilkit.hlsl.generate.LValue;
import dev.dxilkit.hlsl.model.ArrayOf;
import dev.dxilkit.hlsl.model.HlslType;
import dev.dxilkit.hlsl.model.NumericType;
import dev.dxilkit.hlsl.model.ObjectType;
import dev.dxilkit.hlsl.model.ScalarKind;
import dev.dxilkit.hlsl.model.Struct;
import dev.dxilkit.ir.ConstantInt;
import dev.dxilkit.ir.Opcode;
import dev.dxilkit.ir.Value;
import org.jspecify.annotations.Nullable;

/** A part of a constant buffer. */
final class ConstantPlace extends LValue {
  private final Buffer buffer;
  private final Value rows;
  private final int offset;
  private final @Nullable Embedded resources;

  /** The buffer, as a resource's two numbers. */
  record Buffer(Draft draft, ConstantLayout layout, Value declaration, Value index) {}

  /**
   * The place at some bytes past a computed number of rows.
   *
   * @param resources null if the type holds none
   */
  ConstantPlace(Generator generator, HlslType type, Buffer buffer, Value rows, int offset,
      @Nullable Embedded resources) {
    super(generator, type);
    this.buffer = buffer;
    this.rows = rows;
    this.offset = offset;
    this.resources = resources;
  }

  @Override
  public boolean isUnchanging() {
    return true;
  }

  @Override
  public LValue member(int index) {
    Struct struct = (Struct) type();
    HlslType part = struct.part(index);
    return new ConstantPlace(generator, part, buffer, rows, offset + buffer.layout.offsets(struct)[index],
        resources == null || !part.hasObject() ? null : resources.member(struct, index));
  }

  @Override
  public LValue element(Value index) {
    ArrayOf array = (ArrayOf) type();
    return step(array.element(), index, ConstantLayout.wholeRows(buffer.layout.size(array.element())),
        resources == null ? null : resources.element(generator, array, index));
  }

  @Override
  public LValue computedComponent(Value index) {
    NumericType numeric = (NumericType) type();
    return numeric.isMatrix() && !numeric.isColumnMajor() && numeric.rows() > 1
        ? step(numeric.element(), index, ConstantLayout.vectorStride(numeric), null)
        : super.computedComponent(index);
  }

  @Override
  protected LValue outside(NumericType part, ConstantInt index) {
    if (((NumericType) type()).isMatrix()) {
      return super.outside(part, index);
    }
    throw generator.error("the index " + index.value() + " is outside this '" + type() + "' of a constant buffer");
  }

  private LValue step(HlslType part, Value index, int stride, @Nullable Embedded inPart) {
    if (index instanceof ConstantInt constant) {
      return new ConstantPlace(generator, part, buffer, rows, offset + constant.intValue() * stride, inPart);
    }
    Code code = generator.code();
    int count = stride / ConstantLayout.ROW;
    Value scaled = Integer.bitCount(count) == 1 ? code.binary(Opcode.SHL, index, Integer.numberOfTrailingZeros(count))
        : code.binary(Opcode.MUL, index, count);
    return new ConstantPlace(generator, part, buffer, code.binary(Opcode.ADD, scaled, rows), offset, inPart);
  }

  @Override
  public Value[] read(int[] picks) {
    if (resources != null) {
      return pick(resources.resource(generator, (ObjectType) type()), picks);
    }
    NumericType numeric = type().numeric();
    if (numeric == null) {
      throw generator.error("a '" + type() + "' has no value in a shader");
    }
    Code code = generator.code();
    ScalarKind kind = numeric.kind();
    Value handle = buffer.draft.handle(code.ir(), buffer.declaration, buffer.index);
    if (!(rows instanceof ConstantInt) && buffer.declaration instanceof ConstantInt number) {
      buffer.draft.noteIndexedRead(number.intValue(), offset);
    }
    int start = offset & (ConstantLayout.ROW - 1);
    Value[] loaded = new Value[(start + buffer.layout.size(numeric)) / ConstantLayout.ROW + 1];
    Value[] values = new Value[picks.length];
    for (int i = 0; i < picks.length; i++) {
      int position = start + ConstantLayout.componentOffset(numeric, picks[i]);
      int row = position / ConstantLayout.ROW;
      if (loaded[row] == null) {
        loaded[row] = code.op(DxilOp.CBUFFER_LOAD_LEGACY, MemoryTypes.scalar(kind), handle,
            code.binary(Opcode.ADD, rows, (long) Math.floorDiv(offset, ConstantLayout.ROW) + row));
      }
      Value stored = code.ir().extractValue(loaded[row], position % ConstantLayout.ROW / kind.bytes());
      values[i] = kind == ScalarKind.BOOL ? code.convert(stored, ScalarKind.UINT, kind) : stored;
    }
    return values;
  }
}
