package dev.dxilkit.optimizer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import dev.dxilkit.dxil.finish.DraftOptions;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** A program computes the same however it is optimized. The property {@code shaders.count} asks for more of them. */
class SameValuesTest {
  private static final int COUNT = Integer.getInteger("shaders.count", 400);

  @Test
  void optimizedShadersAreValidAndComputeTheSame() {
    long before = 0;
    long after = 0;
    for (int seed = 0; seed < COUNT; seed++) {
      Random random = new Random(seed);
      int[] inputs = random.ints(RandomShader.INPUTS).map(word -> word >> random.nextInt(4) * 10).toArray();
      TestShader plain = RandomShader.of(seed, DraftOptions.DEFAULT.withValidate(false));
      before += plain.main.instructions().size();
      int[] expected = plain.run(inputs);
      for (boolean optimize : List.of(false, true)) {
        TestShader shader = RandomShader.of(seed, DraftOptions.DEFAULT.withOptimize(optimize));
        assertThatCode(() -> TestShader.optimize(shader.draft)).as("seed " + seed).doesNotThrowAnyException();
        after += optimize ? shader.main.instructions().size() : 0;
        assertThat(shader.run(inputs)).as("seed " + seed + ", optimized: " + optimize).isEqualTo(expected);
      }
    }
    assertThat(after).isLessThan(before / 2);
  }
}
