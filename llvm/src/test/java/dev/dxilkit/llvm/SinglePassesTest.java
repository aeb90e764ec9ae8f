package dev.dxilkit.llvm;

import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.dxilkit.diagnostics.Source;
import java.io.IOException;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** The passes on each input's {@code ; passes:} line give its expected file: their report, or else the module. */
class SinglePassesTest {
  @TestFactory
  Stream<DynamicTest> passes() throws IOException {
    return Shaders.inputs("passes").stream().map(input -> dynamicTest(input.getFileName().toString(), () -> {
      Source source = Source.read(input);
      SinglePasses module = new TestCompiler().frontEnd().open(source);
      String report = null;
      for (String pass : Shaders.setting(source.text(), "passes").split(",", -1)) {
        switch (pass) {
          case "dxil-intrinsic-expansion" -> module.expandIntrinsics();
          case "scalarizer" -> module.scalarize(false);
          case "scalarizer<load-store>" -> module.scalarize(true);
          case "dxil-op-lower" -> module.lowerOps();
          case "print-dx-shader-flags" -> report = module.describeFlags();
          default -> throw new AssertionError(pass);
        }
      }
      Shaders.assertMatchesExpectedFile(input, report == null ? module.text() : report);
    }));
  }
}
