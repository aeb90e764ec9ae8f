package dev.dxilkit.hlsl.binding;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dxilkit.hlsl.entry.Compiled;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BindingsTest {
  /** The row and the column from which the last component of x is read, as bytes if they are 32-bit. */
  private static int offsetOf(String declarations, String read) {
    Compiled shader = Compiled.of("vs_6_0", declarations + "\nfloat main() : OUT { return " + read + "; }");
    String row = shader.calls("cbufferLoadLegacy").getFirst().substring("_, ".length());
    String column = shader.listing().replaceAll("(?s).*extractvalue %dx.types.CBufRet\\S+ %\\w+, (\\d).*", "$1");
    return Integer.parseInt(row) * 16 + Integer.parseInt(column) * 4;
  }

  @ParameterizedTest
  @CsvSource(delimiter = '|', textBlock = """
      float a; float3 x;                                        | x.x        | 4
      float2 a; float3 x;                                       | x.x        | 16
      float a[2]; float x;                                      | x          | 20
      float a; float2 x[2][3];                                  | x[1][1].y  | 84
      float a; float3x2 x;                                      | x[2][1]    | 40
      float a; row_major float3x2 x;                            | x[2][1]    | 52
      float3x2 a; float x;                                      | x          | 28
      float a; double b; float x;                               | x          | 16
      double3x2 a; float x;                                     | x          | 56
      struct S { float f; }; float a; S s; float x;             | x          | 20
      struct B { float f; }; struct S : B { float x; }; S s;    | s.x        | 4
      struct E {}; float a; E e; float x;                       | x          | 4
      struct E {}; struct S { float a; E e; float x; }; S s;    | s.x        | 16
      struct S { uint a : 20; uint b : 20; float x; }; S s;     | s.x        | 8
      struct S { float a; row_major float1x2 m; }; S s;         | s.m._12    | 20
      float a; bool1x1 b; float x;                              | x          | 32
      min16float a; float x;                                    | x          | 16
      struct S { min16float a; float x; }; S s;                 | s.x        | 4
      float x; float a : register(c2);                          | x          | 36
      cbuffer C { float x : packoffset(c3.z); }                 | x          | 56
      cbuffer C { float a; Texture2D t; float x; }              | x          | 4
      struct S { bool b; float x; }; ConstantBuffer<S> c[2];    | c[1].x     | 4
      """)
  void laysOutConstants(String declarations, String read, int offset) {
    assertThat(offsetOf(declarations, read)).isEqualTo(offset);
  }

  @Test
  void givesRegistersInOrderToWhatIsUsed() {
    Compiled shader = Compiled.of("vs_6_0", """
        tbuffer Table { float inTable; }
        cbuffer First { Buffer<float> inside; float inFirst; }
        Buffer<float> unused, fixed : register(t1), pair[2], elsewhere : register(space3);
        float loose;
        float main() : OUT { return inTable + inside[0] + inFirst + pair[1][0] + fixed[0] + elsewhere[0] + loose; }""");
    assertThat(shader.bindings()).containsExactly("$Globals b0", "First b1", "Table t4", "elsewhere t0, space3",
        "fixed t1", "inside t0",
        "pair t2..t3");
  }

  @Test
  void countsTheResourcesOfAStructFromItsRegisters() {
    Compiled shader = Compiled.of("ps_6_0", """
        struct Material { Texture2D base; SamplerState filter; Texture2D maps[3]; };
        Material material : register(t4) : register(s2);
        float4 main() : SV_Target { return material.maps[2].Sample(material.filter, 0); }""");
    assertThat(shader.bindings()).containsExactly("material.filter s2", "material.maps.2 t7");
  }

  @Test
  void numbersTheResourcesOfGlobalStructsBeforeThoseOfBuffers() {
    Compiled shader = Compiled.of("vs_6_0", """
        struct Holder { Buffer<float> b; };
        cbuffer C { Buffer<float> x, y; Holder first; }
        Holder second;
        float main() : OUT { return x[0] + y[0] + first.b[0] + second.b[0]; }""");
    assertThat(shader.bindings()).containsExactly("first.b t1", "second.b t0", "x t3", "y t2");
  }

  @Test
  void flattensTheIndicesOfAnArrayOfResources() {
    Compiled shader = Compiled.of("vs_6_0",
        "Buffer<float> all[][3] : register(t10); float main() : OUT { return all[4][2][0]; }");
    assertThat(shader.calls("createHandle")).containsExactly("0, 0, 24, false");
  }

  @Test
  void refusesAComputedIndexThatIsAlwaysPastAVector() {
    assertThat(Compiled.error("vs_6_0", "float2 v;\nfloat main() : OUT { int i = 2; return v[i]; }"))
        .isEqualTo("2: the index 2 is outside this 'float2' of a constant buffer");
  }

  @ParameterizedTest
  @CsvSource(delimiter = '|', textBlock = """
      b[i - 4]           | b
      a[i + 4]           | a
      c[i][2] + d        | c d
      b[i] + a[1]        | a b
      (b[i], d)          | d
      """)
  void reflectionCallsUsedTheVariableThatIsIndexed(String read, String used) {
    Compiled shader = Compiled.of("vs_6_0", """
        cbuffer C { float4 a[4]; float4 b[4]; row_major float4x4 c[2]; float4 d; }
        float4 main(int i : I) : OUT { return READ; }""".replace("READ", read));
    assertThat(shader.usedConstants()).containsExactly(used.split(" "));
  }

  @Test
  void packsStructuredElementsAsInC() {
    Compiled shader = Compiled.of("vs_6_0", """
        struct S { float3 a; double b; bool c; float2x3 d; };
        StructuredBuffer<S> all;
        float main() : OUT { return all[0].a.x; }""");
    assertThat(shader.reflection().bindings().getFirst().resource().stride()).isEqualTo(56);
  }

  @ParameterizedTest
  @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
      RWBuffer<float> b : register(t0);                                      | a 'RWBuffer' takes a 'u' register
      cbuffer C : register(t0) { float x; }                                  | a cbuffer takes a 'b' register
      float x : register(c0, space1); | a variable of $Globals has no register space of its own
      cbuffer C { float3 x : packoffset(c0.z); } | a 'float3' cannot start at that component of a register
      cbuffer C { float4 x : packoffset(c0); float y : packoffset(c0.w); }   | 'y' overlaps 'x'
      """)
  void refusesEvenWhatIsUnused(String declarations, String message) {
    assertThat(Compiled.error("vs_6_0", declarations + "\nvoid main() {}")).isEqualTo("1: " + message);
  }
}
