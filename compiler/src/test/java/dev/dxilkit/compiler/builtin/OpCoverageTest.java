package dev.dxilkit.compiler.builtin;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.dxilkit.diagnostics.DiagnosticException;
import dev.dxilkit.dxil.op.DxilOp;
import dev.dxilkit.spec.table.DxilVersion;
import dev.dxilkit.spec.table.HlslOverload;
import dev.dxilkit.spec.table.HlslTable;
import dev.dxilkit.spec.table.Op;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class OpCoverageTest {
  /** Each overload gives a valid shader. An op that is in none, nor in {@code stages.hlsl}, is listed with why. */
  @Test
  void hlslReachesEveryOpButThoseListed() throws IOException {
    Set<DxilOp> reached = EnumSet.noneOf(DxilOp.class);
    HlslTable table = DxilOp.table().hlsl();
    List<String> failures = new ArrayList<>();
    for (HlslOverload overload : table.names().stream().flatMap(name -> table.overloads(name).stream()).toList()) {
      String text = SampleCalls.of(overload);
      try {
        reached.addAll(text.isEmpty() ? List.of() : Shaders.ops(Shaders.compile(SampleCalls.ARGUMENTS, text)));
      } catch (DiagnosticException e) {
        failures.add(overload + ": " + e.diagnostics().getFirst().message());
      }
    }
    assertThat(failures).isEmpty();
    String stages = resource("stages.hlsl");
    for (String line : stages.lines().filter(line -> line.startsWith("// -T")).toList()) {
      reached.addAll(Shaders.ops(Shaders.compile(line.substring("// ".length()), stages)));
    }
    List<String> missed = DxilOp.table().ops().stream()
        .filter(op -> DxilVersion.ofShaderModel(6, 9).atLeast(op.since()))
        .filter(op -> !reached.contains(DxilOp.ofOpcode(op.opcode()))).map(Op::name).toList();
    assertThat(missed).containsExactlyInAnyOrderElementsOf(resource("unreached-ops.txt").lines()
        .filter(line -> !line.isBlank() && !line.startsWith("#")).flatMap(line -> List.of(line.split(" ")).stream())
        .toList());
  }

  private static String resource(String name) throws IOException {
    try (InputStream stream = OpCoverageTest.class.getResourceAsStream(name)) {
      return new String(stream.readAllBytes(), UTF_8);
    }
  }
}
