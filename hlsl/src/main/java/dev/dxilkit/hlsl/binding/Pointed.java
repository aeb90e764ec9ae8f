package dev.dxilkit.hlsl.binding;

import static java.util.Objects.requireNonNull;

import dev.dxilkit.hlsl.generate.Code;
import dev.dxilkit.hlsl.generate.Generator;
import dev.dxilkit.hlsl.generate.LValue;
import dev.dxilkit.hlsl.generate.LongVectors;
import dev.dxilkit.hlsl.model.HlslType;
import dev.dxilkit.hlsl.model.NumericType;
import dev.dxilkit.hlsl.model.ScalarKind;
import dev.dxilkit.ir.ArrayType;
import dev.dxilkit.ir.BasicBlock;
import dev.dxilkit.ir.Constants;
import dev.dxilkit.ir.Flags;
import dev.dxilkit.ir.Instruction;
import dev.dxilkit.ir.IrBuilder;
import dev.dxilkit.ir.Opcode;
import dev.dxilkit.ir.PointerType;
import dev.dxilkit.ir.StructType;
import dev.dxilkit.ir.Type;
import dev.dxilkit.ir.Value;
import dev.dxilkit.ir.VectorType;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A value behind an IR pointer, to one of the {@link MemoryTypes}: a payload, a record or a function's argument. */
public final class Pointed extends LValue {
  private final Value base;
  private final Value[] path;
  private final Type held;

  /** The place that a pointer names. */
  public Pointed(Generator generator, HlslType type, Value pointer) {
    this(generator, type, pointer, new Value[] {Constants.i32(0)}, pointee(pointer));
  }

  private Pointed(Generator generator, HlslType type, Value base, Value[] path, Type held) {
    super(generator, type);
    this.base = base;
    this.path = path;
    this.held = held;
  }

  /** New memory of the function's own. */
  public static Pointed allocate(Generator generator, MemoryTypes memory, HlslType type) {
    if (type.hasObject()) {
      throw generator.error("'" + type + "' holds an object, which cannot be passed in memory");
    }
    IrBuilder ir = generator.code().ir();
    BasicBlock entry = ir.block().function().entry();
    Instruction first = entry.first();
    IrBuilder atEntry =
        first == null ? new IrBuilder(ir.module()).atEnd(entry) : new IrBuilder(ir.module()).before(first);
    Type whole = memory.of(type);
    // DXIL allocates no array of arrays, though a pointer to one may be passed.
    Type flat = whole;
    while (flat instanceof ArrayType outer && outer.element() instanceof ArrayType inner) {
      flat = new ArrayType(inner.element(), outer.length() * inner.length());
    }
    Value pointer = atEntry.alloca(flat, Math.max(4, memory.alignment(type)));
    return new Pointed(generator, type, atEntry.cast(Opcode.BITCAST, pointer, new PointerType(whole, 0)));
  }

  /** The pointer to the whole value. */
  public Value address() {
    return address(path);
  }

  @Override
  public LValue member(int index) {
    return new Pointed(generator, type().part(index), base, with(path, Constants.i32(index)), held.member(index));
  }

  @Override
  public LValue element(Value index) {
    return new Pointed(generator, type().part(0), base, with(path, index), held.member(0));
  }

  @Override
  public LValue computedComponent(Value index) {
    NumericType numeric = (NumericType) type();
    return numeric.isVector() ? new Pointed(generator, numeric.element(), base, with(path, index), held.member(0))
        : super.computedComponent(index);
  }

  @Override
  public Value[] read(int[] picks) {
    ScalarKind kind = numeric().kind();
    Code code = generator.code();
    Value[] values = new Value[picks.length];
    Value vector = held instanceof VectorType ? code.ir().load(held, address(), kind.bytes()) : null;
    for (int i = 0; i < picks.length; i++) {
      Value stored = vector != null ? code.ir().extractElement(vector, picks[i])
          : code.ir().load(MemoryTypes.scalar(kind), component(picks[i]), kind.bytes());
      values[i] = kind == ScalarKind.BOOL ? code.convert(stored, ScalarKind.UINT, kind) : stored;
    }
    return values;
  }

  @Override
  public void write(int[] picks, Value[] values) {
    ScalarKind kind = numeric().kind();
    Code code = generator.code();
    Value[] stored = new Value[picks.length];
    for (int i = 0; i < picks.length; i++) {
      stored[i] = kind == ScalarKind.BOOL ? code.convert(values[i], kind, ScalarKind.UINT) : values[i];
    }
    if (held instanceof VectorType && Arrays.equals(picks, all(numeric().size()))) {
      code.ir().store(LongVectors.vector(code, stored), address(), kind.bytes());
      return;
    }
    for (int i = 0; i < picks.length; i++) {
      code.ir().store(stored[i], component(picks[i]), kind.bytes());
    }
  }

  /** Only memory outside the thread, as a node's record is, takes atomic instructions. */
  @Override
  public @Nullable Value pointer(int component) {
    return ((PointerType) base.type()).addressSpace() == 0 ? null : component(component);
  }

  private NumericType numeric() {
    NumericType numeric = type().numeric();
    if (numeric == null) {
      throw generator.error("a '" + type() + "' cannot be passed in memory");
    }
    return numeric;
  }

  private Value component(int pick) {
    NumericType numeric = numeric();
    if (numeric.isScalar()) {
      return address();
    }
    int columns = numeric.columns();
    int position = numeric.storedPosition(pick);
    if (held instanceof StructType) {
      return address(
          with(path, Constants.i32(0), Constants.i32(position / columns), Constants.i32(position % columns)));
    }
    return address(with(path, Constants.i32(position)));
  }

  private Value address(Value[] indices) {
    return indices.length == 1 ? base : generator.code().ir().gep(Flags.INBOUNDS, pointee(base), base, indices);
  }

  private static Type pointee(Value pointer) {
    return requireNonNull(((PointerType) pointer.type()).pointee());
  }

  private static Value[] with(Value[] path, Value... more) {
    Value[] longer = Arrays.copyOf(path, path.length + more.length);
    System.arraycopy(more, 0, longer, path.length, more.length);
    return longer;
  }
}
