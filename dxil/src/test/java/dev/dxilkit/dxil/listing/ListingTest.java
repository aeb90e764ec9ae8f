package dev.dxilkit.dxil.listing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dxilkit.diagnostics.Source;
import dev.dxilkit.dxil.container.Container;
import dev.dxilkit.dxil.container.Part;
import java.nio.file.Path;
import java.util.List;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class ListingTest {
  private static final String TINT = Source.read(Path.of("../examples/tint.txt")).text();

  private static Container assemble(String text) {
    return Listing.read(Source.of("tint.txt", text)).assemble();
  }

  private static String list(Container container) {
    return new String(Disassembly.of(container.toBytes()).toBytes(), UTF_8);
  }

  @Example
  void describesTheShader() {
    assertThat(list(assemble(TINT))).contains("""
        ; Note: shader requires additional functionality:
        ;       Wave level operations
        """, """
        ; Name                 Index   Mask Register SysValue  Format   Used
        ; -------------------- ----- ------ -------- -------- ------- ------
        ; TEXCOORD                 3   xy          0     NONE   float   x  \s
        """, """
        ; TEXCOORD                 3                 linear      \s
        """, """
        ;       row_major float2x4 warp;                      ; Offset:    0
        ;       struct struct.Light
        ;       {
        ;
        ;           float3 direction;                         ; Offset:   32
        ;           float power;                              ; Offset:   44
        ;      \s
        ;       } lights[2];;                                 ; Offset:   32
        """, """
        ; Scene                             cbuffer      NA          NA     CB0            cb1     1
        ; Samples                               UAV  struct         r/w      U0      u2,space1     1
        """, "; EntryFunctionName: main\n", ";   output 0 depends on inputs: { 0 }\n", ";   UAV(u2, space = 1)\n");
  }

  @Example
  void annotatesInstructions() {
    assertThat(list(assemble(TINT))).contains(
        "  ; AnnotateHandle(res,props)  resource: RWStructuredBuffer<stride=4>\n",
        " ; line:7 col:17  ; WaveActiveOp(value,op,sop)\n",
        " ; var:\"sum\" !DIExpression() func:\"main\"\n");
    assertThat(list(assemble(TINT.replace("i32 119", "i32 9999")))).contains("  ; invalid DXIL opcode #9999\n");
  }

  @Example
  void aListingAssemblesToTheSameContainer() {
    Container container = assemble(TINT);
    assertThat(container.part(Part.ROOT_SIGNATURE)).isNotNull();
    assertThat(assemble(list(container)).parts()).isEqualTo(container.parts());
    assertThat(assemble("\uFEFF" + list(container).replace("\n", " \r\n")).parts()).isEqualTo(container.parts());
    assertThat(assemble(list(container).replace('\n', '\r')).parts()).isEqualTo(container.parts());
  }

  @Example
  void debugInformationGoesToItsOwnPart() {
    Container container = assemble(TINT);
    assertThat(DebugInformation.isIn(container.module(Part.DEBUG_PROGRAM))).isTrue();
    assertThat(new String(Disassembly.of(container.program(Part.PROGRAM).toBytes()).toBytes(), UTF_8))
        .contains("@dx.op.waveActiveOp.f32").doesNotContain("dbg", "!DI", "llvm.module.flags");
  }

  @Property(seed = "1", tries = 30)
  void partsThatWeCannotReadSurvive(@ForAll byte[] bytes) {
    List<Part> parts = List.of(new Part(Part.ROOT_SIGNATURE, bytes), new Part("P\n\0\377", bytes));
    String listing = list(assemble(TINT).with(parts.get(0)).with(parts.get(1)));
    assertThat(assemble(listing).parts()).containsAll(parts);
  }

  @Example
  void aRootSignatureInMetadataBecomesAPart() {
    Container container = assemble(TINT.substring(TINT.indexOf("target"))
        + "!dx.rootSignature = !{!99}\n!99 = !{[2 x i8] c\"\\02\\FF\"}\n");
    assertThat(container.parts()).contains(new Part(Part.ROOT_SIGNATURE, new byte[] {2, -1}));
    assertThat(container.module(Part.PROGRAM).namedMetadata()).doesNotContainKey("dx.rootSignature");
  }

  @Example
  void aRootSignatureIsNeverDroppedInSilence() {
    assertThatThrownBy(() -> assemble(TINT.replace("; End of Part", ";")))
        .hasMessageStartingWith("tint.txt:1:18: error: 'Root Signature:' has no '; End of Part'");
    assertThatThrownBy(() -> assemble(TINT.replace("Root Signature:", "Root:")))
        .hasMessageStartingWith("tint.txt:3:1: error: 'End of Part' has no");
    assertThatThrownBy(() -> assemble(TINT.replace("CBV(b1)", "CBV(1)"))).hasMessageStartingWith("tint.txt:2:");
  }

  @Example
  void aNameCannotLeaveItsComment() {
    Container container = assemble(TINT.replace("!\"Scene\"", "!\"Sc\\C3\\A8ne\\0Aret void\""));
    assertThat(list(container)).contains("; cbuffer Sc\u00e8ne\\0Aret void\n");
    assertThat(assemble(list(container)).parts()).isEqualTo(container.parts());
  }

  @Example
  void aDamagedPartIsAWarning() {
    Container container = assemble(TINT).with(new Part(Part.FEATURES, new byte[3]));
    Disassembly disassembly = Disassembly.of(container.toBytes());
    assertThat(disassembly.isComplete()).isTrue();
    assertThat(disassembly.diagnostics()).singleElement().asString()
        .isEqualTo("warning: cannot describe the SFI0 part: it has 3 bytes, and needs 8");
  }
}
