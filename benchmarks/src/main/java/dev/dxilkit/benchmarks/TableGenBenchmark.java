package dev.dxilkit.benchmarks;

import dev.dxilkit.tablegen.Records;
import dev.dxilkit.tablegen.TableGen;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/** TableGen's Java API on a small and a large target of LLVM. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
public class TableGenBenchmark {
  @Param({"DirectX/DXIL.td", "X86/X86.td"}) public String target = "";

  @Benchmark
  public Records parse() {
    Path llvm = Path.of(System.getProperty("llvm-source"));
    Path file = llvm.resolve("lib/Target").resolve(target);
    return new TableGen().withIncludeDirectories(List.of(file.resolveSibling(""), llvm.resolve("include"))).parse(file);
  }
}
