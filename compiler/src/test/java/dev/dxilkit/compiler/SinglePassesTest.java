package dev.dxilkit.compiler;

import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.dxilkit.diagnostics.Source;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** The passes on each input's {@code ; passes:} line give its expected file: their report, or else the module. */
class SinglePassesTest {
  @TestFactory
  Stream<DynamicTest> passes() throws IOException {
    return Shaders.inputs("passes").stream().map(input -> dynamicTest(input.getFileName().toString(), () -> {
      Source source = Source.read(input);
      List<Pass> passes = Arrays.stream(Shaders.setting(source.text(), "passes").split(",", -1))
          .map(name -> Pass.named(name).orElseThrow()).toList();
      PassResult result = new Compiler().run(source, passes);
      Shaders.assertMatchesExpectedFile(input, result.report().isEmpty() ? result.module() : result.report());
    }));
  }
}
