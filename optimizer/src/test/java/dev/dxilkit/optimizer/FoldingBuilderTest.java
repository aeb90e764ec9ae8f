package dev.dxilkit.optimizer;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dxilkit.dxil.finish.DraftOptions;
import dev.dxilkit.dxil.op.DxilOp;
import dev.dxilkit.ir.Constant;
import dev.dxilkit.ir.ConstantFloat;
import dev.dxilkit.ir.ConstantInt;
import dev.dxilkit.ir.Constants;
import dev.dxilkit.ir.Flags;
import dev.dxilkit.ir.Instruction;
import dev.dxilkit.ir.IntType;
import dev.dxilkit.ir.IrBuilder;
import dev.dxilkit.ir.Opcode;
import dev.dxilkit.ir.Predicate;
import dev.dxilkit.ir.Type;
import dev.dxilkit.ir.Types;
import dev.dxilkit.ir.Value;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What the builder folds equals what the executor computes, with which it shares no arithmetic. */
class FoldingBuilderTest {
  private static final List<Type> INTEGERS = List.of(Types.I16, Types.I32, Types.I64);
  private static final List<Type> FLOATS = List.of(Types.HALF, Types.FLOAT, Types.DOUBLE);
  private static final long[] WORDS = {0, 1, -1, 2, 5, 31, -7, 0x7fff, 0x8000, 1L << 31, Long.MIN_VALUE, 0x1000001};
  private static final double[] NUMBERS = {0, -0.0, 1, -1, 0.5, 2.5, -1.25, 1000.7, 3e9, -3e9, 1e19, Double.NaN};

  private final Random random = new Random(17);

  private Constant any(Type type) {
    boolean special = random.nextBoolean();
    return type instanceof IntType ? Constants.integer(type, special ? WORDS[random.nextInt(12)] : random.nextLong())
        : Constants.floating(type, special ? NUMBERS[random.nextInt(12)] : random.nextGaussian() * 4);
  }

  /** Builds the same on constants and on values from a buffer. Floats may differ by {@code ulps} in their bits. */
  private void check(Object what, Type type, int arity, int ulps, BiFunction<FoldingBuilder, Value[], Value> build) {
    TestShader shader = new TestShader(DraftOptions.DEFAULT.withValidate(false));
    FoldingBuilder builder = new FoldingBuilder(shader.ops);
    List<Integer> inputs = new ArrayList<>();
    List<Value[]> cases = new ArrayList<>();
    for (int i = 0; i < TestShader.WORDS / 2; i++) {
      cases.add(Stream.generate(() -> any(type)).limit(arity).toArray(Value[]::new));
      Value[] loaded = Stream.of(cases.get(i)).map(constant -> load(shader, constant, inputs)).toArray(Value[]::new);
      Value result = build.apply(builder, loaded);
      Value word = shader.ir.resize(shader.ir.cast(Opcode.BITCAST, result, Types.integer(result.type().bits())),
          Types.I64, false);
      shader.output(Constants.i32(2 * i), shader.ir.resize(word, Types.I32, false));
      shader.output(Constants.i32(2 * i + 1),
          shader.ir.resize(shader.ir.binary(Opcode.LSHR, word, 32), Types.I32, false));
    }
    shader.ir.ret();
    int[] words = shader.run(inputs.stream().mapToInt(Integer::intValue).toArray());
    FoldingBuilder nowhere = new FoldingBuilder(shader.draft.emitter(new IrBuilder(shader.draft.module())));
    for (int i = 0; i < cases.size(); i++) {
      Value folded = build.apply(nowhere, cases.get(i));
      long actual = (long) words[2 * i + 1] << 32 | Integer.toUnsignedLong(words[2 * i]);
      if (!(folded instanceof ConstantFloat real && sameNumber(real, actual))) {
        assertThat(actual - bits(folded)).as("%s of %s is %s", what, List.of(cases.get(i)), folded)
            .isBetween((long) -ulps, (long) ulps);
      }
    }
  }

  private static boolean sameNumber(ConstantFloat expected, long bits) {
    double actual = new ConstantFloat(expected.type(), bits).value();
    return actual == expected.value() || (Double.isNaN(actual) && Double.isNaN(expected.value()));
  }

  private static long bits(Value constant) {
    return constant instanceof ConstantFloat real ? real.bits() : ((ConstantInt) constant).unsigned();
  }

  private static Value load(TestShader shader, Value constant, List<Integer> inputs) {
    IrBuilder ir = shader.ir;
    Value low = ir.resize(shader.input(Constants.i32(inputs.size())), Types.I64, false);
    Value high = ir.resize(shader.input(Constants.i32(inputs.size() + 1)), Types.I64, false);
    inputs.addAll(List.of((int) bits(constant), (int) (bits(constant) >>> 32)));
    Value word = ir.binary(Opcode.OR, low, ir.binary(Opcode.SHL, high, 32));
    return ir.cast(Opcode.BITCAST, ir.resize(word, Types.integer(constant.type().bits()), false), constant.type());
  }

  @Test
  void arithmeticAndComparisons() {
    for (Opcode opcode : Stream.of(Opcode.values()).filter(Opcode::isBinary).toList()) {
      for (Type type : opcode.isFloatBinary() ? FLOATS : INTEGERS) {
        check(opcode, type, 2, 0, (builder, values) -> builder.binary(opcode, values[0], values[1]));
      }
    }
    for (Predicate predicate : Predicate.values()) {
      for (Type type : predicate.isFloat() ? FLOATS : INTEGERS) {
        check(predicate, type, 2, 0, (builder, values) -> builder.compare(predicate, values[0], values[1]));
      }
    }
  }

  @Test
  void conversions() {
    for (int i = 0; i < 9; i++) {
      int from = i / 3;
      int to = i % 3;
      convert(INTEGERS.get(from), FLOATS.get(to), Opcode.UITOFP, Opcode.SITOFP);
      convert(FLOATS.get(from), INTEGERS.get(to), Opcode.FPTOUI, Opcode.FPTOSI);
      if (from < to) {
        convert(INTEGERS.get(from), INTEGERS.get(to), Opcode.ZEXT, Opcode.SEXT);
        convert(FLOATS.get(from), FLOATS.get(to), Opcode.FPEXT);
      } else if (from > to) {
        convert(INTEGERS.get(from), INTEGERS.get(to), Opcode.TRUNC);
        convert(FLOATS.get(from), FLOATS.get(to), Opcode.FPTRUNC);
      }
    }
  }

  private void convert(Type from, Type to, Opcode... opcodes) {
    for (Opcode opcode : opcodes) {
      check(opcode, from, 1, 0, (builder, values) -> builder.cast(opcode, values[0], to));
    }
  }

  @Test
  void ops() {
    Set<DxilOp> floats = EnumSet.range(DxilOp.FABS, DxilOp.ROUND_Z);
    floats.addAll(List.of(DxilOp.FMAX, DxilOp.FMIN, DxilOp.FMAD, DxilOp.DOT2));
    for (DxilOp op : floats) {
      check(op, Types.FLOAT, op.op().operands().size(), 4, (builder, values) -> builder.op(op, values));
    }
    for (DxilOp op : List.of(DxilOp.BFREV, DxilOp.COUNTBITS, DxilOp.FIRSTBIT_LO, DxilOp.FIRSTBIT_HI,
        DxilOp.FIRSTBIT_SHI, DxilOp.IMAX, DxilOp.IMIN, DxilOp.UMAX, DxilOp.UMIN, DxilOp.IMAD, DxilOp.UMAD)) {
      for (Type type : INTEGERS) {
        check(op, type, op.op().operands().size(), 0, (builder, values) -> builder.op(op, values));
      }
    }
    for (DxilOp op : List.of(DxilOp.IBFE, DxilOp.UBFE, DxilOp.BFI, DxilOp.MAKE_DOUBLE, DxilOp.LEGACY_F16_TO_F32)) {
      check(op, Types.I32, op.op().operands().size(), 0, (builder, values) -> builder.op(op, values));
    }
  }

  @Test
  void fastMathIsLeftToTheOptimizer() {
    TestShader shader = new TestShader(DraftOptions.DEFAULT);
    FoldingBuilder builder = new FoldingBuilder(shader.ops);
    Value x = builder.ir().fastMath(Flags.FAST).cast(Opcode.UITOFP, shader.thread, Types.FLOAT);
    assertThat(builder.binary(Opcode.FMUL, x, Constants.f32(1))).isSameAs(x);
    assertThat(builder.binary(Opcode.FMUL, x, Constants.f32(0))).isInstanceOf(Instruction.class);
    assertThat(builder.binary(Opcode.FADD, x, Constants.f32(0))).isNotSameAs(x);
    assertThat(builder.binary(Opcode.FSUB, x, x)).isInstanceOf(Instruction.class);
  }
}
