package dev.dxilkit.hlsl.entry;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dxilkit.dxil.metadata.resource.ComponentType;
import dev.dxilkit.dxil.metadata.signature.SignatureElement;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SignaturesTest {
  private static List<String> describe(List<SignatureElement> signature) {
    return signature.stream()
        .map(e -> e.name() + e.indices() + " " + e.type() + "x" + e.columns() + " " + e.interpolation()).toList();
  }

  @Test
  void numbersWhatASemanticEnclosesInTheOrderOfMemory() {
    Compiled shader = Compiled.of("vs_6_0", """
        struct Pair { float2 a; int b; };
        float4 main(Pair pairs[2] : P3, float2x3 columns : C, row_major float2x3 rows : R) : SV_Position {
          return float4(pairs[1].a.y, pairs[1].b, columns[1][2], rows[1][2]);
        }""");
    assertThat(describe(shader.entry().signatures().input())).containsExactly("P[3, 5] f32x2 undefined",
        "P[4, 6] i32x1 undefined", "C[0, 1, 2] f32x2 undefined",
        "R[0, 1] f32x3 undefined");
    assertThat(shader.calls("loadInput")).containsExactlyInAnyOrder("0, 1, 1, undef", "1, 1, 0, undef",
        "2, 2, 1, undef", "3, 1, 2, undef");
  }

  @Test
  void choosesInterpolationByModifierThenByType() {
    Compiled shader = Compiled.of("ps_6_0", """
        struct Inner { float a : A; sample float b : B; };
        struct In { centroid float4 p : sv_position; noperspective Inner inner; bool flag : F; float plain : G; };
        float main(In i, uint index : SV_SampleIndex, uint mask : SV_Coverage) : SV_Target { return index + mask; }""");
    assertThat(describe(shader.entry().signatures().input())).containsExactly(
        "SV_Position[0] f32x4 noperspective centroid", "A[0] f32x1 noperspective", "B[0] f32x1 sample",
        "F[0] i1x1 nointerpolation", "G[0] f32x1 linear", "SV_SampleIndex[0] u32x1 nointerpolation");
    assertThat(shader.calls("loadInput")).isEmpty();
  }

  @Test
  void putsTheResultFirstAndSplitsAnArrayOfTargets() {
    Compiled shader = Compiled.of("ps_6_0",
        "float main(out float t[2] : SV_Target1) : SV_Depth { t[0] = 2; t[1] = 4; return 1; }");
    assertThat(describe(shader.entry().signatures().output())).containsExactly("SV_Depth[0] f32x1 undefined",
        "SV_Target[1] f32x1 undefined", "SV_Target[2] f32x1 undefined");
    assertThat(shader.calls("storeOutput")).containsExactly("0, 0, 0, 1.000000e+00", "1, 0, 0, 2.000000e+00",
        "2, 0, 0, 4.000000e+00");
  }

  @Test
  void anEnumerationIsUnsignedUnlessItNeedsASign() {
    Compiled shader = Compiled.of("vs_6_0",
        "enum A { a }; enum B { b = -1 }; enum class C { c }; void main(A x : X, B y : Y, C z : Z) {}");
    assertThat(shader.entry().signatures().input()).map(SignatureElement::type)
        .containsExactly(ComponentType.U32, ComponentType.I32, ComponentType.I32);
  }

  @Test
  void givesEachClipPlaneADistance() {
    Compiled shader = Compiled.of("vs_6_0", """
        float4 planes[2];
        [clipplanes(planes[1], planes[0])] void main(inout float4 p : SV_Position) {}""");
    assertThat(describe(shader.entry().signatures().output())).containsExactly("SV_Position[0] f32x4 noperspective",
        "SV_ClipDistance[0] f32x1 linear",
        "SV_ClipDistance[1] f32x1 linear");
    assertThat(shader.calls("cbufferLoadLegacy")).containsExactly("_, 1", "_, 0");
  }

  @ParameterizedTest
  @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
      vs_6_0 | void main(float a) {} | 'a' is an input of a vertex shader, so it needs a semantic
      ps_6_0 | float main() : COLOR { return 0; }             | 'COLOR' cannot be an output of a pixel shader
      vs_6_0 | void main(uint v : SV_ViewID) {}               | 'SV_ViewID' needs shader model 6.1
      vs_6_0 | void main(float a[2] : A, float b : a1) {}     | the semantic 'a1' is taken already
      vs_6_0 | void main(double d : D) {}                     | a signature holds no 64-bit type, as 'd' has
      cs_6_0 | void main() {}                                 | a compute shader needs [numthreads]
      cs_6_0 | [numthreads(32, 33, 1)] void main() {}         | a group has from 1 to 1024 threads
      vs_6_0 | [earlydepthstencil] void main() {}             | [earlydepthstencil] is not for a vertex shader
      cs_6_6 | [numthreads(1,1,1)][WaveSize(12)] void main(){}| a wave size is a power of two from 4 to 128
      """)
  void refuses(String profile, String source, String message) {
    assertThat(Compiled.error(profile, source)).isEqualTo("1: " + message);
  }
}
