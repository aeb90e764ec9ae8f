package dev.dxilkit.dxil.finish.signature;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dxilkit.dxil.metadata.resource.ComponentType;
import dev.dxilkit.dxil.metadata.signature.InterpolationMode;
import dev.dxilkit.dxil.metadata.signature.SemanticKind;
import dev.dxilkit.dxil.metadata.signature.SignatureElement;
import dev.dxilkit.dxil.metadata.signature.Signatures;
import dev.dxilkit.spec.table.Stage;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SignaturePackerTest {
  /** An element is its kind, {@code ROWSxCOLUMNS} and options: {@code flat}, {@code half} or a stream. */
  @ParameterizedTest
  @CsvSource(delimiter = '|', textBlock = """
      GEOMETRY | false | A 1x2, A 1x3, A 1x2, A 1x1                          | 0.0 1.0 0.2 1.3
      GEOMETRY | true  | A 1x1, A 1x2, A 1x4, A 1x3                          | 1.3 2.0 0.0 1.0
      GEOMETRY | false | A 1x1, A 1x1 flat, A 1x1 half, A 1x1                | 0.0 1.0 2.0 0.1
      GEOMETRY | false | A 1x2, A 1x2 stream                                 | 0.0 0.0
      GEOMETRY | false | PRIMITIVE_ID 1x1 flat, A 1x1 flat                   | 0.0 1.0
      GEOMETRY | true  | PRIMITIVE_ID 1x1 flat, A 1x1 flat                   | 0.1 0.0
      GEOMETRY | false | A 2x1 flat, VIEWPORT_ARRAY_INDEX 1x1 flat           | 0.0 2.0
      GEOMETRY | false | A 1x1, CLIP_DISTANCE 1x1, A 1x3, CULL_DISTANCE 1x2  | 0.0 1.0 0.1 1.1
      GEOMETRY | true  | A 1x1, CLIP_DISTANCE 1x1, CULL_DISTANCE 1x2         | 0.0 0.3 0.1
      GEOMETRY | true  | A 1x4, A 1x3, CLIP_DISTANCE 2x1, CULL_DISTANCE 1x2  | 0.0 1.0 1.3 2.0
      HULL     | false | TESS_FACTOR 3x1, INSIDE_TESS_FACTOR 1x1, A 1x3      | 0.3 3.0 0.0
      VERTEX   | true  | A 1x1, A 2x1, A 1x1                                 | 0.0 1.0 3.0
      """)
  void placesElements(Stage stage, boolean optimized, String elements, String places) {
    assertThat(pack(stage, optimized, elements)).map(element -> element.startRow() + "." + element.startColumn())
        .containsExactly(places.split(" ", -1));
  }

  @Test
  void namesTheElementThatDoesNotFit() {
    assertThatThrownBy(() -> pack(Stage.GEOMETRY, false, "A 31x4, A 2x1")).hasMessageContaining("N10 does not fit");
    assertThatThrownBy(() -> pack(Stage.GEOMETRY, false, "CLIP_DISTANCE 1x3, CLIP_DISTANCE 1x3, CULL_DISTANCE 1x2"))
        .hasMessageContaining("share two registers");
  }

  @Test
  void anElementsPlaceDoesNotDependOnThoseAfterIt() {
    Random random = new Random(1);
    for (int round = 0; round < 200; round++) {
      List<String> elements = new ArrayList<>();
      for (int i = 0; i < 10; i++) {
        elements.add("A " + random.nextInt(1, 4) + "x" + random.nextInt(1, 5) + (random.nextBoolean() ? " flat" : ""));
      }
      assertThat(pack(Stage.GEOMETRY, false, String.join(", ", elements)).subList(0, 6))
          .isEqualTo(pack(Stage.GEOMETRY, false, String.join(", ", elements.subList(0, 6))));
    }
  }

  /** Packs a geometry shader's outputs, a hull shader's patch constants or a vertex shader's inputs. */
  private static List<SignatureElement> pack(Stage stage, boolean optimized, String text) {
    List<SignatureElement> elements = new ArrayList<>();
    for (String element : text.split(", ", -1)) {
      String[] words = element.split("[ x]", -1);
      int rows = Integer.parseInt(words[1]);
      elements.add(new SignatureElement(elements.size(), "N" + elements.size(),
          element.endsWith("half") ? ComponentType.F16 : ComponentType.F32,
          words[0].equals("A") ? SemanticKind.ARBITRARY : SemanticKind.valueOf(words[0]),
          IntStream.range(0, rows).boxed().toList(),
          element.endsWith("flat") ? InterpolationMode.CONSTANT : InterpolationMode.LINEAR, rows,
          Integer.parseInt(words[2]), -1, -1, element.endsWith("stream") ? 1 : 0, 0, 0));
    }
    Signatures packed =
        new SignaturePacker(optimized, true).pack(new Signatures(stage == Stage.VERTEX ? elements : List.of(),
            stage == Stage.GEOMETRY ? elements : List.of(), stage == Stage.HULL ? elements : List.of()), stage, null);
    return stage == Stage.VERTEX ? packed.input() : stage == Stage.HULL ? packed.patchOrPrimitive() : packed.output();
  }
}
