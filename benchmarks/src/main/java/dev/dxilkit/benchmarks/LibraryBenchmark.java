package dev.dxilkit.benchmarks;

import dev.dxilkit.compiler.Compiler;
import dev.dxilkit.diagnostics.Source;
import dev.dxilkit.dxil.container.Container;
import dev.dxilkit.dxil.listing.Disassembly;
import dev.dxilkit.dxil.listing.Listing;
import dev.dxilkit.dxil.reflect.Reflection;
import dev.dxilkit.dxil.validation.Validator;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** The Java API of each command on shaders, from bytes to bytes, on one thread. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@SuppressWarnings("NullAway.Init") // JMH sets the parameter and calls prepare().
public class LibraryBenchmark {
  @Param({"small", "stages2000"}) public String shader;

  private Source ir;
  private byte[] container;
  private Source listing;

  @Setup
  public void prepare() {
    ir = Source.read(Path.of(System.getProperty("corpus"),
        shader.equals("small") ? PeerRaces.SMALL_SHADER + "/clang21.ll" : "large/" + shader + ".ll"));
    container = compile();
    listing = Source.of("listing", disassemble());
  }

  @Benchmark
  public byte[] compile() {
    return new Compiler().compile(ir).container().toBytes();
  }

  @Benchmark
  public Object validate() {
    return new Validator().validate(Container.read(container));
  }

  @Benchmark
  public byte[] disassemble() {
    return Disassembly.of(container).toBytes();
  }

  @Benchmark
  public byte[] assemble() {
    return Listing.read(listing).assemble().toBytes();
  }

  @Benchmark
  public String reflect() {
    return Reflection.of(Container.read(container)).toJson();
  }
}
