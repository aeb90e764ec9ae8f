package dev.dxilkit.executor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dxilkit.executor.pipeline.Binding;
import dev.dxilkit.executor.pipeline.BindingKind;
import dev.dxilkit.executor.pipeline.Buffer;
import dev.dxilkit.executor.pipeline.Extent;
import dev.dxilkit.executor.pipeline.Format;
import dev.dxilkit.executor.pipeline.Pipeline;
import dev.dxilkit.executor.pipeline.Sampler;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ResourceTest {
  private static final Buffer NUMBERS = Buffer.ofInts("In", 10, 11, 12, 13, 14, 15);
  /** Two levels: 0 and 1 above 2 and 3, and then 9. */
  private static final Buffer TEXTURE = Buffer.ofFloats("Tex", 0, 1, 2, 3, 9).withExtent(new Extent(2, 2, 2));

  private static int[] load(String kind, BindingKind bound, Buffer buffer, String call, int field) {
    Kernel kernel = new Kernel("%in = bind " + bound.registerLetter() + "1 " + kind + "\n%loaded = call " + call
        + "\n%value = extractvalue " + call.substring(0, call.indexOf(' ')) + " %loaded, " + field + "\nemit %value")
        .threads(4);
    return kernel.run(kernel.pipeline(1).bind(bound, 1, buffer)).ints();
  }

  @Test
  void readsPastTheEndGiveZero() {
    assertThat(load("structured8", BindingKind.STRUCTURED_BUFFER, NUMBERS,
        "%Ints @dx.op.rawBufferLoad.i32(i32 139, %Handle %in, i32 %id, i32 4, i8 1, i32 4)", 0))
        .containsExactly(11, 13, 15, 0);
    assertThat(load("raw", BindingKind.BYTE_ADDRESS_BUFFER, NUMBERS,
        "%Ints @dx.op.rawBufferLoad.i32(i32 139, %Handle %in, i32 %address, i32 undef, i8 15, i32 4)", 3))
        .containsExactly(13, 14, 15, 0);
    assertThat(load("constants", BindingKind.CONSTANT_BUFFER, NUMBERS,
        "%Four @dx.op.cbufferLoadLegacy.i32(i32 59, %Handle %in, i32 %id)", 1)).containsExactly(11, 15, 0, 0);
  }

  @Test
  void aHugeIndexDoesNotWrapIntoTheBuffer() {
    assertThat(load("structured8", BindingKind.STRUCTURED_BUFFER, NUMBERS,
        "%Ints @dx.op.rawBufferLoad.i32(i32 139, %Handle %in, i32 536870912, i32 0, i8 1, i32 4)", 0)).containsOnly(0);
  }

  @Test
  void neighbouringLanesThatCrossEitherEndAreEachCheckedByThemselves() {
    Kernel kernel = new Kernel("""
        %in = bind t1 raw
        %at = add i32 %address, -8
        %loaded = call %Ints @dx.op.rawBufferLoad.i32(i32 139, %Handle %in, i32 %at, i32 undef, i8 1, i32 4)
        %value = extractvalue %Ints %loaded, 0
        emit %value
        """).threads(12);
    assertThat(kernel.run(Pipeline.builder().bind(BindingKind.BYTE_ADDRESS_BUFFER, 1, NUMBERS)
        .bind(BindingKind.RW_BYTE_ADDRESS_BUFFER, 0, Buffer.filled("Out", Format.INT32, 36, 7))).ints())
        .containsExactly(0, 0, 10, 11, 12, 13, 14, 15, 0);
  }

  @Test
  void typedLoadsWidenAndFillMissingChannels() {
    Buffer pairs = Buffer.ofBits("In", Format.INT16, 1, -2, 3, -4).withChannels(2);
    String call = "%Ints @dx.op.bufferLoad.i32(i32 68, %Handle %in, i32 %id, i32 undef)";
    assertThat(load("typed", BindingKind.BUFFER, pairs, call, 1)).containsExactly(-2, -4, 0, 0);
    assertThat(load("typed", BindingKind.BUFFER, pairs, call, 3)).startsWith(1, 1);
  }

  @Test
  void typedStoresClampAndWritesPastTheEndAreDropped() {
    Kernel kernel = new Kernel("""
        %to = bind u1 typed
        %value = mul i32 %id, -20000
        call void @dx.op.bufferStore.i32(i32 69, %Handle %to, i32 %id, i32 undef, i32 %value, i32 %value, i32 %value, \
        i32 %value, i8 15)
        """).threads(5);
    Buffer before = Buffer.zeros("To", Format.INT16, 3);
    Results results = kernel.shader().run(kernel.pipeline(1).bind(BindingKind.RW_BUFFER, 1, before).build());
    assertThat(results.buffer("To").longs()).containsExactly(0, -20000, -32768);
    assertThat(before.longs()).containsOnly(0);
  }

  @Test
  void eachThreadPicksItsOwnHeapEntryAndCounter() {
    Kernel kernel = new Kernel("""
        %half = lshr i32 %id, 1
        %entry.index = add i32 %half, 5
        %list = call %Handle @dx.op.createHandleFromHeap(i32 218, i32 %entry.index, i1 false, i1 true)
        %count = call i32 @dx.op.bufferUpdateCounter(i32 70, %Handle %list, i8 1)
        emit %count
        """).threads(3);
    Results results = kernel.shader().run(kernel.pipeline(1).bind(new Binding(BindingKind.RW_STRUCTURED_BUFFER,
        Buffer.arrayOf(List.of(NUMBERS, NUMBERS)), new Binding.HeapEntry(5)).withCounter()).build());
    assertThat(results.buffer("Out").ints()).containsExactly(0, 1, 0);
    assertThat(results.counters("In")).containsExactly(2, 1);
  }

  @Test
  void aMissingBindingIsAnErrorForTheThreadThatUsesIt() {
    Kernel kernel = new Kernel("""
          %in = bind t3 raw
          %reads = icmp eq i32 %id, 2
          br i1 %reads, label %read, label %done
        read:
          %size = call %Four @dx.op.getDimensions(i32 72, %Handle %in, i32 undef)
          %bytes = extractvalue %Four %size, 0
          emit %bytes
          br label %done
        done:
        """);
    assertThat(kernel.threads(2).run()).containsOnly(0);
    assertThatThrownBy(kernel.threads(4)::run).hasMessageContainingAll(
        "thread (2, 0, 0) of group (0, 0, 0) uses register(t3), where the pipeline binds nothing", "getDimensions");
  }

  @Test
  void aTypedStoreNarrowsFloatsTowardZeroAndNeverToInfinity() {
    Kernel kernel = new Kernel("""
        %in = bind t1 raw
        %to = bind u1 typed
        %loaded = call %Floats @dx.op.rawBufferLoad.f32(i32 139, %Handle %in, i32 %address, i32 undef, i8 1, i32 4)
        %x = extractvalue %Floats %loaded, 0
        call void @dx.op.bufferStore.f32(i32 69, %Handle %to, i32 %id, i32 undef, float %x, float %x, float %x, \
        float %x, i8 15)
        """).threads(4);
    Results results = kernel.shader().run(kernel.pipeline(1)
        .bind(BindingKind.BYTE_ADDRESS_BUFFER, 1, Buffer.ofFloats("In", 1e6f, -65535, 2.0019f, Float.POSITIVE_INFINITY))
        .bind(BindingKind.RW_BUFFER, 1, Buffer.zeros("To", Format.FLOAT16, 4)).build());
    assertThat(results.buffer("To").longs()).containsExactly(0x7BFF, 0xFBFF, 0x4000, 0x7C00);
  }

  @ParameterizedTest
  @CsvSource(delimiter = '|', value = {"raw | BYTE_ADDRESS_BUFFER | i32 6, i32 undef | at byte 6, which is misaligned",
      "structured8 | STRUCTURED_BUFFER | i32 0, i32 8 | has elements of 8 bytes, and the access is at offset 8",
      "structured8 | STRUCTURED_BUFFER | i32 0, i32 2 | at byte 2, which is misaligned",
      "raw | STRUCTURED_BUFFER | i32 0, i32 undef | declares as a RawBuffer, but the pipeline binds the StructuredBuffer",
      "structured8 | BUFFER | i32 0, i32 0 | declares as a StructuredBuffer, but the pipeline binds the Buffer 'In'"})
  void anAccessThatDirect3dLeavesUndefinedStopsTheRun(String kind, BindingKind bound, String place, String message) {
    assertThatThrownBy(() -> load(kind, bound, NUMBERS,
        "%Ints @dx.op.rawBufferLoad.i32(i32 139, %Handle %in, " + place + ", i8 1, i32 4)", 0))
        .hasMessageContainingAll("thread (0, 0, 0) of group (0, 0, 0) uses register(t1)", message);
  }

  private static float sample(Sampler sampler, String call, int field) {
    Kernel kernel = new Kernel("""
        %texture = bind t0 texture
        %sampler = bind s0 sampler
        %texel = call %Floats @dx.op.CALL
        %value = extractvalue %Floats %texel, FIELD
        %bits = bitcast float %value to i32
        emit %bits
        """.replace("CALL", call).replace("FIELD", Integer.toString(field)));
    return kernel.run(kernel.pipeline(1).bind(BindingKind.TEXTURE_2D, 0, TEXTURE)
        .bind(BindingKind.SAMPLER, 0, sampler)).as(Format.FLOAT32).floats()[0];
  }

  @ParameterizedTest
  @CsvSource({"LINEAR, CLAMP, 0.5, 0.5, 0.0, 1.5", "LINEAR, CLAMP, 0.375, 0.25, 0.0, 0.25",
      "LINEAR, REPEAT, 0.0, 0.25, 0.0, 0.5", "LINEAR, BORDER, 1.0, 0.75, 0.0, 1.5",
      "NEAREST, MIRROR, 1.25, 0.25, 0.0, 1",
      "NEAREST, MIRROR_ONCE, -2.25, 0.75, 0.0, 3", "NEAREST, CLAMP, 0.0, 0.0, 0.75, 9"})
  void samplesFollowTheFilterAndTheAddressMode(Sampler.Filter filter, Sampler.Address address, String u, String v,
      String level, float expected) {
    assertThat(sample(Sampler.of("S", filter, address), "sampleLevel.f32(i32 62, %Handle %texture, %Handle %sampler, "
        + "float " + u + ", float " + v + ", float undef, float undef, i32 0, i32 0, i32 undef, float " + level + ")",
        0))
        .isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource({"0, 2", "1, 3", "2, 1", "3, 0"})
  void gatherGoesRoundFromTheLowerLeft(int corner, float expected) {
    assertThat(sample(Sampler.of("S", Sampler.Filter.NEAREST, Sampler.Address.CLAMP), "textureGather.f32(i32 73, "
        + "%Handle %texture, %Handle %sampler, float 0.5, float 0.5, float undef, float undef, i32 0, i32 0, i32 0)",
        corner)).isEqualTo(expected);
  }
}
