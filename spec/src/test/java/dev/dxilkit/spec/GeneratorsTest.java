package dev.dxilkit.spec;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dxilkit.diagnostics.DiagnosticException;
import dev.dxilkit.tablegen.Records;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;

class GeneratorsTest {
  private static final Records AWKWARD = Fixtures.own("""
      def "New \\"op\\"" : Op<1, probe, "# a */ b \\\\u0041 | $c\\n<i>é %s", VoidTy, (ins Int32Ty:$class)>;
      """);

  @Test
  void theOpReferenceIsUpToDate() throws IOException {
    assertThat(Files.readString(Path.of("../docs/ops.md")).equals(Generators.docs(Fixtures.OWN_RECORDS)))
        .withFailMessage("docs/ops.md is stale: run ./dxilkit tblgen --gen-dxil-docs spec/dxil.td -o docs/ops.md")
        .isTrue();
  }

  @Test
  void textStaysTextInJava() {
    Map<String, String> files = Generators.java(AWKWARD);
    assertThat(files.get("dev/dxilkit/dxil/op/DxilOp.java"))
        .contains("/** # a *&#47; b &#92;u0041 | $c &#60;i&#62;&#233; %s. */\n  NEW_OP(1),");
    assertThat(files.get("dev/dxilkit/dxil/op/BuiltInCatalog.java"))
        .contains("\"New \\\"op\\\"\"", "\"# a */ b \\\\u0041 | $c\\012<i>\\u00e9 %s\"");
    assertThat(files.get("dev/dxilkit/dxil/builder/Ops.java")).contains("newOp(Value class_)");
  }

  @Test
  void textStaysTextInMarkdownAndJson() {
    assertThat(Generators.docs(AWKWARD)).contains("\n\\# a \\*/ b \\\\u0041 \\| \\$c \\<i\\>é %s.\n");
    assertThat(Generators.json(AWKWARD))
        .startsWith("{\n  \"formatVersion\": 1,")
        .contains("\"summary\": \"# a */ b \\\\u0041 | $c\\n<i>é %s\"");
  }

  @Test
  void aKeywordOfCppIsRefused() {
    Records records =
        Fixtures.own("def \"switch\" : DXILOpClass; def A : Op<1, !cast<DXILOpClass>(\"switch\"), \"\">;");
    assertThatThrownBy(() -> Generators.operation(records, true, warning -> {}))
        .hasMessageContaining("'switch' is not a C++ identifier");
  }

  @Test
  void namesThatMeetInJavaAreRefused() {
    Records records = Fixtures.own("def Round_ne : Op<1, probe, \"\">; def RoundNe : Op<2, probe, \"\">;");
    assertThatThrownBy(() -> Generators.java(records))
        .isInstanceOf(DiagnosticException.class)
        .hasMessageContaining("would both be ROUND_NE");
  }
}
