package dev.dxilkit.compiler.language;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.dxilkit.dxil.container.Container;
import dev.dxilkit.dxil.listing.Disassembly;
import dev.dxilkit.executor.ComputeShader;
import dev.dxilkit.executor.pipeline.BindingKind;
import dev.dxilkit.executor.pipeline.Buffer;
import dev.dxilkit.executor.pipeline.Pipeline;
import dev.dxilkit.ir.Flags;
import dev.dxilkit.ir.Instruction;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class LanguageTest {
  /** Each case has options, declarations, a body in which {@code one} is 1 only at run time, and what it puts. */
  static List<Arguments> cases() {
    return List.of(
        example("rows of a row-major matrix, at computed places", "",
            "cbuffer C { row_major int2x4 grid; int bias; }", "put(grid[one][one + 2]); put(bias);", 7, 8),
        example("pack_matrix holds from where it stands", "", """
            struct S { int2x2 a;
            #pragma pack_matrix(row_major)
            int2x2 b; }; cbuffer C { S s; }""", "put(s.a[0][1]); put(s.b[0][1]);", 4, 9),
        example("-Zpr yields to a modifier", "-Zpr", "cbuffer C { int2x2 a; column_major int2x2 b; }",
            "put(a._m01); put(b._12);", 1, 12),
        example("pack_matrix counts up to the end of a type", "", """
            typedef matrix<int, 2, 2
            #pragma pack_matrix(row_major)
            > M
            #pragma pack_matrix(column_major)
            ; cbuffer C { M m; }""", "put(m._12);", 1),
        example("a matrix flattens by rows", "", "struct S { int2x3 m; };",
            "S s = { 1, 2, 3, 4, 5, 6 }; put(s.m[1][0]); put(sizeof(S)); put(((int3x2) s)[2][0]);", 4, 24, 5),
        example("an array is cast flat", "", "cbuffer C { uint4 packed[2]; }", "put(((uint[8]) packed)[one + 5]);", 6),
        example("a copy of constants is read where it is used", "",
            "struct S { int4 a[2]; int b; }; cbuffer C { S s; } S get() { return s; }",
            "S copy = get(); S other = copy; other.a[one].y = 50; put(copy.a[one].y); put(other.a[1].y + other.b);", 5,
            58),
        example("bit-fields wrap, extend and flatten", "", "struct F { uint a : 3; int b : 4; uint c : 25; };",
            "F f = { 13, 9, 77777 }; f.a += one * 7; put(f.a); put(f.b); put(f.c); put((uint) f); put(sizeof(F));",
            4, -7, 77777, 4, 4),
        example("a bool matrix passes through a function", "", "bool2x2 same(bool2x2 m) { return m; }",
            "bool2x2 m = same(bool2x2(one, 0, 0, one)); put(m[0][0]); put(m[0][1]); put(m[1][one]);", 1, 0, 1),
        example("work on a float's bits is integer work", "", "",
            "float tiny = asfloat(one); put(asuint(tiny) ^ 0x80000000); put(asuint(tiny) != 0);", 0x80000001, 1),
        example("literals take their type from their use", "", "",
            "put(4294967296 / 65536); put(one ? 7 / 2 : 0); put((one ? 1 : 2) / 2.0 * 10); put(-one >> 33); put(1.xx.y);",
            65536, 3, 5, -1, 1),
        example("floats can be hexadecimal", "", "", "put(0x1.8p+3f); put(0xfp-1 * 2);", 12, 15),
        example("202x has C's literals", "-HV 202x", "", "put(0xFFFFFFFF > 0); put(sizeof(1.0)); put(sizeof(1l));", 1,
            4, 8),
        example("2021 short-circuits", "", "",
            "int n = 0; bool b = !one && ++n; b = one || ++n; one ? n : n++; put(n);", 0),
        example("2018 evaluates both sides, and lets a loop's variable live on", "-HV 2018", "", """
            int n = 0; bool b = !one && ++n; for (int i = 0; i < 3; i++) {}
            put(n); put(i); put((int2(one, 0) ? 5 : int2(6, 7)).y);""", 1, 3, 7),
        example("arguments are copied in and out", "",
            "static int g = 1; void f(inout int a, inout int b, out float c) { a += 10; b += g; g = 5; c = 2.5; }",
            "int x = one, y; f(x, x, y); put(x); put(y); f(g, x, y); put(g);", 2, 2, 15),
        example("an array passed by value does not change", "",
            "int f(int a[2], inout int b[2]) { b[0] = 9; return a[0]; }",
            "int v[2] = { one, 2 }; put(f(v, v)); put(v[0]);",
            1, 9),
        example("a struct or an array is made from one value of its size", "",
            "struct Packed { int2 low; int high; }; typedef int Pair[2];",
            "put(Packed(float3(one, 2.5, 3)).low.y); put(Packed(int3(1, 2, 3 * one)).high); put(Pair(int2(4, one))[0]);",
            2, 3, 4),
        example("a static local is initialized once", "", "int next(int start) { static int n = start; return n++; }",
            "for (int i = 0; i < one + 2; i++) put(next(10 * one + i));", 10, 11, 12),
        example("continue in a switch goes on with the loop", "", "", """
            for (int i = 0; i < 4 * one; i++) {
              int sum = 0;
              switch (i & 3) { case 0: continue; case 1: sum += 1; case 2: int more = 2; sum += more; break; case 3: ; }
              put(sum);
            }""", 3, 2, 0),
        example("unrolling keeps early exits, and a count is the most", "", "", """
            int n = 0; [unroll] for (int i = 0; i < 9 && n < one * 3; i++) n += 2; put(n);
            n = 0; [unroll(2)] while (n < 5 * one) n++; put(n);""", 4, 2),
        example("structs change in loops field by field", "",
            "struct S { int a; int2 b; int c[2]; void add() { a += b.y; } };",
            "S s = (S) 2; for (int i = 0; i < 3 * one; i++) { s.add(); if (i == 1) s.b.y = 10; s.c[i & 1]++; }"
                + "put(s.a); put(s.c[0]);",
            16, 4),
        example("group-shared memory is chosen by a branch", "", "groupshared int a[2], b[2]; groupshared int2x2 m;",
            "a[1] = 3; b[1] = 4; m = 0; m[one][one] = one ? a[one] : b[one]; put(m._m11); put(m._m10);", 3, 0),
        example("operators and bases", "", """
            struct A { int x; A operator-() { A r = { -x }; return r; } int operator[](int i) { return x + i; } };
            struct D : A { int y; int operator+(A o) { return y + o.x; } };""",
            "D d = { 4, 6 }; put(d + -d); put(d[one]); put(((A) d).x);", 2, 5, 4),
        example("overloads are ranked as DXC ranks them", "", """
            int f(float) { return 1; } int f(uint) { return 2; } int f(int2) { return 3; }
            namespace n { struct S {}; int f(S) { return 4; } } int g(int a, int b = 7) { return a + b; }""",
            "n::S s; put(f(1.0)); put(f(1u)); put(f(one)); put(f(s)); put(g(1));", 1, 2, 3, 4, 8),
        example("templates deduce, specialize and fail softly", "", """
            template <typename T, int N> T last(vector<T, N> v) { return v[N - 1]; }
            template <int N> struct Sum { static const int value = N + Sum<N - 1>::value; };
            template <> struct Sum<0> { static const int value = 0; };
            template <bool B> struct If {}; template <> struct If<true> { typedef int type; };
            template <typename T> typename If<sizeof(T) == 4>::type size(T) { return 4; }
            template <typename T> typename If<sizeof(T) != 4>::type size(T) { return -1; }
            template <typename T, int N = 2> struct Box { T items[N]; Box<T, N + 1> grow(); T get(int i); };
            template <typename T, int N> T Box<T, N>::get(int i) { return items[i]; }""",
            "put(last(int3(1, 2, 3))); put(Sum<4>::value); put(size(one)); put(size(1.0l));"
                + "Box<vector<int, 1>> box = { 5, 6 }; put(box.get(one));",
            3, 10, 4, -1, 6),
        example("arguments go from right to left, and a constructor's from left to right", "",
            "static int c; int n() { return ++c; } int f(int a, int b) { return a * 10 + b; }",
            "put(f(n(), n())); put(mad(n(), 10, n())); put(int2(n(), n()).x);", 21, 43, 5),
        example("a built-in function comes before the program's own", "",
            "int max(int a, int b) { return -1; } int max(int a, int b, int c) { return c; }",
            "put(max(one, 2)); put(max(1, 2, 0));", 2, 0),
        example("a chosen literal keeps its value", "", "", "float f = one ? 4000000000 : 1; put(f / 1e9);", 4),
        example("a template's matrix has the default order", "",
            "template <typename T> struct W { T m; }; cbuffer C { W<row_major int2x2> w; }", "put(w.m._12);", 4),
        example("a variable can be a template", "", "template <typename T> static const T half_of = T(7) / 2;",
            "put(half_of<int> * 2); put(half_of<float> * 2);", 6, 7),
        example("a struct without a name lends its members", "", "struct S { int a; struct { int b, c; }; };",
            "S s = { 1, 2, 3 }; s.c += one; put(s.b); put(s.c);", 2, 4),
        example("a definition can add a default", "", "int f(int a); int f(int a = 3) { return a; }", "put(f());", 3),
        example("a prototype can announce a struct", "",
            "int f(struct Late s); struct Late { int a; }; int f(struct Late s) { return s.a; }", "put(f((Late) one));",
            1),
        example("enumerations and aliases", "",
            "enum E { X = 2, Y }; enum class F : uint { Z = Y + 1 }; using T = int[2];",
            "T t = { Y, (int) F::Z }; auto n = t[one]; put(n); put(t[0]);", 4, 3));
  }

  private static Arguments example(String name, String options, String declarations, String body, int... values) {
    return arguments(name, options, declarations, body, values);
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("cases")
  void computes(String name, String options, String declarations, String body, int[] values) {
    int[] initial = new int[values.length + 1];
    initial[values.length] = 1;
    int[] result = Programs.run(options, """
        static uint count;
        void put(int value) { B[count++] = value; }
        %s
        [numthreads(1, 1, 1)] void main() { const int one = B[%d]; %s }
        """.formatted(declarations, values.length, body), initial);
    assertThat(Arrays.copyOf(result, values.length)).containsExactly(values);
  }

  @ParameterizedTest
  @ValueSource(strings = {
      "int n; for (;;) { if (WaveActiveMin(key) == key) { n = WaveActiveCountBits(true); break; } } return n;",
      "int n; while (true) { if (WaveActiveMin(key) != key) continue; n = WaveActiveSum(1); break; } return n;",
      "for (;;) { if (WaveActiveMin(key) == key) return WaveActiveCountBits(true); }",
      "for (;;) { switch (key - WaveActiveMin(key)) { case 0: return WaveActiveSum(1); } }"})
  void aWaveOpBeforeLeavingALoopSeesTheLanesOfItsIteration(String body) {
    String text = "int share(int key) { " + body + " }\n"
        + "[numthreads(8, 1, 1)] void main(uint lane : SV_GroupIndex) { B[lane] = share(B[lane]); }";
    assertThat(Programs.run("", text, 7, 5, 7, 7, 9, 5, 7, 2)).containsExactly(4, 2, 4, 4, 1, 2, 4, 1);
  }

  @Test
  void aStructOfOneMatrixLiesInARawBufferByColumns() {
    Container shader = Programs.compile("", """
        struct S { int2x3 m; };
        ByteAddressBuffer raw : register(t0);
        [numthreads(1, 1, 1)] void main() { B[0] = raw.Load<S>(24).m[0][1]; B[1] = raw.Load<S>(0).m._23; }""");
    Pipeline pipeline = Pipeline.builder()
        .bind(BindingKind.RW_STRUCTURED_BUFFER, 0, Buffer.ofInts("B", 0, 0).withStride(4))
        .bind(BindingKind.BYTE_ADDRESS_BUFFER, 0, Buffer.ofInts("raw", 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12)).build();
    assertThat(ComputeShader.of(shader).run(pipeline).buffer("B").ints()).containsExactly(9, 6);
  }

  @Test
  void anArrayOfArraysOfConstantBuffersIsDeclaredFlat() {
    Container shader = Programs.compile("", """
        struct S { int a; };
        ConstantBuffer<S> grid[2][3];
        [numthreads(1, 1, 1)] void main() { B[0] = grid[B[1]][2].a; }""");
    assertThat(new String(Disassembly.of(shader.toBytes()).toBytes(), UTF_8)).contains("[6 x %")
        .doesNotContain("[3 x %");
  }

  @Test
  void preciseMarksAllThatFeedsAValueAndNothingElse() {
    String text = """
        [numthreads(1, 1, 1)] void main() {
          float a[2] = { B[0] * 3.0, 1 };
          a[B[1]] += 1;
          precise float exact = mad(a[B[2]], 2, 1);
          B[3] = exact;
          B[4] = B[5] / 7.5;
        }""";
    List<Instruction> code = Programs.compile("", text).module("DXIL").function("main").instructions();
    assertThat(code).filteredOn(i -> i.opcode().isFloatBinary() && i.hasFlags(Flags.REASSOC)).hasSize(1);
    assertThat(code).filteredOn(i -> i.attachments().get("dx.precise") != null).hasSize(1);
    assertThat(Programs.compile("-Gis", text).module("DXIL").function("main").instructions())
        .noneMatch(i -> i.hasFlags(Flags.REASSOC));
  }
}
