package dev.dxilkit.llvm.values;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dxilkit.diagnostics.Source;
import dev.dxilkit.dxil.container.Container;
import dev.dxilkit.dxil.container.Part;
import dev.dxilkit.executor.ComputeShader;
import dev.dxilkit.executor.pipeline.BindingKind;
import dev.dxilkit.executor.pipeline.Buffer;
import dev.dxilkit.executor.pipeline.Format;
import dev.dxilkit.executor.pipeline.Pipeline;
import dev.dxilkit.llvm.TestCompiler;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Shaders of the kinds that LLVM's DirectX back end was publicly reported to get wrong. */
class ReportedFaultsTest {
  private static final String INTS = "target(\"dx.RawBuffer\", i32, 1, 0)";
  private static final String BYTES = "target(\"dx.RawBuffer\", i8, 1, 0)";

  /** The body sees {@code %lane} and {@code %result}, the lane's own word of u0. */
  private static Container compile(int validator, String threads, String globals, String body) {
    String text = """
        target triple = "dxilv1.6-unknown-shadermodel6.6-compute"
        %s
        define void @main() #0 {
          %%lane = call i32 @llvm.dx.flattened.thread.id.in.group()
          %%out = call INTS @llvm.dx.resource.handlefrombinding.ints(i32 0, i32 0, i32 1, i32 0, ptr null)
          %%result = call ptr @llvm.dx.resource.getpointer.ints(INTS %%out, i32 %%lane)
        %s
          ret void
        }
        declare i32 @llvm.dx.flattened.thread.id.in.group()
        declare INTS @llvm.dx.resource.handlefrombinding.ints(i32, i32, i32, i32, ptr)
        declare ptr @llvm.dx.resource.getpointer.ints(INTS, i32)
        attributes #0 = { "hlsl.shader"="compute" "hlsl.numthreads"="%s" }
        !dx.valver = !{!0}
        !0 = !{i32 1, i32 %d}
        """.formatted(globals, body, threads, validator).replace("INTS", INTS).replace("BYTES", BYTES);
    return Container.read(new TestCompiler().compile(Source.of("shader.ll", text)).container().toBytes());
  }

  private static Buffer run(Container container, int words, Pipeline.Builder pipeline) {
    pipeline.bind(BindingKind.RW_STRUCTURED_BUFFER, 0, Buffer.zeros("Out", Format.INT32, words));
    return ComputeShader.of(container).run(pipeline.build()).buffer("Out");
  }

  /** Reads from {@code @member}, which follows one word in a constant buffer whose word n holds 50 + n. */
  private static int[] readConstants(String type, int threads, String body) {
    Container container = compile(8, threads + ",1,1", """
        %Layout = type <{ i32, target("dx.Padding", 12), TYPE }>
        @buffer = global target("dx.CBuffer", %Layout) poison
        @first = external addrspace(2) global i32
        @member = external addrspace(2) global TYPE
        declare target("dx.CBuffer", %Layout) @llvm.dx.resource.handlefrombinding.cb(i32, i32, i32, i32, ptr)
        !hlsl.cbs = !{!1}
        !1 = !{ptr @buffer, ptr addrspace(2) @first, ptr addrspace(2) @member}
        """.replace("TYPE", type), """
        %cb = call target("dx.CBuffer", %Layout) @llvm.dx.resource.handlefrombinding.cb(i32 0, i32 0, i32 1, i32 0,
            ptr null)
        store target("dx.CBuffer", %Layout) %cb, ptr @buffer
        """ + body + "store i32 %value, ptr %result");
    Buffer constants = Buffer.ofInts("Constants", IntStream.range(50, 70).toArray());
    return run(container, threads, Pipeline.builder().bind(BindingKind.CONSTANT_BUFFER, 0, constants)).ints();
  }

  private static ByteBuffer pipelineState(Container container) {
    return ByteBuffer.wrap(container.part(Part.PIPELINE_STATE).data()).order(ByteOrder.LITTLE_ENDIAN);
  }

  @ParameterizedTest
  @CsvSource({"4, 55", "28, 61", "40, 64", "48, 66"})
  void aLaneOfAVectorInAConstantBufferIsNotItsFirst(int offset, int expected) {
    assertThat(readConstants("[4 x <4 x i32>]", 1,
        "%value = load i32, ptr addrspace(2) getelementptr (i8, ptr addrspace(2) @member, i32 " + offset + ")\n"))
        .containsExactly(expected);
  }

  @Test
  void aRowOfAConstantBufferIsChosenAtRunTime() {
    assertThat(readConstants("<{ [2 x <{ i32, target(\"dx.Padding\", 12) }>], i32 }>", 3, """
        %row = sub i32 2, %lane
        %at = getelementptr <{ i32, target("dx.Padding", 12) }>, ptr addrspace(2) @member, i32 %row
        %element = load i32, ptr addrspace(2) %at
        %base = load i32, ptr addrspace(2) @first
        %value = sub i32 %element, %base
        """)).containsExactly(12, 8, 4);
  }

  @Test
  void theHalvesOfAWideStoreGoToDifferentOffsets() {
    Container container = compile(8, "1,1,1", """
        declare BYTES @llvm.dx.resource.handlefrombinding.bytes(i32, i32, i32, i32, ptr)
        declare void @llvm.dx.resource.store.rawbuffer.bytes(BYTES, i32, i32, <4 x double>)
        """, """
        %raw = call BYTES @llvm.dx.resource.handlefrombinding.bytes(i32 0, i32 1, i32 1, i32 0, ptr null)
        call void @llvm.dx.resource.store.rawbuffer.bytes(BYTES %raw, i32 16, i32 poison,
            <4 x double> <double 7.0, double -8.0, double 0.25, double 10.0>)
        """);
    Pipeline pipeline = Pipeline.builder()
        .bind(BindingKind.RW_BYTE_ADDRESS_BUFFER, 1, Buffer.zeros("Raw", Format.FLOAT64, 7)).build();
    assertThat(ComputeShader.of(container).run(pipeline).buffer("Raw").doubles())
        .containsExactly(0, 0, 7, -8, 0.25, 10, 0);
  }

  @Test
  void anUnboundedArrayReachesTheLastRegister() {
    Container container = compile(8, "2,1,1", "", """
        %page = call INTS @llvm.dx.resource.handlefrombinding.ints(i32 0, i32 3, i32 -1, i32 %lane, ptr null)
        %word = call ptr @llvm.dx.resource.getpointer.ints(INTS %page, i32 0)
        %value = load i32, ptr %word
        store i32 %value, ptr %result
        """);
    // After the 52-byte record come the number of resources, their size, and each one's type, space and bounds.
    ByteBuffer state = pipelineState(container);
    int second = 4 + 52 + 8 + 24;
    assertThat(List.of(state.getInt(second + 8), state.getInt(second + 12))).containsExactly(3, 0xFFFF_FFFF);
    Buffer pages = Buffer.arrayOf(List.of(Buffer.ofInts("Pages", 21), Buffer.ofInts("Pages", 22)));
    assertThat(run(container, 2, Pipeline.builder().bind(BindingKind.RW_STRUCTURED_BUFFER, 3, pages)).ints())
        .containsExactly(21, 22);
  }

  @ParameterizedTest
  @CsvSource({"6, 48", "7, 48", "8, 52"})
  void theRuntimeRecordHasTheSizeThatTheValidatorVersionExpects(int validator, int size) {
    ByteBuffer state = pipelineState(compile(validator, "7,4,2", "", ""));
    assertThat(state.getInt(0)).isEqualTo(size);
    assertThat(List.of(state.getInt(40), state.getInt(44), state.getInt(48))).containsExactly(7, 4, 2);
  }

  @Test
  void aFixedSlotOfGroupSharedMemoryKeepsItsType() {
    Container container = compile(8, "1,1,1", "@cells = addrspace(3) global [5 x float] undef", """
        %second = getelementptr inbounds [5 x float], ptr addrspace(3) @cells, i32 0, i32 1
        store float 6.5, ptr addrspace(3) %second
        %copy = load float, ptr addrspace(3) %second
        %fifth = getelementptr inbounds [5 x float], ptr addrspace(3) @cells, i32 0, i32 4
        store float %copy, ptr addrspace(3) %fifth
        %index = add i32 %lane, 4
        %same = getelementptr inbounds [5 x float], ptr addrspace(3) @cells, i32 0, i32 %index
        %value = load float, ptr addrspace(3) %same
        store float %value, ptr %result
        """);
    assertThat(run(container, 1, Pipeline.builder()).as(Format.FLOAT32).floats()).containsExactly(6.5f);
  }
}
