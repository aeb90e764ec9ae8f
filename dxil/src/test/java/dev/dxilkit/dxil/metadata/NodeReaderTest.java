package dev.dxilkit.dxil.metadata;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dxilkit.dxil.metadata.stage.StageState;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NodeReaderTest {
  private static final String LIBRARY =
      """
          define void @node() {
            ret void
          }
          !dx.version = !{!0}
          !dx.shaderModel = !{!1}
          !dx.entryPoints = !{!2, !3}
          !0 = !{i32 1, i32 8}
          !1 = !{!"lib", i32 6, i32 8}
          !2 = !{null, !"", null, null, null}
          !3 = !{void ()* @node, !"node", null, null, \
          !{i32 8, i32 15, i32 15, !{!"node", i32 0}, i32 16, i32 -1, i32 21, !{!4}}}
          !4 = !{i32 1, i32 6, i32 2, !5, i32 3, i32 7, i32 6, i1 true, i32 0, !{!"next", i32 0}}
          !5 = !{i32 0, i32 12, i32 1, !{i32 0, i32 5, i32 3}, i32 2, i32 4}
          """;

  @Test
  void readsANodesOutputs() {
    ShaderMetadata metadata = ShaderMetadata.read(Samples.read(LIBRARY));
    assertThat(metadata.unknownTags()).isEmpty();
    assertThat(metadata.entryPoints().getFirst().state()).isInstanceOfSatisfying(StageState.Node.class,
        node -> assertThat(node.outputs())
            .map(port -> List.of(port.flags(), port.recordSize(), port.recordAlignment(), port.maxRecords()))
            .containsExactly(List.of(6, 12, 4, 7)));
  }

  @ParameterizedTest
  @CsvSource(delimiter = '|', textBlock = """
      !"next", i32 0       | !"next"      | the ID of an output's node should have an integer as operand 1
      !{!"node", i32 0}    | i32 0        | should have a tuple as operand 3 (a node's ID)
      i32 -1               | !{}          | should have an integer as operand 5 (the index of the local root arguments)
      i1 true              | null         | a node's input or output should have an integer as operand 7
      i32 0, i32 5, i32 3  | i32 0, i32 5 | a record's SV_DispatchGrid has 2 operands, but should have 3
      """)
  void refusesAValueOfTheWrongShape(String good, String bad, String message) {
    assertThatThrownBy(() -> ShaderMetadata.read(Samples.read(LIBRARY, good, bad))).hasMessageContaining(message);
  }
}
