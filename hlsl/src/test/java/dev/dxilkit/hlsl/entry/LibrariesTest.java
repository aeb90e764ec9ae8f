package dev.dxilkit.hlsl.entry;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dxilkit.dxil.metadata.stage.StageState;
import dev.dxilkit.dxil.parts.Subobject;
import dev.dxilkit.dxil.rootsig.RootSignature;
import dev.dxilkit.hlsl.HlslOptions;
import dev.dxilkit.hlsl.options.EntryOptions;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LibrariesTest {
  private static final String FUNCTIONS = """
      float plain(float x) { return x; }
      static float hidden(float x) { return x; }
      export int shown() { return 1; }
      [shader("compute")] [numthreads(1, 1, 1)] void run() {}""";

  private static List<String> exports(List<String> wanted, boolean external, boolean shadersOnly) {
    EntryOptions entries = new EntryOptions("", RootSignature.VERSION_1_1, wanted, external, shadersOnly, null);
    return Compiled.of(Compiled.options("lib_6_3").withEntries(entries), FUNCTIONS).definitions();
  }

  @Test
  void optionsChooseAndRenameExports() {
    assertThat(exports(List.of(), false, false)).containsExactly("?shown@@YAHXZ", "run");
    assertThat(exports(List.of(), true, false)).containsExactly("?plain@@YAMM@Z", "?shown@@YAHXZ", "run");
    assertThat(exports(List.of(), true, true)).containsExactly("run");
    assertThat(exports(List.of("a,b=plain", "go=run"), false, false)).containsExactly("?a@@YAMM@Z", "?b@@YAMM@Z", "go");
  }

  @ParameterizedTest
  @CsvSource(delimiter = '|', textBlock = """
      export float3 f(float3 a, out float3 b, float3 c) { b = c; return a; } | ?f@@YA?AV?$vector@M$02@@V1@AIAV1@0@Z
      namespace n { struct S { int i; }; export void f(inout S a, S b) {} }  | ?f@n@@YAXUS@1@U21@@Z
      export void f(inout bool a[20], int2x3 m) {}                           | ?f@@YAXY0BE@$$CA_NV?$matrix@H$01$02@@@Z
      class C { half h; }; enum E { A }; export void f(C c, E e, half h) {}  | ?f@@YAXVC@@W4E@@$halff@@Z
      """)
  void manglesNames(String source, String symbol) {
    assertThat(Compiled.of("lib_6_3", source).definitions()).containsExactly(symbol);
  }

  @Test
  void hitShadersTakeTheirStructsByAddress() {
    Compiled library = Compiled.of("lib_6_7", """
        struct [raypayload] Ray { float3 colour : write(closesthit) : read(caller); };
        [shader("closesthit")] void hit(inout Ray ray, BuiltInTriangleIntersectionAttributes at) {
          ray.colour.y = at.barycentrics.x;
        }""");
    assertThat(library.entry().state()).isEqualTo(new StageState.Ray(12, 8));
    assertThat(library.listing()).contains("%struct.Ray = type { <3 x float> }");
    assertThat(library.listing()).contains("!{i32 0, i32 33}");
  }

  @Test
  void onlyAPayloadInAShadersOwnBodyNeedsQualifiers() {
    String source = """
        struct P { int hit; }; RaytracingAccelerationStructure scene;
        #define TRACE P p = { 0 }; TraceRay(scene, 0, 255, 0, 0, 0, (RayDesc) 1, p)
        void helper() { TRACE; }
        [shader("raygeneration")] void start() { BODY; }""";
    assertThat(Compiled.of("lib_6_7", source.replace("BODY", "helper()")).listing()).contains("@dx.op.traceRay");
    assertThat(Compiled.error("lib_6_7", source.replace("BODY", "TRACE"))).contains("'P' needs [raypayload]");
  }

  @ParameterizedTest
  @ValueSource(strings = {"lib_6_3", "lib_6_6"})
  void takesAConstantIndexIntoAnUnboundedArray(String profile) {
    String listing = Compiled.of(profile, """
        Buffer<float> all[] : register(t0, space1);
        export float seventh() { return all[7][0]; }""").listing();
    assertThat(listing).containsPattern("load .* getelementptr inbounds \\(.* @all, i32 0, i32 7\\)");
  }

  @Test
  void passesArraysOfArraysAndUnsetValuesToAnotherLibrary() {
    String listing = Compiled.of("lib_6_3", """
        void take(float grid[2][3], float2 v);
        export float give() { float grid[2][3] = (float[2][3]) 1; float2 v; take(grid, v); return v.x; }""").listing();
    assertThat(listing).contains("alloca [6 x float]", "([2 x [3 x float]]*, <2 x float>)", "ret float 0.0");
  }

  @Test
  void aMatrixGoesByValueInRowsAndByAddressInItsOwnOrder() {
    assertThat(Compiled.of("lib_6_3", "export float f(float2x3 m) { return m[0][2]; }").listing())
        .contains("i32 0, i32 0, i32 0, i32 2");
    assertThat(Compiled.of("lib_6_3", "export float f(inout float2x3 m) { return m[0][2]; }").listing())
        .contains("i32 0, i32 0, i32 1, i32 1");
  }

  @Test
  void externalLinkageReachesMethodsThatAreDefinedOutsideTheirStruct() {
    HlslOptions external = Compiled.options("lib_6_3")
        .withEntries(new EntryOptions("", RootSignature.VERSION_1_1, List.of(), true, false, null));
    assertThat(Compiled.of(external, """
        struct S { int i; int inside() { return i; } int outside(); static int alone(); };
        int S::outside() { return i; }
        int S::alone() { return 1; }""").definitions()).containsExactly("?outside@S@@QAAHXZ", "?alone@S@@SAHXZ");
  }

  @Test
  void anEntryPointKeepsItsRootSignatureForTheLinker() {
    assertThat(Compiled.of("lib_6_7", "[shader(\"vertex\")] [RootSignature(\"CBV(b0)\")] void v() {}").listing())
        .contains("i32 8, i32 1, i32 12, !", "!{[48 x i8] c\"\\02\\00\\00\\00\\01");
  }

  @Test
  void aStaticThatAnExportChangesOutlivesTheCall() {
    String listing = Compiled.of("lib_6_3", "static int count = 5; export int next() { return count++; }").listing();
    assertThat(listing).contains("@count = internal global i32 5");
    assertThat(listing).matches("(?s).*store i32 %\\w+, i32\\* @count.*");
  }

  @Test
  void subobjectsReachTheRuntimeData() {
    Compiled library = Compiled.of("lib_6_3", """
        static const uint WORDS = 4;
        RaytracingShaderConfig sizes = { WORDS * 4, 8 };
        TriangleHitGroup group = { "", "hit" };
        SubobjectToExportsAssociation link = { "sizes", "a;;b" };""");
    assertThat(library.reflection().subobjects()).containsExactlyInAnyOrder(new Subobject.ShaderConfig("sizes", 16, 8),
        new Subobject.HitGroup("group", false, "", "hit", ""),
        new Subobject.Association("link", "sizes", List.of("a", "b")));
  }

  @ParameterizedTest
  @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
      lib_6_3 | export void f(Texture2D t) {} | 'f' cannot pass an object from one library to another
      vs_6_0 | void f(); void main() { f(); } | 'f' has no body, and only a library can leave that to another
      lib_6_3 | struct P { int i; }; [shader("miss")] void m(P p) {} | 'p' must be inout
      lib_6_7 | struct [raypayload] P { int i : write(miss) : read(anyhit); }; \
          | no later stage reads what miss writes to 'i'
      lib_6_3 | int u; static int s = u; export void f() { s++; } \
          | a static that an exported function changes needs a constant first value
      """)
  void refuses(String profile, String source, String message) {
    assertThat(Compiled.error(profile, source)).isEqualTo("1: " + message);
  }
}
