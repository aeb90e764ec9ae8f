package dev.dxilkit.spec.diff;

import static dev.dxilkit.spec.Fixtures.OWN;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dxilkit.diagnostics.DiagnosticException;
import dev.dxilkit.diagnostics.Source;
import dev.dxilkit.spec.Fixtures;
import dev.dxilkit.spec.Specification;
import dev.dxilkit.spec.diff.TableDiff.Difference;
import dev.dxilkit.spec.diff.TableDiff.OpDiff;
import dev.dxilkit.spec.report.OpJson;
import dev.dxilkit.spec.table.OpTable;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TableDiffTest {
  private static TableDiff against(String text) {
    return TableDiff.of(OWN, Source.of("other", text), Specification.tableGen());
  }

  private static List<String> properties(TableDiff diff) {
    return diff.differing().stream().flatMap(op -> op.differences().stream()).map(Difference::property).toList();
  }

  @Test
  void aTableEqualsItselfInEitherForm() {
    assertThat(against(OpJson.write(OWN.ops())))
        .isEqualTo(new TableDiff(List.of(), List.of(), 314, List.of(), List.of()));
    assertThat(against("include \"dxil.td\"").describe())
        .isEqualTo("0 of 314 shared ops differ; 0 are only in ours, 0 only in theirs\n");
  }

  @Test
  void comparesOnlyWhatLlvmsSchemaCanSay() {
    TableDiff diff = against(Fixtures.LLVM_SCHEMA.text());
    assertThat(diff.differing()).extracting(OpDiff::name).containsExactly("CreateHandle", "WaveActiveOp");
    assertThat(diff.refined()).extracting(OpDiff::name).containsExactly("IsInf");
    assertThat(diff.shared()).isEqualTo(6);
    assertThat(diff.onlyOurs()).hasSize(308);
    assertThat(diff.onlyTheirs()).startsWith("Load", "ferLoad");
    assertThat(diff.describe())
        .contains("  operand types\n    ours:   ($o, i8, i8)\n    theirs: ($o, i8, i32)\n");
  }

  @Test
  void anAliasMatchesButAnotherOpsNameDoesNot() {
    assertThat(properties(against("{\"ops\": [{\"opcode\": 6, \"name\": \"Abs\"}]}"))).isEmpty();
    assertThat(properties(against("{\"ops\": [{\"opcode\": 7, \"name\": \"Abs\"}]}"))).containsExactly("name");
  }

  @ParameterizedTest
  @CsvSource(delimiter = '|', textBlock = """
      overloads     | "overloads": "hfd<hf"
      attributes    | "memory": "ro"
      stages        | "stages": ["pixel"]
      shader model  | "shaderModel": "6.1"
      class         | "class": "Binary"
      result        | "result": "i1"
      operand names | "operands": [{"name": "x"}]
      operand types | "operands": [{"name": "value", "type": "f"}]
      operand rules | "operands": [{"name": "value", "type": "$o", "constant": true}]
      by version    | "versions": [{"shaderModel": "6.0", "overloads": "hf<hf", "stages": [], "memory": "rn"}]
      """)
  void findsADifferenceIn(String property, String member) {
    assertThat(properties(against("{\"ops\": [{\"opcode\": 13, \"name\": \"Sin\", " + member + "}]}")))
        .containsExactly(property);
  }

  @Test
  void orderDoesNotCountAndEveryStageIsAllStages() {
    assertThat(against("""
        {"ops": [{"opcode": 13, "name": "Sin", "overloads": "fh<fh", "stages": ["vertex", "pixel", "geometry", "hull",
          "domain", "compute", "library", "raygeneration", "intersection", "anyhit", "closesthit", "miss", "callable",
          "mesh", "amplification", "node"]}]}
        """).differing()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(delimiter = '|', textBlock = """
      other:1:19: error: this table has format version 2 | {"formatVersion": 2, "ops": []}
      other:1:1: error: a JSON table needs the key 'ops' | {}
      other:1:10: error: an op needs an 'opcode'         | {"ops": [{"name": "A"}]}
      other:1:10: error: 'stages' needs an array         | {"ops": [{"opcode": 1, "name": "A", "stages": 1}]}
      error: the opcode 1 is repeated                    | {"ops": [{"opcode": 1, "name": "A"}, \
      {"opcode": 1, "name": "B"}]}
      error: bad JSON                                    | {"ops": [{"opcode": 99999999999999999999}]}
      error: bad JSON                                    | {"ops": [
      error: there is more                               | {"ops": []} {}
      """)
  void badJsonGetsALocatedError(String message, String text) {
    assertThatThrownBy(() -> against(text)).isInstanceOf(DiagnosticException.class).hasMessageContaining(message);
  }

  @Test
  void storedFilesOfFormat1StillMeanTheSame() {
    OpTable table = Specification.load(Fixtures.RESOURCES.resolve("stored/format-1.td"), List.of());
    Source json = Source.read(Fixtures.RESOURCES.resolve("stored/format-1.json"));
    assertThat(TableDiff.of(table, json, Specification.tableGen()).describe())
        .isEqualTo("0 of 4 shared ops differ; 0 are only in ours, 0 only in theirs\n");

    Source changed = Source.of("changed.json", json.text().replace("\"constant\": -4", "\"constant\": 4"));
    assertThat(TableDiff.of(table, changed, Specification.tableGen()).describe())
        .contains("ours:   llvm.dx.fetch(argument 0, -4, 2)", "theirs: llvm.dx.fetch(argument 0, 4, 2)");
  }
}
