package dev.dxilkit.compiler.builtin;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dxilkit.executor.pipeline.BindingKind;
import dev.dxilkit.executor.pipeline.Buffer;
import org.junit.jupiter.api.Test;

class ConversionsTest {
  @Test
  void writesThroughACastThatOnlyCutsOff() {
    assertThat(run("", """
        int a[4] = { 1, 2, 3, 4 };
        int b[2] = { 8, 9 };
        (int[2]) a = b;
        int2x2 m = int2x2(1, 2, 3, 4);
        ((int2x1) m)[1] = 7;
        data[0] = int4(a[1], a[2], m[1]);
        (int) data[0] += 10;
        """)).containsExactly(19, 3, 7, 4);
  }

  @Test
  void chainsIncrements() {
    assertThat(run("", "int i = data[0].x; int j = --(++(++(++i))); data[0].xy = int2(i, j);"))
        .containsExactly(2, 2, 0, 0);
  }

  @Test
  void tellsOverloadsApartByTheNameOfASixteenBitType() {
    assertThat(run("int f(half x) { return 1; } int f(min16float x) { return 2; } int f(float x) { return 3; }",
        "min16float m = 1; data[0] = int4(f((half) 1), f(m), f(1.0f), sizeof(m));")).containsExactly(1, 2, 3, 2);
  }

  @Test
  void prefersTheNearestBase() {
    assertThat(run("""
        struct A { int x; }; struct B : A {}; struct C : B {};
        int f(A a) { return 1; } int f(B b) { return 2; }
        """, "data[0].xy = int2(f((A) 0), f((C) 0));")).containsExactly(1, 2, 0, 0);
  }

  private static int[] run(String declarations, String body) {
    return Shaders.run("-T cs_6_2 -enable-16bit-types",
        declarations + " RWStructuredBuffer<int4> data; [numthreads(1, 1, 1)] void main() {" + body + "}",
        BindingKind.RW_STRUCTURED_BUFFER, Buffer.ofInts("data", 0, 0, 0, 0).withStride(16)).ints();
  }
}
