package dev.dxilkit.dxil.finish;

import static dev.dxilkit.dxil.finish.Drafts.buffer;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dxilkit.dxil.container.Container;
import dev.dxilkit.dxil.metadata.resource.ResourceProperties;
import dev.dxilkit.dxil.reflect.Reflection;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BindingTest {
  private static final DraftOptions DEFAULT = DraftOptions.DEFAULT;

  @Test
  void survivorsTakeTheFirstGapThatFitsInTheSourcesOrder() {
    assertThat(bindings("cs_6_0", DEFAULT, Set.of(0, 1, 3, 4), buffer("pair", -1, -1, 2), buffer("one", -1, -1),
        buffer("unused", -1, 0), buffer("stated", -1, 1), buffer("rest", -1, -1, -1)))
        .containsExactly("pair t2..t3", "one t0", "stated t1", "rest t4..");
  }

  @Test
  void ranksOutweighTheOrderOfDeclaring() {
    Draft draft = Drafts.compute("cs_6_0", DEFAULT, "use(0, 0) as a\nuse(1, 0) as b");
    draft.declare(buffer("second", -1, -1), 7);
    draft.declare(buffer("first", -1, -1), 3);
    assertThat(bindings(draft)).containsExactly("first t0", "second t1");
  }

  @Test
  void optionsHoldTheRegistersOfUnusedResources() {
    ResourceDeclaration[] declared = {buffer("open", -1, -1), buffer("stated", -1, 0), buffer("used", -1, -1)};
    assertThat(bindings("cs_6_0", DEFAULT, Set.of(2), declared)).containsExactly("used t0");
    assertThat(bindings("cs_6_0", DEFAULT.withLegacyReservation(true), Set.of(2), declared)).containsExactly("used t1");
    assertThat(bindings("cs_6_0", DEFAULT.withKeepUnusedResources(true), Set.of(2), declared))
        .containsExactly("open t1", "stated t0", "used t2");
  }

  @Test
  void aLibraryBindsOnlyInAnAutomaticSpace() {
    ResourceDeclaration[] declared = {buffer("open", -1, -1), buffer("stated", -1, 3)};
    assertThat(bindings("lib_6_3", DEFAULT, Set.of(0, 1), declared))
        .containsExactly("open t4294967295, space4294967295", "stated t3");
    assertThat(bindings("lib_6_6", DEFAULT.withAutoBindingSpace(5), Set.of(0, 1), declared))
        .containsExactly("open t0, space5", "stated t3");
  }

  @Test
  void onlySurvivorsMayNotOverlap() {
    ResourceDeclaration[] declared = {buffer("many", 1, 0, 4), buffer("inside", 1, 3)};
    assertThat(bindings("cs_6_0", DEFAULT, Set.of(1), declared)).containsExactly("inside t3, space1");
    assertThatThrownBy(() -> bindings("cs_6_0", DEFAULT, Set.of(0, 1), declared))
        .hasMessageContaining("a.ll:1:1: error: resource 'inside' (t3, space1) overlaps 'many' (t0..t3, space1)");
  }

  @Test
  void nothingFitsAfterAnArrayWithNoBound() {
    assertThatThrownBy(() -> bindings("cs_6_0", DEFAULT, Set.of(0, 1), buffer("all", -1, -1, -1), buffer("b", -1, -1)))
        .hasMessageContaining("'b' finds no free register in space 0");
  }

  @ParameterizedTest
  @CsvSource(delimiter = '|', textBlock = """
      cs_6_0  | @dx.op.createHandle(i32 57, i8 0, i32 0, i32 6, i1 false)
      cs_6_6  | { i32 4, i32 7, i32 0, i8 0 }, i32 6, i1 false)
      lib_6_3 | @dx.op.createHandleForLib.struct.ByteAddressBuffer(i32 160
      lib_6_6 | @dx.op.createHandleForLib.dx.types.Handle(i32 160
      """)
  void aFixedElementHasOneHandleInTheFirstBlock(String profile, String call) {
    Draft draft = Drafts.compute(profile, DEFAULT, "br label %next\nnext:\nuse(0, 2) as a\nuse(0, 2) as b");
    draft.declare(buffer("array", 0, 4, 4));
    assertThat(Drafts.listing(draft)).containsOnlyOnce(call).containsSubsequence(call, "br label");
  }

  @Test
  void aMarkReachesTheHandlesThatItsValueFeeds() {
    Draft draft = Drafts.compute("cs_6_0", DEFAULT, """
        %lane = call i32 @dx.op.waveGetLaneIndex(i32 111)
        %marked = call i32 @dx.draft.nonUniform(i32 %lane)
        %twice = shl i32 %marked, 1
        use(0, %twice) as a
        use(0, %lane) as b""");
    draft.declare(buffer("array", 0, 0, -1));
    assertThat(Drafts.listing(draft)).contains("i32 %twice, i1 true)", "i32 %lane, i1 false)")
        .doesNotContain("dx.draft");
  }

  @ParameterizedTest
  @CsvSource(delimiter = '|', textBlock = """
      %local | %local | true
      %local | %other | false
      @kept  | @kept  | true
      """)
  void aMarkIsFollowedThroughMemory(String written, String read, boolean nonUniform) {
    Draft draft = Drafts.compute("cs_6_0", DEFAULT, """
        %local = alloca i32
        %other = alloca i32
        store i32 1, i32* %other
        %lane = call i32 @dx.op.waveGetLaneIndex(i32 111)
        %marked = call i32 @dx.draft.nonUniform(i32 %lane)
        store i32 %marked, i32* WRITTEN
        %back = load i32, i32* READ
        use(0, %back) as a""".replace("WRITTEN", written).replace("READ", read));
    draft.declare(buffer("array", 0, 0, -1));
    assertThat(Drafts.listing(draft)).contains("i32 %back, i1 " + nonUniform + ")");
  }

  @Test
  void aHandleMayComeFromOneDeclarationOnly() {
    String body = """
        %lane = call i32 @dx.op.waveGetLaneIndex(i32 111)
        %first = icmp eq i32 %lane, 0
        %which = select i1 %first, i32 1, i32 OTHER
        use(%which, 0) as a""";
    assertThat(Drafts.listing(withTwoBuffers(body.replace("OTHER", "undef")))).doesNotContain("select");
    assertThatThrownBy(() -> Finisher.finish(withTwoBuffers(body.replace("OTHER", "0"))))
        .hasMessageContaining("a.ll:4:1: error: this resource may be 'b' or 'a'");
  }

  @Test
  void usingACounterDeclaresIt() {
    Draft draft = Drafts.compute("cs_6_6", DEFAULT, """
        %h = call %dx.types.Handle @dx.draft.handle(i32 0, i32 0)
        %n = call i32 @dx.op.bufferUpdateCounter(i32 70, %dx.types.Handle %h, i8 1)""");
    draft.declare(Drafts.bound("queue", Drafts.OUTPUT, Drafts.FLOAT));
    assertThat(Reflection.of(Drafts.finish(draft)).bindings().getFirst().resource().uav().hasCounter()).isTrue();
  }

  @Test
  void aDescriptorFromAHeapHasNoBinding() {
    Draft draft = Drafts.compute("cs_6_6", DEFAULT, "use(0, 9) as a");
    draft.declare(new ResourceDeclaration("", 0, ResourceProperties.raw(), ResourceDeclaration.Source.RESOURCE_HEAP, -1,
        -1, List.of(), "ByteAddressBuffer", null));
    assertThat(Drafts.listing(draft)).contains("createHandleFromHeap(i32 218, i32 9, i1 false, i1 false)")
        .doesNotContain("!dx.resources");
  }

  @Test
  void aTextureBufferIsReadAsWords() {
    Draft draft = Drafts.compute("cs_6_0", DEFAULT, """
        %h = call %dx.types.Handle @dx.draft.handle(i32 0, i32 0)
        %row = call %dx.types.CBufRet.f32 @dx.op.cbufferLoadLegacy.f32(i32 59, %dx.types.Handle %h, i32 1)
        %y = extractvalue %dx.types.CBufRet.f32 %row, 1
        use(1, 0) as a""");
    draft.declare(Drafts.bound("table", ResourceProperties.textureBuffer(24),
        new DataType.Struct("table", List.of(new DataType.Member("y", Drafts.FLOAT, 20)), 24)));
    draft.declare(buffer("later", -1, -1));
    Container container = Drafts.finish(draft);
    assertThat(Drafts.listing(container.toBytes())).doesNotContain("cbufferLoad")
        .containsPattern("bufferLoad.i32\\(i32 68, .*, i32 1, i32 undef\\).*\\s+.* extractvalue .*, 1\\s+%y = bitcast");
    assertThat(bindings(container)).containsExactly("later t0", "table t1");
  }

  private static Draft withTwoBuffers(String body) {
    Draft draft = Drafts.compute("cs_6_0", DEFAULT, body);
    draft.declare(buffer("a", -1, -1));
    draft.declare(buffer("b", -1, -1));
    return draft;
  }

  private static List<String> bindings(String profile, DraftOptions options, Set<Integer> used,
      ResourceDeclaration... declarations) {
    Draft draft = Drafts.compute(profile, options,
        String.join("\n", used.stream().sorted().map(number -> "use(" + number + ", 0) as r" + number).toList()));
    for (ResourceDeclaration declaration : declarations) {
      draft.declare(declaration);
    }
    return bindings(draft);
  }

  private static List<String> bindings(Draft draft) {
    return bindings(Drafts.finish(draft));
  }

  private static List<String> bindings(Container container) {
    return Reflection.of(container).bindings().stream()
        .map(bound -> bound.resource().name() + " " + bound.resource().binding()).toList();
  }
}
