package dev.dxilkit.compiler.builtin;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dxilkit.diagnostics.DiagnosticException;
import dev.dxilkit.dxil.op.DxilOp;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MisuseTest {
  private static final String SHADER = """
      Texture2D t; Texture2D<int> ints; TextureCube cube; SamplerState s; RWTexture2D<uint2> pairs; ByteAddressBuffer b;
      float4 main(float4 v : V) : SV_Target {
        %s;
        return v;
      }
      """;

  @ParameterizedTest
  @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
      cross(v.xy, v.xy)                 | no overload of 'cross' takes (float2, float2)
      lerp(v, v)                        | there is FloatLike<> lerp(FloatLike<> x, FloatLike<> y, FloatLike<> s)
      asuint((double) v.x)              | where Only32Bits is float or half or int or uint
      max(v, (float2x2) v)              | no overload of 'max' takes (float4, float2x2)
      t.Load<float>(0)                  | 'Load' takes no template arguments
      asfloat16(1)                      | need -enable-16bit-types
      AddUint64(uint3(v.xyz), 1)        | a uint2 or a uint4
      t.Sample(v.xy, s)                 | float2 location, [int2 offset], [float clamp], [out OnlyUnsigned status])
      t.Store(0, v)                     | 'Texture2D<float4>' has no method 'Store'
      ints.Sample(s, v.xy)              | from shader model 6.7, integers
      t.GatherRaw(s, v.xy)              | needs a texture of single unsigned integers
      cube[0]                           | takes no subscript
      pairs.mips[0][uint2(0, 0)]        | has no member 'mips'
      b.Load<Texture2D>(0)              | made of numbers alone
      Texture2D<float2x2> m             | holds a scalar or a vector
      RWTexture2D w                     | 'RWTexture2D' takes <type>
      ConstantBuffer<float> c           | holds a struct
      RayQuery<0x400> q                 | needs RAYQUERY_FLAG_ALLOW_OPACITY_MICROMAPS
      uint u = 0; InterlockedAdd(u, 1)  | works only on group-shared memory
      InterlockedAdd(pairs[v.xy].x, 1)  | a texture or typed buffer of scalars
      EvaluateAttributeCentroid(v + 1)  | takes an input of the shader, unchanged
      Barrier(t, 0)                     | a writable resource
      printf("%d", 1)                   | 'printf' has no counterpart in DXIL
      v = GetGroupWaveIndex()           | 'GetGroupWaveIndex' belongs to the experimental shader model 6.10
      v = tex2D(s, v.xy)                | 'tex2D' is Direct3D 9's
      """)
  void saysWhatIsWrongAndWhere(String statement, String message) {
    assertThatThrownBy(() -> Shaders.compile("-T ps_6_6", SHADER.formatted(statement)))
        .isInstanceOf(DiagnosticException.class).hasMessageContaining("test.hlsl:3:").hasMessageContaining(message);
  }

  @Test
  void allowsARefusedFunctionThatNothingReaches() {
    assertThat(Shaders.ops(Shaders.compile("-T ps_6_0", "void unused() { printf(\"a\"); }" + SHADER.formatted(""))))
        .contains(DxilOp.STORE_OUTPUT);
  }
}
