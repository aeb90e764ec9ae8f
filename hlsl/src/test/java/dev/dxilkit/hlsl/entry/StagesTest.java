package dev.dxilkit.hlsl.entry;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dxilkit.dxil.metadata.resource.ComponentType;
import dev.dxilkit.dxil.metadata.stage.InputPrimitive;
import dev.dxilkit.dxil.metadata.stage.MeshTopology;
import dev.dxilkit.dxil.metadata.stage.PrimitiveTopology;
import dev.dxilkit.dxil.metadata.stage.StageState;
import dev.dxilkit.dxil.metadata.stage.TessellatorDomain;
import dev.dxilkit.dxil.metadata.stage.TessellatorOutput;
import dev.dxilkit.dxil.metadata.stage.TessellatorPartitioning;
import dev.dxilkit.dxil.metadata.stage.Workgroup;
import dev.dxilkit.dxil.rootsig.RootSignature;
import dev.dxilkit.hlsl.HlslOptions;
import dev.dxilkit.hlsl.options.EntryOptions;
import java.util.List;
import org.junit.jupiter.api.Test;

class StagesTest {
  @Test
  void geometryShadersWriteToTheStreamThatIsPassedOn() {
    Compiled shader = Compiled.of("gs_6_0",
        """
                struct V { float x : X; };
                void put(inout PointStream<V> to, V v) { for (int i = 0; i < v.x; i++) to.Append(v); }
                [maxvertexcount(2)] [instance(3)]
                void main(line V ends[2], inout PointStream<V> a, inout PointStream<V> b) {
              put(b, ends[1]); a.RestartStrip();
            }""");
    assertThat(shader.entry().state())
        .isEqualTo(new StageState.Geometry(new InputPrimitive(2), 2, 3, PrimitiveTopology.POINT_LIST, 3));
    assertThat(shader.calls("loadInput")).containsExactly("0, 0, 0, 1");
    assertThat(shader.calls("storeOutput")).containsExactly("1, 0, 0, _");
    assertThat(shader.calls("emitStream")).containsExactly("1");
    assertThat(shader.calls("cutStream")).containsExactly("0");
  }

  @Test
  void patchConstantFunctionsFindTheHullShadersElementsBySemantic() {
    Compiled shader = Compiled.of("hs_6_0", """
        struct Point { float a : A; float b : B; };
        struct Part { float b : B; };
        void constants(OutputPatch<Part, 3> points, out float edges[2] : SV_TessFactor) {
          edges[0] = points[2].b;
          edges[1] = 1;
        }
        [domain("isoline")] [partitioning("pow2")] [outputtopology("line")] [outputcontrolpoints(3)]
        [patchconstantfunc("constants")] [maxtessfactor(9)]
        Point main(InputPatch<Point, 4> points, uint i : SV_OutputControlPointID) { return points[i]; }""");
    StageState.Hull hull = (StageState.Hull) shader.entry().state();
    assertThat(hull).isEqualTo(new StageState.Hull(hull.patchConstantFunction(), 4, 3, TessellatorDomain.ISOLINE,
        TessellatorPartitioning.POW2, TessellatorOutput.LINE, 9));
    assertThat(shader.calls("loadOutputControlPoint")).containsExactly("1, 0, 0, 2");
    assertThat(shader.calls("storePatchConstant")).containsExactly("0, 0, 0, _", "0, 1, 0, 1.000000e+00");
  }

  @Test
  void domainShadersReadPatchConstantsAndPoints() {
    Compiled shader = Compiled.of("ds_6_0",
        """
            struct Point { float a : A; };
            [domain("isoline")]
            float4 main(float edges[2] : SV_TessFactor, float2 uv : SV_DomainLocation,
            OutputPatch<Point, 5> p) : SV_Position {
              return float4(edges[1], uv.y, p[4].a, 1);
            }""");
    assertThat(shader.entry().state()).isEqualTo(new StageState.Domain(TessellatorDomain.ISOLINE, 5));
    assertThat(shader.calls("loadPatchConstant")).containsExactly("0, 1, 0");
    assertThat(shader.calls("domainLocation")).containsExactly("1");
    assertThat(shader.calls("loadInput")).containsExactly("0, 0, 0, 4");
  }

  @Test
  void meshShadersWriteEachOutputWhereItIsAssigned() {
    Compiled shader = Compiled.of("ms_6_5", """
        struct V { float4 p : SV_Position; };
        struct P { uint2 id : ID; };
        struct Load { double d; uint which; };
        [numthreads(1, 1, 1)] [outputtopology("line")]
        void main(in payload Load load, out vertices V v[4], out primitives P p[2], out indices uint2 lines[2]) {
          SetMeshOutputCounts(4, 2);
          v[3].p = 0;
          p[1].id[load.which] = 7;
          lines[1].yx = uint2(2, 3);
        }""");
    assertThat(shader.entry().state()).isEqualTo(new StageState.Mesh(4, 2, MeshTopology.LINE, 16));
    assertThat(shader.calls("storePrimitiveOutput")).containsExactly("0, 0, 0, 7, 1", "0, 0, 1, 7, 1");
    assertThat(shader.calls("emitIndices")).containsExactly("1, 3, 2, 0");
  }

  @Test
  void amplificationShadersStateTheSizeOfWhatTheyDispatch() {
    Compiled shader = Compiled.of("as_6_5", """
        struct Load { float3 a; bool b[2]; };
        groupshared Load load;
        [numthreads(2, 1, 1)] void main(uint i : SV_GroupIndex) { load.b[i] = true; DispatchMesh(1, 1, 1, load); }""");
    assertThat(shader.entry().state()).isEqualTo(new StageState.Amplification(20));
  }

  @Test
  void nodesDescribeTheirRecordsAndOutputs() {
    Compiled shader = Compiled.of("lib_6_8", """
        struct Job { float weight; uint2 grid : SV_DispatchGrid; };
        [Shader("node")] [NodeMaxDispatchGrid(8, 8, 1)] [NumThreads(4, 1, 1)] [NodeID("first", 2)]
        void start(DispatchNodeInputRecord<Job> job, [MaxRecords(4)] EmptyNodeOutput done,
            [MaxRecordsSharedWith(done)] [NodeArraySize(3)] NodeOutputArray<Job> next) {
          ThreadNodeOutputRecords<Job> made = next[2].GetThreadNodeOutputRecords(1);
          made.Get() = job.Get();
          made.OutputComplete();
        }""");
    StageState.Node node = (StageState.Node) shader.entry().state();
    StageState.GridField grid = new StageState.GridField(4, ComponentType.U32, 2);
    assertThat(node.id()).isEqualTo(new StageState.NodeId("first", 2));
    assertThat(node.inputs())
        .containsExactly(new StageState.NodePort(0x61, 12, 4, grid, 0, StageState.NodeId.NONE, -1, 0, false));
    assertThat(node.outputs().getLast())
        .isEqualTo(new StageState.NodePort(0x16, 12, 4, grid, 0, new StageState.NodeId("next", 0), 0, 3, false));
    assertThat(shader.calls("createNodeOutputHandle")).containsExactly("1");
    assertThat(shader.calls("indexNodeHandle")).containsExactly("_, 2");
  }

  @Test
  void recordsCannotBeUsedOnceTheyAreComplete() {
    assertThat(Compiled.error("lib_6_8", """
        struct Job { uint n; };
        [Shader("node")] [NodeLaunch("thread")] void start([MaxRecords(1)] NodeOutput<Job> next) {
          ThreadNodeOutputRecords<Job> made = next.GetThreadNodeOutputRecords(1);
          made.OutputComplete();
          made.Get().n = 1;
        }""")).isEqualTo("5: these records have been sent on already");
  }

  @Test
  void aDefinitionHasTheAttributesOfItsPrototype() {
    assertThat(Compiled.of("cs_6_0", "[numthreads(2, 3, 4)] void main(); void main() {}").entry().group())
        .isEqualTo(Workgroup.of(2, 3, 4));
  }

  @Test
  void theMacroReplacesTheAttributesRootSignature() {
    String source = """
        #define OTHER "SRV(t0), " "UAV(u0)"
        [RootSignature("CBV(b0)")] void main() {}""";
    HlslOptions byMacro = Compiled.options("vs_6_0")
        .withEntries(new EntryOptions("OTHER", RootSignature.VERSION_1_0, List.of(), false, false, null));
    assertThat(Compiled.of("vs_6_0", source).reflection().rootSignature().parameters().size()).isEqualTo(1);
    RootSignature replaced = Compiled.of(byMacro, source).reflection().rootSignature();
    assertThat(replaced.versionName() + " " + replaced.parameters().size()).isEqualTo("1.0 2");
  }
}
