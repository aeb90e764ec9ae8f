package dev.dxilkit.compiler.language;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import org.junit.jupiter.api.Test;

class RandomProgramsTest {
  /** {@code -Ddxilkit.programs=N} tries more. */
  @Test
  void computeWhatADirectEvaluationGives() {
    for (int seed = 0; seed < Integer.getInteger("dxilkit.programs", 60); seed++) {
      RandomProgram program = new RandomProgram(seed);
      int[] input = new Random(seed).ints(RandomProgram.WORDS, -20, 100).toArray();
      assertThat(Programs.run("", program.text(), input)).as("seed %d:%n%s", seed, program.text())
          .containsExactly(program.evaluate(input));
    }
  }
}
