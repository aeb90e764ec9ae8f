package dev.dxilkit.dxil.reflect;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import dev.dxilkit.diagnostics.Source;
import dev.dxilkit.dxil.container.Container;
import dev.dxilkit.dxil.container.Part;
import dev.dxilkit.dxil.metadata.Samples;
import dev.dxilkit.dxil.metadata.ShaderMetadata;
import dev.dxilkit.dxil.metadata.resource.ResourceClass;
import dev.dxilkit.dxil.parts.ContainerBuilder;
import dev.dxilkit.dxil.rootsig.RootParameter;
import dev.dxilkit.dxil.rootsig.RootSignature;
import dev.dxilkit.dxil.rootsig.RootSignatureText;
import dev.dxilkit.ir.IrModule;
import dev.dxilkit.ir.bitcode.BitcodeWriter;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

class ReflectionTest {
  @Test
  void describesAComputeShader() {
    assertThat(Reflection.of(container(Samples.read(Samples.COMPUTE))).toText().replaceAll("Hash .*\n", ""))
        .isEqualTo("""
            Stage                compute
            Shader model         6.6 (cs_6_6)
            DXIL version         1.6
            Validator version    1.10
            Group-shared memory  40 bytes
            Flags                0x8010
                                 Raw and structured buffers
                                 64 UAV slots

            Entry point main (compute)
              threads   2, 3, 5
              waveSize  32

            Bindings
              Name    Class    Kind              Registers     Details
              Scène   CBV      CBuffer           b1            size 144
              shadow  SAMPLER  Sampler           s0            comparison
              lights  SRV      StructuredBuffer  t0            stride 16
              pixels  UAV      Texture2D         u3.., space2  componentType f32, components 4, globallyCoherent

            Layout of Scène (144 bytes)
              Offset  Field
              0       float time
              16      Light suns[2]
              16        float3 color
              28        bool on
              48      row_major float2x4 bones[3]

            Layout of lights (16 bytes)
              Offset  Field
              0       float3 color
              12      bool on

            Root signature
              Version(1.1),
              RootFlags(0),
              CBV(b1)

            Ops
              Opcode  Name          Calls
              57      CreateHandle  2
            """);
  }

  @Test
  void givesSignaturesAndSettingsAsJson() {
    assertThat(compact(Reflection.of(container(Samples.read(Samples.HULL))).toJson()))
        .contains("'stage':'hull','profile':'hs_6_1'", "'flags':['VIEW_ID']", "'domain':'isoline'",
            "'maxTessFactor':64.0", "'patchConstants':[{'semantic':'SV_TessFactor','systemValue':true,'indices':[0,1],"
                + "'componentType':'f32','register':0,'rows':2,'mask':'w','used':'w'");
  }

  @Test
  void givesBindingsAndLayoutsAsJson() {
    assertThat(
        compact(Reflection.of(container(Samples.read(Samples.COMPUTE, "!\"shadow\"", "!\"a\\22\\0A\""))).toJson()))
        .contains("'threads':[2,3,5]", "'name':'pixels','class':'UAV','space':2,'register':3,'count':null",
            "{'name':'bones','type':'row_majorfloat2x4','offset':48,'dimensions':[3]}", "'name':'a\\'\\n'",
            "{'type':'descriptor','class':'CBV','space':0,'register':1,'count':1,'flags':0,'visibility':0}",
            "'ops':[{'opcode':57,'name':'CreateHandle','calls':2}]");
  }

  @Test
  void takesNamesFromTheStatPartWhileItFitsTheProgram() {
    Part described = new Part(Part.REFLECTION,
        requireNonNull(container(Samples.read(Samples.COMPUTE)).part(Part.PROGRAM)).data());
    Container stripped = container(Samples.read(Samples.COMPUTE, "!\"lights\"", "!\"\""));
    assertThat(Reflection.of(stripped.with(described)).bindings().get(2).resource().name()).isEqualTo("lights");
    Container moved = container(Samples.read(Samples.COMPUTE, "!\"lights\", i32 0", "!\"\", i32 5"));
    assertThat(Reflection.of(moved.with(described)).bindings().get(2).resource().describe())
        .isEqualTo("SRV (t0, space5)");
  }

  @Test
  void listsThePartsOfADamagedContainer() {
    Container whole = container(Samples.read(Samples.COMPUTE));
    byte[] cut = Arrays.copyOf(requireNonNull(whole.part(Part.PIPELINE_STATE)).data(), 80);
    PartsReport report = PartsReport.of(whole.with(new Part(Part.PIPELINE_STATE, cut)));
    assertThat(report.toText()).contains("(unsigned)", "PSV0: 80 bytes", "Damaged: the part has 80 bytes")
        .containsPattern("NumThreadsZ +5");
    assertThat(compact(report.toJson())).contains("'ShaderStage':'5(compute)'", "'NumParameters':'1'",
        "'Text':'Version(1.1),RootFlags(0),CBV(b1)'");
  }

  @Test
  void givesEveryKindOfRootParameterAsJson() {
    Source text = Source.of("root", "RootConstants(num32BitConstants = 4, b2), StaticSampler(s1, maxLOD = 8),"
        + "DescriptorTable(SRV(t3, numDescriptors = unbounded, offset = 7), visibility = SHADER_VISIBILITY_PIXEL)");
    Part root = new Part(Part.ROOT_SIGNATURE, RootSignatureText.parse(text, 0, text.bytes().length).toBytes());
    assertThat(compact(Reflection.of(container(Samples.read(Samples.HULL)).with(root)).toJson())).contains(
        "{'type':'constants','class':'CBV','space':0,'register':2,'count':1,'num32BitValues':4,'visibility':0}",
        "'ranges':[{'class':'SRV','space':0,'register':3,'count':null,'flags':0,'offset':7}],'visibility':5",
        "'staticSamplers':[{'space':0,'register':1,'filter':85,", "'maxLOD':8.0");
  }

  @Test
  void describesEachEntryPointOfALibrary() {
    IrModule library = Samples.read("""
        define void @hit() {
          ret void
        }
        define void @node() {
          ret void
        }
        !dx.version = !{!3}
        !dx.shaderModel = !{!4}
        !dx.entryPoints = !{!0, !1, !2}
        !0 = !{null, !"", null, null, null}
        !1 = !{void ()* @hit, !"hit", null, null, !{i32 8, i32 10, i32 6, i32 16, i32 7, i32 8}}
        !2 = !{void ()* @node, !"node", null, null, !{i32 8, i32 15, i32 13, i32 1, i32 4, !{i32 4, i32 1, i32 1},
               i32 18, !{i32 2, i32 3, i32 1}, i32 20, !{!{i32 1, i32 97, i32 2, !{i32 0, i32 12}}}}}
        !3 = !{i32 1, i32 8}
        !4 = !{!"lib", i32 6, i32 8}
        """);
    assertThat(compact(Reflection.of(container(library)).toJson())).contains(
        "'name':'hit','stage':'closesthit','payloadSize':16,'attributeSize':8",
        "'threads':[4,1,1],'launch':'broadcasting','dispatchGrid':[2,3,1],'nodeInputs':1,'nodeOutputs':0");
  }

  @Test
  void decodesTheFirstPipelineRecordByTheProgramsStage() {
    Container old = container(Samples.read(Samples.HULL, "!{i32 1, i32 10}", "!{i32 1, i32 0}"));
    assertThat(PartsReport.of(old).toText()).containsPattern("OutputControlPointCount +3").doesNotContain("OtherBytes");
  }

  private static Container container(IrModule module) {
    RootSignature root = new RootSignature(RootSignature.VERSION_1_1, 0,
        List.of(new RootParameter.Descriptor(0, ResourceClass.CBV, 1, 0, 0)), List.of(), false);
    return ContainerBuilder.build(module, ShaderMetadata.read(module), BitcodeWriter.write(module), root);
  }

  private static String compact(String json) {
    return json.replaceAll("\\s", "").replace('"', '\'');
  }
}
