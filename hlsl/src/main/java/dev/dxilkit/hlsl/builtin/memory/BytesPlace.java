package dev.dxilkit.hlsl.builtin.memory;

import static java.util.Objects.requireNonNull;

import dev.dxilkit.dxil.op.DxilOp;
import dev.dxilkit.hlsl.binding.MemoryTypes;
import dev.dxilkit.hlsl.generate.Code;
import dev.dxilkit.hlsl.generate.Generator;
import dev.dxilkit.hlsl.generate.LValue;
import dev.dxilkit.hlsl.generate.LongVectors;
import dev.dxilkit.hlsl.model.HlslType;
import dev.dxilkit.hlsl.model.NumericType;
import dev.dxilkit.hlsl.model.Struct;
import dev.dxilkit.ir.ConstantInt;
import dev.dxilkit.ir.Constants;
import dev.dxilkit.ir.Opcode;
import dev.dxilkit.ir.Value;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A value in a byte-address or a structured buffer. */
public final class BytesPlace extends LValue implements Addressable {
  private static final int RAW_ALIGNMENT = 4;

  /**
   * The bytes that offsets count in.
   *
   * @param index the element of a structured buffer; null for a whole byte-address buffer
   * @param reads if there is a list, it gets the result of each op that reads
   */
  public record Bytes(MemoryTypes layout, Value handle, @Nullable Value index, boolean unchanging,
      @Nullable List<Value> reads) {}

  private final Bytes bytes;
  private final Value start;
  private final int offset;
  /** How many scalars lie from one component to the next: more than one for a row of a matrix of columns. */
  private final int step;

  /** The value at an offset. */
  public BytesPlace(Generator generator, HlslType type, Bytes bytes, Value start) {
    this(generator, type, bytes, start, 0, 1);
  }

  private BytesPlace(Generator generator, HlslType type, Bytes bytes, Value start, int offset, int step) {
    super(generator, type);
    this.bytes = bytes;
    this.start = start;
    this.offset = offset;
    this.step = step;
  }

  @Override
  public LValue member(int index) {
    return new BytesPlace(generator, type().part(index), bytes, start,
        offset + bytes.layout.offset((Struct) type(), index), 1);
  }

  @Override
  public LValue element(Value index) {
    return moved(type().part(0), index, bytes.layout.size(type().part(0)), 1);
  }

  @Override
  public LValue computedComponent(Value index) {
    NumericType numeric = numeric();
    int size = numeric.kind().bytes();
    if (numeric.isColumnMajor()) {
      return moved(numeric.element(), index, size, numeric.rows());
    }
    return moved(numeric.element(), index, size * (numeric.isMatrix() ? numeric.columns() : step), 1);
  }

  private LValue moved(HlslType part, Value index, int stride, int partStep) {
    if (index instanceof ConstantInt constant) {
      return new BytesPlace(generator, part, bytes, start, offset + constant.intValue() * stride, partStep);
    }
    Code code = generator.code();
    return new BytesPlace(generator, part, bytes,
        code.binary(Opcode.ADD, code.binary(Opcode.MUL, index, stride), start),
        offset, partStep);
  }

  @Override
  public boolean isUnchanging() {
    return bytes.unchanging;
  }

  /** Reads whole groups of four, so that reads of different components of a vector turn out to be the same op. */
  @Override
  public Value[] read(int[] picks) {
    Words words = words();
    int size = numeric().size();
    if (LongVectors.isLong(type()) && picks.length > Words.PER_OP) {
      Value[] at = addressOf(0);
      Code code = generator.code();
      Value read =
          noted(code.op(DxilOp.RAW_BUFFER_VECTOR_LOAD, words.type(size), bytes.handle, at[0], at[1], alignment()));
      return pick(LongVectors.unpack(code, words.decodeVector(read), type()), picks);
    }
    int group = step == 1 ? words.scalarsPerOp() : 1;
    Value[] groups = new Value[Math.ceilDiv(size * step, group)];
    Value[] values = new Value[picks.length];
    for (int i = 0; i < picks.length; i++) {
      int position = position(picks[i]);
      int first = position - position % group;
      if (groups[first / group] == null) {
        groups[first / group] = fetch(words, first, Math.min(group, size * step - first));
      }
      values[i] = words.decode(groups[first / group], position - first);
    }
    return values;
  }

  private Value fetch(Words words, int position, int count) {
    Value[] at = addressOf(position);
    Code code = generator.code();
    return noted(hasRawOps()
        ? code.op(DxilOp.RAW_BUFFER_LOAD, words.type(), bytes.handle, at[0], at[1], words.mask(count), alignment())
        : code.op(DxilOp.BUFFER_LOAD, words.type(), bytes.handle, at[0], at[1]));
  }

  private Value noted(Value read) {
    if (bytes.reads != null) {
      bytes.reads.add(read);
    }
    return read;
  }

  /** Writes each run of neighbours with one op, and nothing between them, which another thread may own. */
  @Override
  public void write(int[] picks, Value[] values) {
    Words words = words();
    Value[] laidOut = new Value[numeric().size() * step];
    for (int i = 0; i < picks.length; i++) {
      laidOut[position(picks[i])] = values[i];
    }
    if (LongVectors.isLong(type()) && picks.length == laidOut.length) {
      Value[] at = addressOf(0);
      Value vector = words.encodeVector(laidOut);
      generator.code().op(DxilOp.RAW_BUFFER_VECTOR_STORE, vector.type(), bytes.handle, at[0], at[1], vector,
          alignment());
      return;
    }
    int first = 0;
    while (first < laidOut.length) {
      int end = first;
      while (end < laidOut.length && laidOut[end] != null && end - first < words.scalarsPerOp()) {
        end++;
      }
      if (end > first) {
        put(words, first, Arrays.copyOfRange(laidOut, first, end));
      }
      first = Math.max(end, first + 1);
    }
  }

  private void put(Words words, int position, Value[] run) {
    Value[] at = addressOf(position);
    Value[] v = words.encode(run, false);
    Value mask = words.mask(run.length);
    if (hasRawOps()) {
      generator.code().op(DxilOp.RAW_BUFFER_STORE, bytes.handle, at[0], at[1], v[0], v[1], v[2], v[3], mask,
          alignment());
    } else {
      generator.code().op(DxilOp.BUFFER_STORE, bytes.handle, at[0], at[1], v[0], v[1], v[2], v[3], mask);
    }
  }

  @Override
  public Value handle() {
    return bytes.handle;
  }

  @Override
  public Value[] address(int component) {
    return addressOf(position(component));
  }

  private Value[] addressOf(int position) {
    Value at = generator.code().binary(Opcode.ADD, start, offset + (long) position * numeric().kind().bytes());
    return bytes.index == null ? new Value[] {at, Words.UNUSED, Words.UNUSED}
        : new Value[] {bytes.index, at, Words.UNUSED};
  }

  /** How many scalars lie before a component. */
  private int position(int component) {
    NumericType numeric = numeric();
    return numeric.isColumnMajor() ? numeric.storedPosition(component) : component * step;
  }

  private Value alignment() {
    int size = numeric().kind().bytes();
    return Constants.i32(bytes.index == null ? Math.min(size, RAW_ALIGNMENT) : size);
  }

  private boolean hasRawOps() {
    return generator.draft().model().atLeast(6, 2);
  }

  private Words words() {
    return new Words(generator.code(), numeric().kind(), true, !generator.draft().model().atLeast(6, 3));
  }

  private NumericType numeric() {
    return requireNonNull(type().numeric());
  }
}
