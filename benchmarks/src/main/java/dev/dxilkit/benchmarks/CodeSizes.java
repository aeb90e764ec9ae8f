package dev.dxilkit.benchmarks;

import dev.dxilkit.benchmarks.Projects.Shader;
import dev.dxilkit.diagnostics.DiagnosticException;
import dev.dxilkit.dxil.container.Container;
import dev.dxilkit.dxil.container.Part;
import dev.dxilkit.dxil.op.OpCall;
import dev.dxilkit.executor.diff.DiffReport;
import dev.dxilkit.executor.diff.ShaderDiff;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;

/** Counts what costs a GPU most in our container and in DXC's for each shader. */
final class CodeSizes {
  /** Each row's name, and a pattern for the names of the instructions and ops that it counts. */
  private static final List<List<String>> KINDS = List.of(List.of("Instructions", ".*"),
      List.of("Samples and gathers", "Sample(Bias|Level|Grad|Cmp.*)?|TextureGather.*"),
      List.of("Buffer and texture loads", "TextureLoad|BufferLoad|RawBuffer.*Load"),
      List.of("Constant-buffer loads", "CBufferLoad.*"), List.of("Locals in memory", "alloca"));

  private final Map<String, List<Double>> ratios = new LinkedHashMap<>();

  private CodeSizes() {}

  static String table(List<Shader> shaders) throws IOException {
    CodeSizes sizes = new CodeSizes();
    for (Shader shader : shaders) {
      sizes.add(Container.read(Files.readAllBytes(shader.ours())),
          Container.read(Files.readAllBytes(shader.reference())));
    }
    StringBuilder table = new StringBuilder("\n| What | Shaders | Times DXC's | Worst |\n|---|--:|--:|--:|\n");
    sizes.ratios.forEach((name, all) -> table.append(String.format(Locale.ROOT, "| %s | %,d | %.2f | %.2f |\n", name,
        all.size(), Math.exp(all.stream().mapToDouble(Math::log).average().orElseThrow()), Collections.max(all))));
    return table.toString();
  }

  private void add(Container ours, Container theirs) {
    List<String> ourNames = names(ours);
    List<String> theirNames = names(theirs);
    for (List<String> kind : KINDS) {
      add(kind.getFirst(), count(ourNames, kind.getLast()), count(theirNames, kind.getLast()));
    }
    try {
      DiffReport report = ShaderDiff.compare(theirs, ours);
      add("Instructions executed", report.second().executed(), report.first().executed());
    } catch (DiagnosticException cannotCompare) {
      // A library, or a shader that waits for another group for ever. The row says how many shaders it counts.
    }
  }

  /** Where one side has none, both count one more, so that the ratio has a logarithm. */
  private void add(String row, long ours, long theirs) {
    double extra = ours == 0 || theirs == 0 ? 1 : 0;
    List<Double> all = ratios.computeIfAbsent(row, name -> new ArrayList<>());
    if (ours + theirs > 0) {
      all.add((ours + extra) / (theirs + extra));
    }
  }

  private static long count(List<String> names, String pattern) {
    return names.stream().filter(Pattern.compile(pattern).asMatchPredicate()).count();
  }

  private static List<String> names(Container container) {
    return container.module(Part.PROGRAM).functions().stream().flatMap(function -> function.instructions().stream())
        .map(each -> OpCall.of(each) instanceof OpCall call ? call.op().name() : each.opcode().keyword()).toList();
  }
}
