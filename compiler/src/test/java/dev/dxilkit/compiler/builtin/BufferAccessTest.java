package dev.dxilkit.compiler.builtin;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dxilkit.dxil.op.DxilOp;
import dev.dxilkit.executor.pipeline.BindingKind;
import dev.dxilkit.executor.pipeline.Buffer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Each buffer starts with the words 0, 1, 2 and so on. */
class BufferAccessTest {
  private static final int ONE = Float.floatToIntBits(1);

  @ParameterizedTest
  @ValueSource(strings = {"6_0", "6_2", "6_6", "6_9"})
  void laysStructsOutAsInC(String model) {
    assertThat(structured(model, "struct S { bool b; uint64_t l; min16int m; min16float h; double d; };", 8, """
        S s = data[0];
        s.l += 0x100000000;
        s.b = data[0].m;
        s.m = -s.m;
        s.h = 1;
        s.d = 1;
        data[0] = s;
        """)).containsExactly(1, 1, 2, 4, -4, ONE, 0, 0x3FF00000);
  }

  @ParameterizedTest
  @ValueSource(strings = {"6_0", "6_6"})
  void storesMatricesInTheirOrder(String model) {
    String type = "struct S { int2x3 c; row_major int2x3 r; };";
    assertThat(structured(model, type, 12, "data[0].r = data[0].c;"))
        .containsExactly(0, 1, 2, 3, 4, 5, 0, 2, 4, 1, 3, 5);
    assertThat(structured(model, type, 12, "int k = data[0].c._21; data[0].c[k] = data[0].r[k]; data[0].r[0][k] = -1;"))
        .containsExactly(0, 9, 2, 10, 4, 11, 6, -1, 8, 9, 10, 11);
    assertThat(structured(model, type, 12, "int k = data[0].c._21; data[0].r[0] = data[0].c[k] + data[0].c[k][k + 1];"))
        .containsExactly(0, 1, 2, 3, 4, 5, 6, 8, 10, 9, 10, 11);
  }

  @Test
  void writesNoComponentButThoseNamed() {
    String text = """
        RWStructuredBuffer<int4> data;
        [numthreads(2, 1, 1)] void main(uint id : SV_GroupIndex) {
          data[0][id * 2] = 7;
          data[1].wx = int2(8, 9);
        }
        """;
    assertThat(Shaders.ops(Shaders.compile("-T cs_6_2", text))).doesNotContain(DxilOp.RAW_BUFFER_LOAD);
    assertThat(Shaders.run("-T cs_6_2", text, BindingKind.RW_STRUCTURED_BUFFER, words(8).withStride(16)).ints())
        .containsExactly(7, 1, 7, 3, 9, 5, 6, 8);
  }

  @Test
  void keepsTheOtherComponentsOfATypedElement() {
    assertThat(Shaders.run("-T cs_6_0", "RWBuffer<int4> data; [numthreads(1, 1, 1)] void main() { data[0].z = 9; }",
        BindingKind.RW_BUFFER, words(4).withChannels(4)).ints()).containsExactly(0, 1, 9, 3);
  }

  @ParameterizedTest
  @ValueSource(strings = {"6_0", "6_2", "6_6"})
  void loadsAndStoresAnyTypeAtAnOffset(String model) {
    assertThat(raw(model, "struct S { uint a[2]; uint64_t3 l; };", 12, """
        S s = data.Load<S>(0);
        data.Store(40, s.l.z);
        data.Store2(0, data.Load3(8).zy);
        data.Store(32, 1.0);
        uint size;
        data.GetDimensions(size);
        data.Store(36, size + s.a[1]);
        """)).containsExactly(4, 3, 2, 3, 4, 5, 6, 7, ONE, 49, 6, 7);
  }

  @Test
  void loadsALoneMatrixByRowsAsDxcDoes() {
    assertThat(raw("6_0", "struct S { int2x2 m; };", 4,
        "data.Store2(0, uint2(data.Load<int2x2>(0)._12, data.Load<S>(0).m._12));"))
        .containsExactly(1, 2, 2, 3);
  }

  @Test
  void computesOnLongVectorsWhole() {
    String body = """
        V v = data.Load<V>(0);
        V w = select(v > 2, -v, max(v, 1) << 2) + (V) (sqrt((vector<float, 6>) v) * 2.0);
        w[1] = dot(v, w) + all(v) + any(v);
        data.Store(0, w);
        """;
    assertThat(raw("6_9", "typedef vector<int, 6> V;", 6, body)).containsExactly(4, 22, 10, 0, 0, -1);
    assertThat(Shaders.ops(Shaders.compile("-T cs_6_9",
        "typedef vector<int, 6> V; RWByteAddressBuffer data; [numthreads(1, 1, 1)] void main() {" + body + "}")))
        .containsOnlyOnce(DxilOp.RAW_BUFFER_VECTOR_LOAD, DxilOp.IMAX, DxilOp.SQRT, DxilOp.RAW_BUFFER_VECTOR_STORE);
  }

  @Test
  void takesAnAtomicsSignFromItsDestination() {
    assertThat(structured("6_0", "struct S { int2 i; uint u; int old; };", 4, """
        InterlockedMin(data[0].i.y, 0xFFFFFFFFu, data[0].old);
        InterlockedMin(data[0].u, -1);
        InterlockedCompareStore(data[0].i[0], 0, 5);
        """)).containsExactly(5, -1, 2, 1);
  }

  @Test
  void takesARawAtomicsSignFromItsValue() {
    assertThat(
        raw("6_0", "", 3, "data.InterlockedMin(0, -1); data.InterlockedMin(4, 0xFFFFFFFF); data.InterlockedOr(8, 1);"))
        .containsExactly(-1, 1, 3);
  }

  @Test
  void convertsAFloatThatIsAddedAtomicallyToAnUnsignedInteger() {
    assertThat(raw("6_0", "", 2, "data.InterlockedAdd(0, data.Load(4) * 3e9f);")).containsExactly((int) 3_000_000_000L,
        1);
  }

  @Test
  void worksAtomicallyOnSharedMemory() {
    assertThat(raw("6_6", "groupshared int2 sums[2]; groupshared float real;", 3, """
        uint k = data.Load(4);
        int old;
        float was;
        sums[k] = 3;
        real = 1;
        InterlockedAdd(sums[k][k], 4, old);
        InterlockedCompareExchangeFloatBitwise(real, 1, 0, was);
        data.Store3(0, uint3(old + real, sums[k].y, asuint(was)));
        """)).containsExactly(3, 7, ONE);
  }

  private static int[] structured(String model, String declarations, int words, String body) {
    return run(model, declarations + " RWStructuredBuffer<S> data;", body, BindingKind.RW_STRUCTURED_BUFFER,
        words(words).withStride(Integer.BYTES * words));
  }

  private static int[] raw(String model, String declarations, int words, String body) {
    return run(model, declarations + " RWByteAddressBuffer data;", body, BindingKind.RW_BYTE_ADDRESS_BUFFER,
        words(words));
  }

  private static int[] run(String model, String declarations, String body, BindingKind kind, Buffer buffer) {
    return Shaders
        .run("-T cs_" + model, declarations + " [numthreads(1, 1, 1)] void main() {" + body + "}", kind, buffer)
        .ints();
  }

  private static Buffer words(int count) {
    return Buffer.ofInts("data", IntStream.range(0, count).toArray());
  }
}
