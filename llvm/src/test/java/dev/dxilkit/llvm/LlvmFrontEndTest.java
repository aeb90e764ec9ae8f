package dev.dxilkit.llvm;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dxilkit.diagnostics.Source;
import dev.dxilkit.dxil.container.Container;
import dev.dxilkit.dxil.container.Part;
import dev.dxilkit.dxil.metadata.ShaderMetadata;
import dev.dxilkit.dxil.metadata.resource.Resource;
import dev.dxilkit.dxil.metadata.resource.ResourceClass;
import dev.dxilkit.executor.ComputeShader;
import dev.dxilkit.executor.pipeline.BindingKind;
import dev.dxilkit.executor.pipeline.Buffer;
import dev.dxilkit.executor.pipeline.Format;
import dev.dxilkit.executor.pipeline.Pipeline;
import dev.dxilkit.ir.Function;
import dev.dxilkit.ir.Instruction;
import dev.dxilkit.ir.Opcode;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LlvmFrontEndTest {
  private static final Source EMPTY = Shaders.entryPoint("", "");

  private static ShaderMetadata metadata(TestCompiler compiler, Source source) {
    return ShaderMetadata.read(compiler.compile(source).container().module(Part.PROGRAM));
  }

  private static String repeat(int count, IntFunction<String> line) {
    return IntStream.range(0, count).mapToObj(line).collect(Collectors.joining("\n", "", "\n"));
  }

  @Test
  void aContainerHasAllPartsAndIsSigned() {
    Container container = new TestCompiler().compile(EMPTY).container();
    assertThat(container.parts()).extracting(Part::name).contains("DXIL", "SFI0", "ISG1", "OSG1", "PSV0");
    assertThat(container.digest()).isEqualTo(container.expectedDigest());
  }

  @Test
  void withoutValidationNothingIsCheckedOrSigned() {
    Source tooManyThreads = Shaders.module("""
        define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="64,64,1" {
          ret void
        }""");
    assertThat(new TestCompiler().withoutValidation().compile(tooManyThreads).container().digest()).containsOnly(0);
  }

  @Test
  void aLibraryKeepsItsExportedFunctionsAndEntryPoints() {
    TestCompiler compiler = new TestCompiler().withoutValidation().withTriple("dxil-pc-shadermodel6.5-library");
    Source source = Source.of("library.ll", """
        define void @first() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
          %thread = call i32 @llvm.dx.thread.id(i32 0)
          store i32 %thread, ptr addrspace(3) @shared
          ret void
        }
        @shared = addrspace(3) global i32 undef
        define internal float @helper(float %x) {
          ret float %x
        }
        define float @exported(float %x) {
          %y = call float @helper(float %x)
          ret float %y
        }""");
    assertThat(compiler.compile(source).container().module(Part.PROGRAM).functions()).extracting(Function::name)
        .containsExactlyInAnyOrder("first", "exported", "dx.op.threadId.i32");
  }

  @Test
  void theEntryPointCanBeChosen() {
    Source source = Shaders.entryPoint("", "define void @other() #0 {\nret void\n}");
    assertThat(metadata(new TestCompiler(), source).entryPoint().name()).isEqualTo("main");
    assertThat(metadata(new TestCompiler().withEntryPoint("other"), source).entryPoint().name()).isEqualTo("other");
    assertThatThrownBy(() -> new TestCompiler().withEntryPoint("absent").compile(source))
        .hasMessageContaining("no entry point named 'absent'; it has main, other");
  }

  @Test
  void aResourceThatOnlyDeadCodeReadsIsDropped() {
    Source source = Shaders.entryPoint("%unused = call i32 @get(i32 0)\ncall void @put(i32 0, i32 1)", "");
    assertThat(metadata(new TestCompiler(), source).resources().all()).extracting(Resource::resourceClass)
        .containsExactly(ResourceClass.UAV);
    assertThat(new TestCompiler().text(source)).doesNotContain("Load", "@llvm.", "@get");
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2})
  void aRootSignatureGoesFromMetadataToItsPart(int version) {
    Source source = Shaders.entryPoint("call void @put(i32 0, i32 1)", """
        !dx.rootsignatures = !{!0}
        !0 = !{ptr @main, !1, i32 %d}
        !1 = !{!2}
        !2 = !{!"RootUAV", i32 0, i32 0, i32 0, i32 2}""".formatted(version));
    byte[] part = new TestCompiler().compile(source).container().part(Part.ROOT_SIGNATURE).data();
    ByteBuffer header = ByteBuffer.wrap(part).order(ByteOrder.LITTLE_ENDIAN);
    assertThat(new int[] {header.getInt(), header.getInt()}).containsExactly(version, 1);
  }

  @Test
  void bitcodeGetsTheCommandThatMakesText() {
    Source bitcode = Source.of("my shader's.bc", new byte[] {'B', 'C', (byte) 0xC0, (byte) 0xDE, 0x35, 0x14, 0, 0});
    assertThatThrownBy(() -> new TestCompiler().compile(bitcode))
        .hasMessageContaining("llvm-dis 'my shader'\\''s.bc' -o 'my shader'\\''s.ll'");
  }

  @Test
  void inliningThatDoublesAtEachLevelIsRefused() {
    String levels = repeat(40,
        i -> "define void @f%d() {\ncall void @f%2$d()\ncall void @f%2$d()\nret void\n}".formatted(i, i + 1));
    Source source = Shaders.entryPoint("call void @f0()", levels + "define void @f40() {\nret void\n}");
    assertThatThrownBy(() -> new TestCompiler().compile(source)).hasMessageContaining("limit of 1000000 instructions");
  }

  @Test
  void longVectorsAreRefusedOnceTheyMakeTooManyScalars() {
    String squares = repeat(1300, i -> "%%v%d = fmul <1024 x float> %%v%d, %%v%2$d".formatted(i + 1, i));
    Source many = Shaders.entryPoint("%v0 = freeze <1024 x float> zeroinitializer\n" + squares, "");
    assertThatThrownBy(() -> new TestCompiler().compile(many)).hasMessageContaining("limit of 1200000 instructions");
    Source tooLong = Shaders.entryPoint("%v = freeze <1025 x float> zeroinitializer", "");
    assertThatThrownBy(() -> new TestCompiler().compile(tooLong)).hasMessageContaining("limit of 1024 lanes");
  }

  @Test
  void aLongChainOfCallsNeedsNoDeepStack() {
    String chain = repeat(5000, i -> "define void @f%d() {\ncall void @f%d()\nret void\n}".formatted(i, i + 1));
    Source source = Shaders.entryPoint("call void @f0()",
        chain + "define void @f5000() {\ncall void @put(i32 0, i32 77)\nret void\n}");
    assertThat(new TestCompiler().text(source)).contains("i32 77");
  }

  @Test
  void localsAcrossAWideSwitchGetFewPhiInputs() {
    int cases = 600;
    Source source = Shaders.entryPoint(repeat(cases, i -> "%%v%d = alloca i32\nstore i32 0, ptr %%v%<d".formatted(i))
        + "%t = call i32 @get(i32 0)\nswitch i32 %t, label %end [\n"
        + repeat(cases, i -> "i32 %d, label %%c%<d".formatted(i)) + "]\n"
        + repeat(cases, i -> "c%d:\nstore i32 %%t, ptr %%v%<d\nbr label %%end".formatted(i)) + "end:\n"
        + repeat(cases, i -> "%%r%d = load i32, ptr %%v%<d\ncall void @put(i32 %<d, i32 %%r%<d)".formatted(i)), "");
    Container container = new TestCompiler().compile(source).container();
    assertThat(container.module(Part.PROGRAM).function("main").instructions().stream()
        .filter(each -> each.opcode() == Opcode.PHI).mapToInt(Instruction::operandCount).sum()).isLessThan(40 * cases);
    int[] expected = new int[cases];
    expected[77] = 77;
    assertThat(ComputeShader.of(container)
        .run(Pipeline.builder().bind(BindingKind.STRUCTURED_BUFFER, 0, Buffer.ofInts("t0", 77))
            .bind(BindingKind.RW_STRUCTURED_BUFFER, 0, Buffer.zeros("u0", Format.INT32, cases)).build())
        .buffer("u0").ints()).isEqualTo(expected);
  }

  private static Source nestedLoops(int depth) {
    String entries = repeat(depth, i -> "br label %%loop%1$d\nloop%1$d:".formatted(i));
    String exits =
        repeat(depth, i -> "br i1 %%more, label %%loop%1$d, label %%end%1$d\nend%1$d:".formatted(depth - 1 - i));
    return Shaders.entryPoint("%count = alloca i32\nstore i32 0, ptr %count\n" + entries + """
        %old = load i32, ptr %count
        %new = add i32 %old, 1
        store i32 %new, ptr %count
        %more = icmp ult i32 %new, 5
        """ + exits + "call void @put(i32 0, i32 %new)", "");
  }

  @Test
  void loopsMayNestAThousandDeep() {
    assertThat(new TestCompiler().compile(nestedLoops(1000)).warnings()).isEmpty();
    assertThatThrownBy(() -> new TestCompiler().compile(nestedLoops(3000))).hasMessageContaining("nest too deeply");
  }
}
