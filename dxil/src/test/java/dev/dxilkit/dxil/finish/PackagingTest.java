package dev.dxilkit.dxil.finish;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dxilkit.diagnostics.DiagnosticException;
import dev.dxilkit.diagnostics.Source;
import dev.dxilkit.dxil.container.Container;
import dev.dxilkit.dxil.container.Part;
import dev.dxilkit.dxil.container.Pdb;
import dev.dxilkit.dxil.listing.Listing;
import dev.dxilkit.dxil.metadata.EntryPoint;
import dev.dxilkit.dxil.metadata.ShaderMetadata;
import dev.dxilkit.dxil.metadata.layout.BufferLayouts;
import dev.dxilkit.dxil.metadata.layout.FieldAnnotation;
import dev.dxilkit.dxil.metadata.resource.ComponentType;
import dev.dxilkit.dxil.metadata.resource.Resource;
import dev.dxilkit.dxil.metadata.resource.ResourceProperties;
import dev.dxilkit.dxil.metadata.signature.Signatures;
import dev.dxilkit.dxil.metadata.stage.Extent;
import dev.dxilkit.dxil.metadata.stage.NodeLaunch;
import dev.dxilkit.dxil.metadata.stage.StageState;
import dev.dxilkit.dxil.metadata.stage.Workgroup;
import dev.dxilkit.dxil.parts.DecodedPart;
import dev.dxilkit.dxil.parts.ExportedFunction;
import dev.dxilkit.dxil.parts.Subobject;
import dev.dxilkit.dxil.reflect.Reflection;
import dev.dxilkit.dxil.rootsig.RootSignature;
import dev.dxilkit.dxil.validation.Validator;
import dev.dxilkit.ir.Function;
import dev.dxilkit.ir.IrModule;
import dev.dxilkit.ir.StructType;
import dev.dxilkit.ir.text.Dialect;
import dev.dxilkit.ir.text.IrPrinter;
import dev.dxilkit.spec.table.Stage;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

class PackagingTest {
  private static final DraftOptions DEFAULT = DraftOptions.DEFAULT;
  private static final String READ = """
      %h = call %dx.types.Handle @dx.draft.handle(i32 0, i32 0)
      %row = call %dx.types.CBufRet.f32 @dx.op.cbufferLoadLegacy.f32(i32 59, %dx.types.Handle %h, i32 0)
      %x = extractvalue %dx.types.CBufRet.f32 %row, 0""";

  @Test
  void reflectionHasNamesLayoutsAndBitFields() {
    Container container = Drafts.finish(withConstants(DEFAULT));
    assertThat(Reflection.of(container).toText()).contains("""
        Layout of Scène (84 bytes)
          Offset  Field
          0       float time
          16      column_major float3x1 axes[4]
          80      Options options
          80        uint shadows : 1             from bit 0
          80        uint quality : 3             from bit 1
        """);
    IrModule reflection = container.module(Part.REFLECTION);
    StructType type = ShaderMetadata.read(reflection).resources().constantBuffers().getFirst().hlslType();
    assertThat(new BufferLayouts(reflection, false).fieldsOf(type)).map(FieldAnnotation::isRead)
        .containsExactly(true, false, false);
    assertThat(new String(IrPrinter.print(reflection, Dialect.LLVM_3_7), UTF_8)).contains("!{!\"insts\", i32 4}");
  }

  @Test
  void withoutReflectionNoNameIsLeft() {
    Container container = Drafts.finish(withConstants(DEFAULT.withReflection(false)));
    assertThat(container.part(Part.REFLECTION)).isNull();
    assertThat(Reflection.of(container).bindings().getFirst().resource().name()).isEmpty();
  }

  @Test
  void debugInformationLeavesTheProgramAlone() {
    Draft draft = withConstants(DEFAULT.withDebugInformation(DraftOptions.DebugInformation.SEPARATE));
    draft.setDebugSources(new DebugSources(List.of(Source.of("main.hlsl", "// main")), List.of("N=1"), List.of("-Zi")));
    Finished finished = Finisher.finish(draft);
    Container container = finished.container();
    assertThat(container.part(Part.PROGRAM)).isEqualTo(Drafts.finish(withConstants(DEFAULT)).part(Part.PROGRAM));
    assertThat(container.part(Part.DEBUG_PROGRAM)).isNull();
    assertThat(finished.debugFile().name()).isEqualTo(Reflection.of(container).hash() + ".pdb")
        .isEqualTo(DecodedPart.of(container.part(Part.DEBUG_NAME)).fields().getFirst().value());
    assertThat(Drafts.listing(finished.debugFile().bytes())).contains("; line:4 col:1",
        "!{!\"main.hlsl\", !\"// main\"}",
        "!{!\"N=1\"}", "!DIFile(filename: \"a.ll\"");
    assertThat(Reflection.of(Pdb.containerIn(finished.debugFile().bytes())).toText()).contains("float time");
  }

  @Test
  void aDamagedPdbFileIsRefusedWithItsCause() {
    byte[] whole = Finisher.finish(withConstants(DEFAULT.withDebugInformation(DraftOptions.DebugInformation.SEPARATE)))
        .debugFile().bytes();
    for (int length = 32; length < whole.length - 512; length += 61) {
      byte[] cut = Arrays.copyOf(whole, length);
      assertThatThrownBy(() -> Pdb.containerIn(cut)).isInstanceOf(DiagnosticException.class)
          .hasMessageContaining("the PDB file is damaged");
    }
  }

  @Test
  void aListingLosesNoPart() {
    Container container = Drafts.finish(withConstants(DEFAULT.withDebugName("é.pdb")
        .withDebugInformation(DraftOptions.DebugInformation.EMBEDDED))).with(new Part("PRIV", new byte[] {1, 2, 3}));
    Container again = assemble(Drafts.listing(container.toBytes()));
    assertThat(again.parts()).map(Part::name)
        .containsExactlyInAnyOrderElementsOf(container.parts().stream().map(Part::name).toList());
    assertThat(again.parts()).contains(container.part(Part.REFLECTION), container.part(Part.DEBUG_NAME),
        container.part("PRIV"));
  }

  @Test
  void reflectionFollowsAnEditedListing() {
    String listing = Drafts.listing(withConstants(DEFAULT));
    Container edited =
        assemble(listing.replace("!\"\", i32 0, i32 0, i32 1, i32 84", "!\"\", i32 7, i32 0, i32 1, i32 84"));
    assertThat(ShaderMetadata.read(edited.module(Part.REFLECTION)).resources().all()).map(Resource::describe)
        .containsExactly("constant buffer 'Scène' (b0, space7)");
    assertThat(Reflection.of(edited).toText()).contains("float time");
  }

  @Test
  void aResourceKeepsItsNameWhenAnEarlierOneIsRemoved() {
    Draft both = Drafts.compute("cs_6_0", DEFAULT, "use(0, 0) as a\nuse(1, 0) as b");
    both.declare(Drafts.buffer("first", 0, 0));
    both.declare(Drafts.buffer("second", 0, 1));
    Draft one = Drafts.compute("cs_6_0", DEFAULT, "use(0, 0) as b");
    one.declare(Drafts.buffer("other", 0, 1));
    Container edited = Drafts.finish(one).with(requireNonNull(Drafts.finish(both).part(Part.REFLECTION)));
    assertThat(Reflection.of(assemble(Drafts.listing(edited.toBytes()))).bindings())
        .map(bound -> bound.resource().name()).containsExactly("second");
  }

  @Test
  void aLibraryDescribesItsFunctionsAndSubobjects() {
    Draft draft = Drafts.of("lib_6_6", DEFAULT, "use(0, 0) as a");
    Function function = draft.module().function("main");
    function.setName("\1?blur@@YAXXZ");
    draft.export(function);
    draft.declare(Drafts.buffer("source", 0, 0));
    List<Subobject> subobjects = List.of(new Subobject.HitGroup("group", true, "any", "closest", "box"),
        Subobject.RootSignatureBytes.of("root", true, new RootSignature(2, 0x80, List.of(), List.of(), false)),
        new Subobject.Association("link", "root", List.of("group")), new Subobject.PipelineConfig("depth", 3, 0x100));
    subobjects.forEach(draft::add);
    Container library = Drafts.finish(draft);
    assertThat(Reflection.of(library).functions()).containsExactly(
        new ExportedFunction("blur", "?blur@@YAXXZ", Stage.LIBRARY, "6.0", List.of("source"), List.of()));
    assertThat(Reflection.of(library).subobjects()).isEqualTo(subobjects);
    String listing = Drafts.listing(library.toBytes());
    assertThat(assemble(listing).part(Part.RUNTIME_DATA)).isEqualTo(library.part(Part.RUNTIME_DATA));
    Source described = Source.of("a.txt", listing.substring(0, listing.indexOf("; The next comments hold")));
    assertThat(Listing.read(described).lostSubobjects()).isNotNull();
  }

  @Test
  void aNodeKeepsAllItsSettings() {
    StageState.NodeId target = new StageState.NodeId("next", 2);
    StageState.Node node = new StageState.Node(NodeLaunch.BROADCASTING, true, new StageState.NodeId("main", 1), 4,
        StageState.NodeId.NONE, Extent.NONE, new Extent(9, 1, 1), 3,
        List.of(new StageState.NodePort(0x61, 12, 4, new StageState.GridField(0, ComponentType.U32, 3), 0,
            StageState.NodeId.NONE, -1, 0, false)),
        List.of(new StageState.NodePort(0x16, 8, 4, null, 5, target, -1, 6, true),
            new StageState.NodePort(0x0a, 0, 0, null, 0, target, 0, 0, false)));
    Draft draft = Drafts.of("lib_6_8", DEFAULT, "");
    draft.add(new EntryPoint(draft.module().function("main"), "main", Stage.NODE, Signatures.NONE,
        Workgroup.of(2, 1, 1), node));
    Container library = Drafts.finish(draft);
    assertThat(ShaderMetadata.read(library.module(Part.PROGRAM)).entryPoints().getFirst().state()).isEqualTo(node);
    assertThat(DecodedPart.of(library.part(Part.RUNTIME_DATA)).fields()).contains(
        new DecodedPart.Field("NodeIDs[1].Name", "next"), new DecodedPart.Field("IONodes", "3"),
        new DecodedPart.Field("Functions[0].MinShaderTarget", "983144 (6.8)"));
  }

  @Test
  void breakConditionsShareOneLoadThatNoPassCanFold() {
    Draft draft = Drafts.compute("cs_6_0", DEFAULT.withDenormMode(DraftOptions.DenormMode.PRESERVE),
        "%a = call i1 @dx.break()\n%b = call i1 @dx.break()\n%both = and i1 %a, %b");
    assertThat(Drafts.listing(draft)).containsOnlyOnce("= load i32").doesNotContain("@dx.break()")
        .contains("@dx.break.cond = internal constant", "\"fp32-denorm-mode\"=\"preserve\"");
  }

  @Test
  void theValidatorsFindingsHavePlaces() {
    Draft draft = Drafts.compute("cs_6_0", DEFAULT, "\n%view = call i32 @dx.op.viewID.i32(i32 138)");
    assertThatThrownBy(() -> Finisher.finish(draft)).hasMessageContaining("a.ll:3:1: error: in function main: ViewID");
  }

  @Test
  void aPreviewDigestOnAReleasedModelIsNoTampering() {
    byte[] bytes = Drafts.finish(withConstants(DEFAULT)).toBytes();
    byte[] preview = bytes.clone();
    Arrays.fill(preview, 4, 20, (byte) 2);
    assertThat(new Validator().validate(Container.read(preview))).isEmpty();
    assertThat(Container.read(preview).signed().toBytes()).isEqualTo(bytes);
  }

  private static Container assemble(String listing) {
    return Listing.read(Source.of("a.txt", listing)).assemble();
  }

  private static Draft withConstants(DraftOptions options) {
    DataType word = new DataType.Numeric(ComponentType.U32, DataType.Shape.SCALAR, 1, 1);
    DataType bits = new DataType.Struct("Options", List.of(new DataType.Member("", word, 0, List.of(
        new DataType.BitField("shadows", ComponentType.U32, 1),
        new DataType.BitField("quality", ComponentType.U32, 3)))), 4);
    DataType axes = new DataType.Array(new DataType.Numeric(ComponentType.F32, DataType.Shape.COLUMN_MAJOR, 3, 1), 4);
    Draft draft = Drafts.compute("cs_6_0", options, READ);
    draft.declare(Drafts.bound("Scène", ResourceProperties.constantBuffer(84),
        new DataType.Struct("Scène", List.of(new DataType.Member("time", Drafts.FLOAT, 0),
            new DataType.Member("axes", axes, 16), new DataType.Member("options", bits, 80)), 84)));
    return draft;
  }
}
