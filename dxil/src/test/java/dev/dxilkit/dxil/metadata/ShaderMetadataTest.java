package dev.dxilkit.dxil.metadata;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dxilkit.diagnostics.DiagnosticException;
import dev.dxilkit.dxil.metadata.resource.Binding;
import dev.dxilkit.dxil.metadata.resource.Resource;
import dev.dxilkit.dxil.metadata.resource.ResourceKind;
import dev.dxilkit.dxil.metadata.resource.ResourceProperties;
import dev.dxilkit.dxil.metadata.signature.SemanticKind;
import dev.dxilkit.dxil.metadata.signature.Signatures;
import dev.dxilkit.dxil.metadata.stage.Extent;
import dev.dxilkit.dxil.metadata.stage.WaveSize;
import dev.dxilkit.dxil.metadata.stage.Workgroup;
import dev.dxilkit.ir.IrModule;
import dev.dxilkit.spec.table.Stage;
import java.util.List;
import org.junit.jupiter.api.Test;

class ShaderMetadataTest {
  @Test
  void readsAComputeShader() {
    IrModule module = Samples.read(Samples.COMPUTE);
    ShaderMetadata metadata = ShaderMetadata.read(module);
    assertThat(metadata.model()).hasToString("cs_6_6");
    assertThat(metadata.flags()).isEqualTo(0x8010);
    assertThat(metadata.entryPoint().group())
        .isEqualTo(new Workgroup(new Extent(2, 3, 5), new WaveSize(32, 0, 0), Workgroup.NO_LIMIT));
    assertThat(metadata.resources().all()).map(Resource::describe).containsExactly("constant buffer 'Scène' (b1)",
        "sampler 'shadow' (s0)", "SRV 'lights' (t0)", "UAV 'pixels' (u3.., space2)");
    assertThat(ShaderMetadata.groupSharedBytes(module)).isEqualTo(40);
    assertThat(metadata.unknownTags()).isEmpty();
  }

  @Test
  void givesEachResourceTheWordsOfItsAnnotation() {
    List<Resource> resources = ShaderMetadata.read(Samples.read(Samples.COMPUTE)).resources().all();
    assertThat(resources).map(Resource::properties).containsExactly(new ResourceProperties(13, 144),
        new ResourceProperties(0x800e, 0), new ResourceProperties(12, 16), new ResourceProperties(0x5002, 0x409));
    for (Resource resource : resources) {
      Binding binding = resource.binding();
      assertThat(Resource.of(0, resource.symbol(), resource.name(), binding.space(), binding.lowerBound(),
          binding.size(), resource.properties())).isEqualTo(resource);
    }
  }

  @Test
  void readsBackWhatItWrites() {
    for (String sample : List.of(Samples.COMPUTE, Samples.HULL)) {
      IrModule module = Samples.read(sample);
      ShaderMetadata metadata = ShaderMetadata.read(module);
      module.namedMetadata().clear();
      metadata.writeTo(module);
      assertThat(ShaderMetadata.read(module)).isEqualTo(metadata);
    }
  }

  @Test
  void keepsALibrarysFlagsAndResourcesInANamelessEntry() {
    IrModule module = Samples.read(Samples.COMPUTE);
    ShaderMetadata shader = ShaderMetadata.read(module);
    ShaderMetadata library = ShaderMetadata.of(new ShaderModel(Stage.LIBRARY, 6, 8), ValidatorVersion.LATEST,
        shader.resources(), shader.entryPoints()).withFlags(16);
    library.writeTo(module);
    assertThat(module.namedMetadata("dx.entryPoints")).map(entry -> entry.string(1)).containsExactly("", "main");
    assertThat(ShaderMetadata.read(module)).isEqualTo(library);
  }

  @Test
  void takesASystemValueForWhatItMeansAtItsPoint() {
    Signatures signatures = ShaderMetadata.read(Samples.read(Samples.HULL,
        "!\"SV_TessFactor\", i8 9, i8 25", "!\"SV_Position\", i8 9, i8 3",
        "!\"UV\", i8 8, i8 0", "!\"SV_Target\", i8 8, i8 16")).entryPoint().signatures();
    assertThat(signatures.output().getFirst().canonicalName()).isEqualTo("SV_Position");
    assertThat(signatures.patchOrPrimitive().getFirst().kind()).isEqualTo(SemanticKind.ARBITRARY);
    assertThat(signatures.input().getLast().kind()).isEqualTo(SemanticKind.INVALID);
  }

  @Test
  void decodesDependences() {
    List<ViewIdState.Table> tables = new ViewIdState(ShaderMetadata.read(Samples.read(Samples.HULL)), true).tables();
    assertThat(tables).map(ViewIdState.Table::outputs).containsExactly(4, 8);
    assertThat(tables.getFirst().dependsOnViewId(2)).isTrue();
    assertThat(tables.getFirst().dependsOn(1, 2)).isTrue();
    assertThat(tables.getFirst().dependsOn(1, 0)).isFalse();
    assertThat(tables.getLast().dependsOn(7, 2)).isTrue();
  }

  @Test
  void notesUnknownTagsAndValuesWithoutFailing() {
    ShaderMetadata metadata = ShaderMetadata.read(Samples.read(Samples.COMPUTE,
        "i32 11, !{i32 32}", "i32 99, i32 1", "i32 1, i32 12, i32 0", "i32 1, i32 77, i32 0"));
    assertThat(metadata.unknownTags()).containsExactly("tag 99 of entry point 'main' in cs_6_6");
    assertThat(metadata.resources().srvs().getFirst().kind()).isEqualTo(ResourceKind.INVALID);
  }

  @Test
  void namesTheMalformedTupleAndOperand() {
    assertMalformed("!dx.shaderModel = !{!2}", "", "the module has no !dx.shaderModel metadata");
    assertMalformed("!\"cs\"", "!\"xs\"", "!dx.shaderModel names the stage 'xs'");
    assertMalformed("!{!3}", "!{!3, !3}", "only a library has several");
    assertMalformed("i32 144, null}", "i32 144}", "a constant buffer has 7 operands, but should have 8");
    assertMalformed("!\"lights\", i32 0", "!\"lights\", !\"zero\"",
        "sample.ll:26:", "an SRV should have an integer as operand 3 (the space), but that is a string");
    assertMalformed("!{i32 2, i32 3, i32 5}", "!{i32 2, i32 3}", "operand 2 (z), but that is missing");
    assertMalformed("!{i32 1, i32 16}", "!{i32 1}", "has a tag with no value");
  }

  private static void assertMalformed(String right, String wrong, String... message) {
    IrModule module = Samples.read(Samples.COMPUTE, right, wrong);
    assertThatThrownBy(() -> ShaderMetadata.read(module)).isInstanceOf(DiagnosticException.class)
        .hasMessageContainingAll(message);
  }
}
