package dev.dxilkit.compiler.builtin;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.dxilkit.executor.pipeline.BindingKind;
import dev.dxilkit.executor.pipeline.Buffer;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FunctionValuesTest {
  @ParameterizedTest
  @CsvFileSource(resources = "values.csv", delimiter = '|')
  void computesTheSameWhenFoldedAndWhenRun(String expression, String components) {
    float[] expected = floats(components);
    for (String zero : List.of("0", "results[0]")) {
      assertThat(evaluate("-T cs_6_6", zero, expression, expected.length)).as("with %s as zero", zero)
          .containsExactly(expected, within(1e-4f));
    }
  }

  @Test
  void multipliesForWholePowersInHlsl2016() {
    assertThat(evaluate("-T cs_6_0 -HV 2016", "results[0]", "pow(f(-2), 3)", 1)).containsExactly(-8);
    assertThat(evaluate("-T cs_6_0", "results[0]", "pow(f(-2), 3)", 1)[0]).isNaN();
  }

  @Test
  void aCallOnLiteralsIsALiteral() {
    assertThat(evaluate("-T cs_6_2 -enable-16bit-types", "results[0]",
        "float3(sizeof((half) f(1) * sqrt(2.0)), sizeof((half) f(1) * sqrt(2.0f)), sqrt(2.0) == 1.4142135623730951L)",
        3))
        .containsExactly(2, 4, 1);
  }

  @ParameterizedTest
  @ValueSource(strings = {"6_2", "6_9"})
  void classifiesHalves(String model) {
    assertThat(evaluate("-enable-16bit-types -T cs_" + model, "results[0]",
        "isnormal(asfloat16(uint16_t3(u(0x03FF), u(0x0400), u(0x7C00))))", 3)).containsExactly(0, 1, 0);
  }

  @ParameterizedTest
  @CsvSource(delimiter = '|', textBlock = """
      6_0 | WaveActiveMin(id - 1)                              | 0 0 0 0
      6_0 | WaveActiveMin((int) id - 1)                        | -1 -1 -1 -1
      6_0 | WavePrefixSum(id + 1)                              | 0 1 3 6
      6_0 | WaveActiveBitXor(id * 3)                           | 12 12 12 12
      6_0 | WaveReadLaneAt(id == 1, 3 - id)                    | 0 0 1 0
      6_0 | QuadReadAcrossY(id)                                | 2 3 0 1
      6_0 | QuadAny(id == 3) + 2 * QuadAll(id < 3)             | 1 1 1 1
      6_7 | QuadAny(id == 3) + 2 * QuadAll(id < 3)             | 1 1 1 1
      6_5 | WaveMatch(uint2(id / 2, id == 0)).x                | 1 2 12 12
      6_5 | WaveMultiPrefixProduct(id + 2, WaveMatch(id & 1))  | 1 1 2 3
      """)
  void combinesLanes(String model, String expression, String lanes) {
    String text = """
        RWStructuredBuffer<float> results;
        [numthreads(4, 1, 1)] void main(uint id : SV_GroupIndex) { results[id] = %s; }
        """.formatted(expression);
    assertThat(run("-T cs_" + model, text, 4)).containsExactly(floats(lanes));
  }

  private static float[] evaluate(String arguments, String zero, String expression, int count) {
    return run(arguments, """
        RWStructuredBuffer<float> results;
        static float zero = %s;
        float f(float x) { return x + zero; }
        int i(int x) { return x + (int) zero; }
        uint u(uint x) { return x + (uint) zero; }
        [numthreads(1, 1, 1)] void main() {
          float a, b;
          uint m, n;
          float parts[%s] = { %s };
          [unroll] for (int k = 0; k < %2$s; k++) results[k] = parts[k];
        }
        """.formatted(zero, count, expression), count);
  }

  private static float[] run(String arguments, String text, int count) {
    return Shaders.run(arguments, text, BindingKind.RW_STRUCTURED_BUFFER, Buffer.ofFloats("results", new float[count]))
        .floats();
  }

  private static float[] floats(String text) {
    List<String> words = List.of(text.split(" "));
    float[] values = new float[words.size()];
    for (int i = 0; i < values.length; i++) {
      values[i] = Float.parseFloat(words.get(i));
    }
    return values;
  }
}
