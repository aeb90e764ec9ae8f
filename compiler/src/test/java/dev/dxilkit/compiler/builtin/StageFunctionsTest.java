package dev.dxilkit.compiler.builtin;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dxilkit.dxil.container.Container;
import dev.dxilkit.dxil.op.DxilOp;
import dev.dxilkit.dxil.op.OpCall;
import dev.dxilkit.executor.diff.ShaderDiff;
import dev.dxilkit.ir.ConstantFloat;
import dev.dxilkit.ir.GlobalVariable;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StageFunctionsTest {
  /** The factors are the four edges and the two insides. */
  @ParameterizedTest
  @CsvSource(delimiter = '|', textBlock = """
      integer         | ProcessQuadTessFactorsAvg(float4(0, 2.5, 4.5, 70), 0.5, e, i, u)          | 1 3 5 64 10 10
      pow2            | ProcessQuadTessFactorsMin(float4(3, 4, 5, 70), 1, e, i, u)                | 4 4 8 64 4 4
      fractional_even | Process2DQuadTessFactorsMax(float4(1, 2.5, 6, 9), float2(1, 0.5), e, i, u) | 2 2.5 6 9 2.5 4.5
      fractional_odd  | Process2DQuadTessFactorsAvg(float4(1, 2, 8, 70), 1, e, i, u)              | 1 2 8 63 3 39
      integer         | e = 1; ProcessIsolineTessFactors(2.5, 7.5, i.x, i.y)                      | 1 1 1 1 3 8
      """)
  void fitsTessellationFactorsToThePartitioning(String partitioning, String statement, String factors) {
    Container hull = Shaders.compile("-T hs_6_0", """
        struct Factors { float edges[4] : SV_TessFactor; float inside[2] : SV_InsideTessFactor; };
        Factors patch() {
          float4 e;
          float2 i, u;
          %s;
          Factors factors = { e, i };
          return factors;
        }
        [domain("quad")] [partitioning("%s")] [outputtopology("triangle_cw")] [outputcontrolpoints(1)]
        [patchconstantfunc("patch")] float main() : A { return 0; }
        """.formatted(statement, partitioning));
    assertThat(callsOf(hull, DxilOp.STORE_PATCH_CONSTANT)).map(call -> ((ConstantFloat) call.operand(3)).value())
        .containsExactlyElementsOf(List.of(factors.split(" ")).stream().map(Double::valueOf).toList());
  }

  @Test
  void findsHelperLanesWithoutTheOpBeforeModel66() {
    Container old = Shaders.compile("-T ps_6_0",
        """
                float2 main(float x : X) : SV_Target {
              bool before = IsHelperLane();
              clip(x);
              return float2(before, ddx(IsHelperLane()));
            }
                """);
    Container spelledOut = Shaders.compile("-T ps_6_0", """
        float2 main(float x : X, uint covered : SV_Coverage) : SV_Target {
          clip(x);
          return float2(covered == 0, ddx(covered == 0 || x < 0));
        }
        """);
    assertThat(Shaders.ops(old)).contains(DxilOp.COVERAGE).doesNotContain(DxilOp.IS_HELPER_LANE);
    ShaderDiff.assertSame(spelledOut, old);
  }

  @Test
  void evaluatesAnInputThatPassesThroughCallsAndLoops() {
    Container pixel = Shaders.compile("-T ps_6_0", """
        struct Input { float2 uv : UV; uint count : COUNT; };
        float at(Input input, uint index) { return EvaluateAttributeAtSample(input.uv.y, index); }
        float main(Input input) : SV_Target {
          float sum = 0;
          for (; input.count > 0; input.count--) sum += at(input, input.count);
          return sum;
        }
        """);
    assertThat(callsOf(pixel, DxilOp.EVAL_SAMPLE_INDEX)).map(call -> call.operand(2).toString())
        .singleElement().asString().endsWith("1");
  }

  @Test
  void dispatchesAGroupSharedPayloadItself() {
    Container amplification = Shaders.compile("-T as_6_5",
        """
                struct Payload { uint2 ids[32]; };
                groupshared Payload together;
                [numthreads(32, 1, 1)] void main(uint id : SV_GroupIndex) {
              together.ids[id] = id;
              DispatchMesh(1, 1, 1, together);
            }
                """);
    assertThat(callsOf(amplification, DxilOp.DISPATCH_MESH)).map(call -> call.operand(3)).singleElement()
        .isInstanceOf(GlobalVariable.class);
  }

  private static List<OpCall> callsOf(Container container, DxilOp op) {
    return Shaders.calls(container).stream().filter(call -> call.is(op)).toList();
  }
}
