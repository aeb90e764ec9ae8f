package dev.dxilkit.llvm;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.dxilkit.diagnostics.Source;
import dev.dxilkit.dxil.container.Container;
import dev.dxilkit.executor.ComputeShader;
import dev.dxilkit.executor.pipeline.BindingKind;
import dev.dxilkit.executor.pipeline.Buffer;
import dev.dxilkit.executor.pipeline.Format;
import dev.dxilkit.executor.pipeline.Pipeline;
import java.io.IOException;
import java.util.Arrays;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** Each shader lowers to its expected file, passes validation, and writes the words on its {@code ; writes:} line. */
class LoweredShadersTest {
  @TestFactory
  Stream<DynamicTest> shaders() throws IOException {
    return Shaders.inputs("shaders").stream().map(input -> dynamicTest(input.getFileName().toString(), () -> {
      String text = Source.read(input).text();
      Source source = Shaders.module(text);
      int[] expected =
          Arrays.stream(Shaders.setting(text, "writes").split(" ", -1)).mapToInt(Integer::parseInt).toArray();
      assertThat(run(source, new TestCompiler(), expected.length)).isEqualTo(expected);
      assertThat(run(source, new TestCompiler().withTriple("dxil-pc-shadermodel6.7-compute"), expected.length))
          .isEqualTo(expected);
      Shaders.assertMatchesExpectedFile(input, code(new TestCompiler().text(source)));
    }));
  }

  /** t0 holds 3 1 4 1 5 9 2 6; word n of t1 to t3 holds 1000 times the register plus n, and that of b0 holds n. */
  private static int[] run(Source source, TestCompiler compiler, int words) {
    Pipeline.Builder pipeline = Pipeline.builder()
        .bind(BindingKind.STRUCTURED_BUFFER, 0, Buffer.ofInts("t0", 3, 1, 4, 1, 5, 9, 2, 6))
        .bind(BindingKind.CONSTANT_BUFFER, 0, counting("b0", 0))
        .bind(BindingKind.RW_STRUCTURED_BUFFER, 0, Buffer.zeros("u0", Format.INT32, words));
    for (int register = 1; register <= 3; register++) {
      pipeline.bind(BindingKind.STRUCTURED_BUFFER, register, counting("t" + register, 1000 * register));
    }
    Container container = Container.read(compiler.compile(source).container().toBytes());
    return ComputeShader.of(container).run(pipeline.build()).buffer("u0").ints();
  }

  private static Buffer counting(String name, int first) {
    return Buffer.ofInts(name, IntStream.range(first, first + 64).toArray());
  }

  /** The variables and the entry point. Metadata has tests of its own. */
  private static String code(String module) {
    String variables = module.lines().filter(line -> line.startsWith("@")).map(line -> line + "\n")
        .collect(Collectors.joining());
    int start = module.indexOf("define ");
    return variables + module.substring(start, module.indexOf("\n}\n", start) + 3);
  }
}
