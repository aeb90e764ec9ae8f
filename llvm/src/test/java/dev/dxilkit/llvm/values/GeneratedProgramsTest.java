package dev.dxilkit.llvm.values;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.dxilkit.diagnostics.Diagnostic;
import dev.dxilkit.diagnostics.DiagnosticException;
import dev.dxilkit.diagnostics.Source;
import dev.dxilkit.dxil.container.Container;
import dev.dxilkit.executor.ComputeShader;
import dev.dxilkit.executor.yaml.PipelineReader;
import dev.dxilkit.llvm.TestCompiler;
import dev.dxilkit.llvm.values.generator.Program;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;

/**
 * Compiles and runs generated programs, and compares their results with a direct evaluation. The system properties are
 * {@code programs.count}, {@code programs.seed} for the first seed, and {@code programs.optimizer}, the path of LLVM's
 * {@code opt}, to put each program through {@code -O2} first.
 */
class GeneratedProgramsTest {
  private static final int COUNT = Integer.getInteger("programs.count", 300);
  private static final long FIRST_SEED = Long.getLong("programs.seed", 0);
  private static final String OPTIMIZER = System.getProperty("programs.optimizer");
  private static final Path FAILURES = Path.of("target", "failed-programs");

  @Test
  void compiledProgramsComputeWhatTheirIrSays() throws IOException {
    Map<String, String> failures = new TreeMap<>();
    int checked = 0;
    for (long seed = FIRST_SEED; seed < FIRST_SEED + COUNT; seed++) {
      Optional<Program> program = Program.generate(seed, Set.of());
      checked += program.isPresent() ? 1 : 0;
      Optional<String> failure = program.flatMap(GeneratedProgramsTest::failure);
      if (failure.isPresent() && !failures.containsKey(kind(failure.get()))) {
        failures.put(kind(failure.get()), save(seed, shrink(seed, kind(failure.get()))));
      }
    }
    assertThat(failures.values()).isEmpty();
    assertThat(checked).as("programs with one right result").isGreaterThan(COUNT / 2);
  }

  @Test
  void noticesAWrongInstruction() {
    Program program = Program.generate(1, Set.of()).orElseThrow();
    Program changed = new Program(program.ir().replace(" = add i32 ", " = sub i32 "), program.pipeline(), List.of());
    assertThat(failure(changed)).get().asString().contains("'Out' differs from 'ExpectedOut'");
  }

  static Optional<String> failure(Program program) {
    try {
      Container container = new TestCompiler().compile(Source.of("program.ll", optimized(program.ir()))).container();
      return ComputeShader.of(Container.read(container.toBytes()))
          .run(PipelineReader.read(Source.of("program.yaml", program.pipeline()))).mismatches().stream().findFirst()
          .map(Diagnostic::message);
    } catch (DiagnosticException e) {
      return Optional.of(e.diagnostics().getFirst().message());
    } catch (RuntimeException e) {
      return Optional.of(e + " at " + e.getStackTrace()[0]);
    }
  }

  /** A message without its numbers, which change as a program shrinks. */
  static String kind(String failure) {
    return failure.replaceAll("\\d+", "");
  }

  /** Leaves out each statement that the failure does not need. */
  static Program shrink(long seed, String kind) {
    Set<Long> omitted = new HashSet<>();
    Program smallest = Program.generate(seed, omitted).orElseThrow();
    for (long statement : smallest.statements().reversed()) {
      omitted.add(statement);
      Optional<Program> smaller = Program.generate(seed, omitted)
          .filter(program -> failure(program).map(GeneratedProgramsTest::kind).equals(Optional.of(kind)));
      if (smaller.isPresent()) {
        smallest = smaller.get();
      } else {
        omitted.remove(statement);
      }
    }
    return smallest;
  }

  private static String save(long seed, Program program) throws IOException {
    Path folder = Files.createDirectories(FAILURES);
    Path pipeline = Files.writeString(folder.resolve(seed + ".yaml"), program.pipeline());
    Path shader = Files.writeString(folder.resolve(seed + ".ll"), optimized(program.ir()));
    return failure(program).orElseThrow() + "\n  dxilkit run " + pipeline + " " + shader + "\n";
  }

  /** A program that the optimizer refuses, as one with the other clang's handles, stays as it is. */
  static String optimized(String ir) {
    if (OPTIMIZER == null) {
      return ir;
    }
    try {
      Process opt = new ProcessBuilder(OPTIMIZER, "-O2", "-S").redirectError(ProcessBuilder.Redirect.DISCARD).start();
      try (Writer input = opt.outputWriter(UTF_8)) {
        input.write(ir);
      }
      String result = new String(opt.getInputStream().readAllBytes(), UTF_8);
      return result.isEmpty() ? ir : result;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
