package dev.dxilkit.optimizer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import dev.dxilkit.dxil.finish.DraftOptions;
import dev.dxilkit.ir.BasicBlock;
import dev.dxilkit.ir.Constants;
import dev.dxilkit.ir.IrBuilder;
import dev.dxilkit.ir.Opcode;
import dev.dxilkit.ir.Predicate;
import dev.dxilkit.ir.Types;
import dev.dxilkit.ir.Value;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** A program computes the same however it is optimized. The property {@code shaders.count} asks for more of them. */
class SameValuesTest {
  private static final int COUNT = Integer.getInteger("shaders.count", 400);
  private static final int BLOCKS = 6;
  private static final int STEPS = 20;

  @Test
  void optimizedShadersAreValidAndComputeTheSame() {
    long before = 0;
    long after = 0;
    for (int seed = 0; seed < COUNT; seed++) {
      Random random = new Random(seed);
      int[] inputs = random.ints(RandomShader.INPUTS).map(word -> word >> (random.nextInt(4) * 10)).toArray();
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

  /** Each block mixes its number into a word, and then goes where that word says. Most such loops are irreducible. */
  @Test
  void anyGraphOfBlocksBecomesValid() {
    for (int seed = 0; seed < COUNT / 2; seed++) {
      int[] targets = new Random(seed).ints(2 * BLOCKS, 0, BLOCKS).toArray();
      int expected = seed;
      for (int step = 0, at = (seed & 1) * targets[0]; step < STEPS; step++) {
        expected = expected * 29 + at;
        at = targets[2 * at + (expected >>> 3 & 1)];
      }
      TestShader shader = graph(targets);
      TestShader.optimize(shader.draft);
      assertThat(shader.run(seed)[0]).as("seed " + seed).isEqualTo(expected);
    }
  }

  private static TestShader graph(int[] targets) {
    TestShader shader = new TestShader(DraftOptions.DEFAULT);
    IrBuilder ir = shader.ir;
    List<BasicBlock> blocks = Stream.generate(() -> shader.main.addBlock("")).limit(BLOCKS + 1).toList();
    Value word = ir.alloca(Types.I32, 4);
    Value steps = ir.alloca(Types.I32, 4);
    Value seed = shader.input(Constants.i32(0));
    ir.store(seed, word, 4);
    ir.store(Constants.i32(0), steps, 4);
    ir.branch(ir.cast(Opcode.TRUNC, seed, Types.I1), blocks.get(targets[0]), blocks.get(0));
    for (int at = 0; at < BLOCKS; at++) {
      Value mixed = ir.atEnd(blocks.get(at)).binary(Opcode.MUL, ir.load(Types.I32, word, 4), 29);
      mixed = ir.binary(Opcode.ADD, mixed, at);
      Value taken = ir.binary(Opcode.ADD, ir.load(Types.I32, steps, 4), 1);
      ir.store(mixed, word, 4);
      ir.store(taken, steps, 4);
      BasicBlock onwards = shader.main.addBlock("");
      ir.branch(ir.compare(Predicate.EQ, taken, STEPS), blocks.getLast(), onwards);
      ir.atEnd(onwards).branch(ir.compare(Predicate.EQ, ir.binary(Opcode.AND, mixed, 8), 0),
          blocks.get(targets[2 * at]), blocks.get(targets[2 * at + 1]));
    }
    shader.output(Constants.i32(0), ir.atEnd(blocks.getLast()).load(Types.I32, word, 4));
    ir.ret();
    return shader;
  }
}
