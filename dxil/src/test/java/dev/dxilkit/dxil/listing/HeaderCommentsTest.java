package dev.dxilkit.dxil.listing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.dxilkit.dxil.container.Container;
import dev.dxilkit.dxil.container.Part;
import dev.dxilkit.dxil.metadata.Samples;
import java.util.Arrays;
import org.junit.jupiter.api.Test;

/** The expected texts are in the format of {@code dxc -dumpbin}. */
class HeaderCommentsTest {
  private static final String HULL_STATE = "i32 3, !8}";

  @Test
  void describesAThreadGroup() {
    assertThat(list(Samples.COMPUTE)).contains("""
        ; Pipeline Runtime Information:\s
        ;
        ;PSVRuntimeInfo:
        ; Compute Shader
        ; NumThreads=(2,3,5)
        ; NumBytesGroupSharedMemory: 40
        ; WaveSize=32
        ; UsesViewID: false
        ; SigInputElements: 0
        """);
  }

  @Test
  void describesAHullShader() {
    assertThat(list(Samples.HULL)).contains("""
        ; Hull Shader
        ; InputControlPointCount=2
        ; OutputControlPointCount=3
        ; Domain=isoline
        ; OutputPrimitive=line
        ; MinimumExpectedWaveLaneCount: 0
        ; MaximumExpectedWaveLaneCount: 4294967295
        ; UsesViewID: true
        """, "; UV                       1     z         0     NONE    fp16     z \n", """
        ; Number of inputs: 3, outputs: 4, patchconst: 8
        ; Outputs dependent on ViewId: { 2 }
        """);
  }

  @Test
  void describesTheOtherStages() {
    assertThat(stage("gs", "i32 1, !{i32 3, i32 6, i32 1, i32 5, i32 1}}")).contains("""
        ; Geometry Shader
        ; InputPrimitive=triangle
        ; OutputTopology=triangle
        ; OutputStreamMask=1
        ; OutputPositionPresent=1
        """);
    assertThat(stage("ds", "i32 2, !{i32 2, i32 4}}"))
        .contains("; Domain Shader\n; InputControlPointCount=4\n; OutputPositionPresent=1\n");
    assertThat(stage("ms", "i32 9, !{!{i32 8, i32 2, i32 1}, i32 3, i32 1, i32 2, i32 0}}"))
        .contains("; Mesh Shader\n; MeshOutputTopology=triangle\n; NumThreads=(8,2,1)\n");
    assertThat(stage("as", "i32 10, !{!{i32 4, i32 1, i32 1}, i32 16}}"))
        .contains("; Amplification Shader\n; NumThreads=(4,1,1)\n");
  }

  @Test
  void theFirstPipelineRecordTakesItsStageFromTheProgram() {
    assertThat(list(Samples.HULL, "!{i32 1, i32 10}", "!{i32 1, i32 0}"))
        .contains("; Hull Shader\n; InputControlPointCount=2\n", "; MaximumExpectedWaveLaneCount: 4294967295\n;\n");
  }

  @Test
  void takesTheViewIdStateOfValidator10FromTheStatPart() {
    Part described = new Part(Part.REFLECTION, container(Samples.HULL).program(Part.PROGRAM).toBytes());
    Container old = container(Samples.HULL, "!{i32 1, i32 10}", "!{i32 1, i32 0}", "!dx.viewIdState = !{!9}", "");
    assertThat(list(old)).doesNotContain("ViewId state");
    assertThat(list(old.with(described))).contains("; Number of inputs: 3, outputs: 4, patchconst: 8\n");
  }

  @Test
  void spellsFieldsAsDxcDoes() {
    String[] edits = {"{ float, [2 x", "{ [2 x [3 x i32]], [2 x", "\"time\", i32 3, i32 0, i32 7, i32 9",
        "\"time\", i32 3, i32 0, i32 7, i32 3"};
    assertThat(list(Samples.COMPUTE, edits)).contains("""
        ;   struct hostlayout.Scene
        ;   {
        ;
        ;       min16ui time[6];                              ; Offset:    0
        """, "row_major float2x4 bones[3];", """
        ;   } $Element;                                       ; Offset:    0 Size:    16
        ;
        ; }
        """);
  }

  @Test
  void givesTheSizeOfABufferWithoutAnnotations() {
    assertThat(list(Samples.COMPUTE, "!dx.typeAnnotations = !{!20}", ""))
        .contains(";   [144 x i8] (type annotation not present)\n;\n; }",
            ";   [16 x i8] (type annotation not present)\n; }");
  }

  @Test
  void listsSubobjects() {
    assertThat(list(container(Samples.COMPUTE).with(new Part(Part.RUNTIME_DATA, Samples.runtimeData())))).contains("""
        ; Subobjects:
        ;
        ;  StateObjectConfig a = { STATE_OBJECT_FLAG_ALLOW_STATE_OBJECT_ADDITIONS };
        ;  LocalRootSignature b = { <8 bytes> };
        ;  SubobjectToExportsAssociation c = { "b", { "a", "c" }  };
        ;  RaytracingShaderConfig a = { MaxPayloadSizeInBytes = 16, MaxAttributeSizeInBytes = 8 };
        ;  RaytracingPipelineConfig1 b = { MaxTraceRecursionDepth = 2, Flags = 0 };
        ;  HitGroup c = { HitGroupType = Triangle, Anyhit = "", Closesthit = "a", Intersection = "" };
        """);
  }

  @Test
  void aTruncatedTableOfSubobjectsIsAWarning() {
    Container whole = container(Samples.COMPUTE);
    byte[] data = Samples.runtimeData();
    for (int length = 0; length < data.length; length += 4) {
      assertThat(list(whole.with(new Part(Part.RUNTIME_DATA, Arrays.copyOf(data, length)))))
          .contains("; warning: cannot describe the RDAT part: the part has " + length + " bytes", "define void @main");
    }
  }

  private static String stage(String prefix, String state) {
    return list(Samples.HULL, "!\"hs\"", "!\"" + prefix + "\"", HULL_STATE, state);
  }

  private static Container container(String module, String... edits) {
    return Listing.of(Samples.read(module, edits)).assemble();
  }

  private static String list(String module, String... edits) {
    return list(container(module, edits));
  }

  private static String list(Container container) {
    return new String(Disassembly.of(container.toBytes()).toBytes(), UTF_8);
  }
}
