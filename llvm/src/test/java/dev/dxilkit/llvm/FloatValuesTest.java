package dev.dxilkit.llvm;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dxilkit.diagnostics.Source;
import dev.dxilkit.executor.ComputeShader;
import dev.dxilkit.executor.pipeline.BindingKind;
import dev.dxilkit.executor.pipeline.Buffer;
import dev.dxilkit.executor.pipeline.Format;
import dev.dxilkit.executor.pipeline.Pipeline;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Holds the intrinsics on floats against Java's, which follow IEEE 754 and C as LLVM's language reference does. */
class FloatValuesTest {
  private static final int NAN_WITH_PAYLOAD = 0x7F81_2345;
  private static final float[] NUMBERS = {0, 0.5f, 1, 2, 2.5f, 3, 1e10f, Float.POSITIVE_INFINITY, Float.NaN};
  private static final int[] BITS = {0, 1, 0x12345, 0x7F_FFFF, 0x80_0000, 0x3F80_0001, 0x3FC0_0000, 0x7F7F_FFFF,
      0x7F80_0000, NAN_WITH_PAYLOAD};

  private static int[] withBothSigns(IntStream words) {
    return words.flatMap(word -> IntStream.of(word, word | Integer.MIN_VALUE)).toArray();
  }

  private static int[] numbers() {
    return withBothSigns(IntStream.range(0, NUMBERS.length).map(i -> Float.floatToRawIntBits(NUMBERS[i])));
  }

  private static int[] bits() {
    return withBothSigns(IntStream.of(BITS));
  }

  /**
   * Runs code that makes the word {@code %r} of {@code %i} and {@code %j}, which are also {@code %x} and {@code %y}.
   */
  private static void check(String code, int[] firsts, int[] seconds, IntBinaryOperator expected,
      boolean exact) {
    int count = firsts.length * seconds.length;
    Source source = Shaders.module("""
        define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="%1$d,1,1" {
          %%lane = call i32 @lane()
          %%i = call i32 @get(i32 %%lane)
          %%other = add i32 %%lane, %1$d
          %%j = call i32 @get(i32 %%other)
          %%x = bitcast i32 %%i to float
          %%y = bitcast i32 %%j to float
          %2$s
          call void @put(i32 %%lane, i32 %%r)
          ret void
        }
        !llvm.module.flags = !{!0}
        !0 = !{i32 1, !"dx.nativelowprec", i32 1}
        """.formatted(count, code.contains("%r =") ? code : "%f = " + code + "\n%r = bitcast float %f to i32"));
    int[] in = IntStream.range(0, 2 * count)
        .map(i -> i < count ? firsts[i / seconds.length] : seconds[i % seconds.length]).toArray();
    int[] out = ComputeShader.of(new TestCompiler().compile(source).container())
        .run(Pipeline.builder().bind(BindingKind.STRUCTURED_BUFFER, 0, Buffer.ofInts("t0", in))
            .bind(BindingKind.RW_STRUCTURED_BUFFER, 0, Buffer.zeros("u0", Format.INT32, count)).build())
        .buffer("u0").ints();
    for (int i = 0; i < count; i++) {
      int wanted = expected.applyAsInt(in[i], in[count + i]);
      assertThat(out[i] == wanted || (!exact && isClose(real(out[i]), real(wanted))))
          .as("%s of %08x and %08x is %08x, not %08x", code, in[i], in[count + i], wanted, out[i]).isTrue();
    }
  }

  private static boolean isClose(float actual, float wanted) {
    return Float.isNaN(wanted) ? Float.isNaN(actual)
        : Float.isFinite(wanted) && Math.abs(wanted) >= Float.MIN_NORMAL && Math.abs(actual / wanted - 1) < 1e-5;
  }

  private static float real(int word) {
    return Float.intBitsToFloat(word);
  }

  private static int word(double value) {
    return Float.floatToRawIntBits((float) value);
  }

  @Test
  void operationsOnTheSignChangeNoOtherBit() {
    check("fneg float %x", bits(), new int[1], (x, y) -> x ^ Integer.MIN_VALUE, true);
    check("call float @llvm.fabs.f32(float %x)", bits(), new int[1], (x, y) -> x & Integer.MAX_VALUE, true);
    check("call float @llvm.copysign.f32(float %x, float %y)", bits(), bits(),
        (x, y) -> (x & Integer.MAX_VALUE) | (y & Integer.MIN_VALUE), true);
  }

  @Test
  void theSignOfAHalfOrADoubleIsOneBitToo() {
    check("""
        %short = trunc i32 %i to i16
        %half = bitcast i16 %short to half
        %negative = fneg half %half
        %back = bitcast half %negative to i16
        %r = zext i16 %back to i32""", new int[] {0, 1, 0x7C01, 0xFE01}, new int[1], (x, y) -> x ^ 0x8000, true);
    check(ofDouble("fneg double %d", 1), new int[] {1, 0x7FF0_0001}, new int[1], (x, y) -> x ^ Integer.MIN_VALUE, true);
  }

  /** Code for one half of an operation on the double {@code %d}, whose high half is {@code %i} and low half 11. */
  private static String ofDouble(String operation, int half) {
    return """
        %%d = call double @llvm.dx.asdouble.i32(i32 11, i32 %%i)
        %%e = %s
        %%both = call {i32, i32} @llvm.dx.splitdouble.i32(double %%e)
        %%r = extractvalue {i32, i32} %%both, %d""".formatted(operation, half);
  }

  @Test
  void powersFollowC() {
    check("call float @llvm.pow.f32(float %x, float %y)", numbers(), numbers(), (x, y) -> {
      boolean one = real(x) == 1 || (real(x) == -1 && Float.isInfinite(real(y)));
      return word(one ? 1 : Math.pow(real(x), real(y)));
    }, false);
    check("call float @llvm.powi.f32.i32(float %x, i32 %j)", numbers(), new int[] {-3, -2, -1, 0, 1, 2, 3},
        (x, n) -> word(Math.pow(real(x), n)), false);
    check("call float @llvm.powi.f32.i32(float %x, i32 -1)", numbers(), new int[1], (x, n) -> word(1 / real(x)), false);
  }

  @Test
  void atan2KnowsEachAxis() {
    check("call float @llvm.atan2.f32(float %x, float %y)", numbers(), numbers(),
        (y, x) -> word(Math.atan2(real(y), real(x))), false);
  }

  @Test
  void ldexpRoundsOnce() {
    int[] exponents =
        {Integer.MIN_VALUE, -300, -277, -151, -150, -149, -148, -127, -24, -2, -1, 0, 1, 23, 127, 276, 300,
            Integer.MAX_VALUE};
    check("call float @llvm.ldexp.f32.i32(float %x, i32 %j)", bits(), exponents,
        (x, n) -> Float.isNaN(real(x)) ? x : word(Math.scalb((double) real(x), n)), true);
    for (int half = 0; half < 2; half++) {
      int shift = half * Integer.SIZE;
      check(ofDouble("call double @llvm.ldexp.f64.i32(double %d, i32 %j)", half), new int[] {0, 0x10_0000, 0x7FE0_0000},
          new int[] {-3000, -2097, -2049, -2048, -1023, -4, -3, -2, 1, 1024, 2090}, (x, n) -> (int) (Double
              .doubleToRawLongBits(Math.scalb(Double.longBitsToDouble((long) x << 32 | 11), n)) >> shift),
          true);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"0.0", "-0.0"})
  void aSumStartsAtItsZero(String start) {
    check("""
        %%one = insertelement <2 x float> poison, float %%x, i32 0
        %%two = insertelement <2 x float> %%one, float %%y, i32 1
        %%f = call float @llvm.vector.reduce.fadd.v2f32(float %s, <2 x float> %%two)
        %%r = bitcast float %%f to i32""".formatted(start), numbers(), numbers(),
        (x, y) -> word(Float.parseFloat(start) + real(x) + real(y)), false);
  }

  @Test
  void extremesOrderZerosAndDenormals() {
    int[] ordered = withBothSigns(IntStream.of(BITS).filter(word -> word != NAN_WITH_PAYLOAD));
    check("call float @llvm.minimum.f32(float %x, float %y)", ordered, ordered,
        (x, y) -> word(Math.min(real(x), real(y))), true);
    check("call float @llvm.maximum.f32(float %x, float %y)", numbers(), numbers(),
        (x, y) -> word(Math.max(real(x), real(y))), false);
    check("call float @llvm.maximumnum.f32(float %x, float %y)", numbers(), numbers(),
        (x, y) -> Float.isNaN(real(x)) ? y : Float.isNaN(real(y)) ? x : word(Math.max(real(x), real(y))), false);
  }

  @Test
  void roundingsAndLogarithmsKeepSpecialValues() {
    check("call float @llvm.round.f32(float %x)", numbers(), new int[1],
        (x, y) -> word(Math.copySign(Math.floor(Math.abs((double) real(x)) + 0.5), real(x))), false);
    check("call float @llvm.exp.f32(float %x)", numbers(), new int[1], (x, y) -> word(Math.exp(real(x))), false);
    check("call float @llvm.log10.f32(float %x)", numbers(), new int[1], (x, y) -> word(Math.log10(real(x))), false);
  }

  @Test
  void aHalfCanBeASignallingNan() {
    check("""
        %short = trunc i32 %i to i16
        %half = bitcast i16 %short to half
        %is = call i1 @llvm.is.fpclass.f16(half %half, i32 1)
        %r = zext i1 %is to i32""", new int[] {0x7C00, 0x7C01, 0x7E00}, new int[1], (x, y) -> x & 1, true);
  }

  @Test
  void onlyAllOfItsPartsMakeFast() {
    String text = new TestCompiler().text(Shaders.entryPoint("""
        %i = call i32 @get(i32 0)
        %x = bitcast i32 %i to float
        %y = fmul reassoc nnan ninf nsz arcp afn float %x, %x
        %isNan = fcmp reassoc uno float %y, %x
        %r = zext i1 %isNan to i32
        call void @put(i32 0, i32 %r)""", ""));
    assertThat(text).contains("fmul fast float", "fcmp uno float");
  }
}
