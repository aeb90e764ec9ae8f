package dev.dxilkit.llvm;

import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.dxilkit.diagnostics.Diagnostic;
import dev.dxilkit.diagnostics.DiagnosticException;
import dev.dxilkit.diagnostics.Source;
import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** Pins errors and warnings. An input holds several modules, each of which starts at a {@code ; case:} line. */
class MessagesTest {
  @TestFactory
  Stream<DynamicTest> messages() throws IOException {
    return Shaders.inputs("messages").stream().map(input -> dynamicTest(input.getFileName().toString(), () -> {
      StringBuilder messages = new StringBuilder();
      for (String module : Source.read(input).text().split("(?m)(?=^; case:)", -1)) {
        messages.append(Shaders.setting(module, "case")).append('\n');
        for (Diagnostic diagnostic : diagnostics(module)) {
          messages.append("  ").append(diagnostic.toString().lines().findFirst().orElseThrow()).append('\n');
        }
      }
      Shaders.assertMatchesExpectedFile(input, messages.toString());
    }));
  }

  private static List<Diagnostic> diagnostics(String module) {
    try {
      return new TestCompiler().compile(Shaders.module(module)).warnings();
    } catch (DiagnosticException e) {
      return e.diagnostics();
    }
  }
}
