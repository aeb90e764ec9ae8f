package dev.dxilkit.benchmarks.executor;

import dev.dxilkit.executor.ComputeShader;
import dev.dxilkit.executor.RunOptions;
import dev.dxilkit.executor.pipeline.Buffer;
import dev.dxilkit.executor.pipeline.Pipeline;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** A million threads that each hash their id and scale a polynomial of their input by it. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
public class ArithmeticBenchmark {
  private final ComputeShader shader = Kernels.shader("""
        %product = mul i32 %id, 747796405
        %high = lshr i32 %product, 16
        %hash = xor i32 %product, %high
        %low = and i32 %hash, 65535
        %weight = uitofp i32 %low to float
        %scaled = fmul float %x, 2.0
        %linear = fadd float %scaled, 3.0
        %square = fmul float %linear, %x
        %weighted = fmul float %square, %weight
        %y = fadd float %weighted, 1.0
        call void @dx.op.rawBufferStore.f32(i32 140, %Handle %out, i32 %id, i32 0, float %y, float undef, float undef,
            float undef, i8 1, i32 4)
      """);
  private final float[] input = Kernels.input();
  private final Pipeline pipeline = Kernels.pipeline(input, Kernels.THREADS);

  /** Checks that both sides give the same values. */
  @Setup
  public void compare() {
    Kernels.requireSame(executor(), plainJava());
  }

  /** A whole run, with the copying of its buffers. */
  @Benchmark
  public Buffer executor() {
    return shader.run(pipeline).buffer("Out");
  }

  /** The same without the checks for races and undefined values. */
  @Benchmark
  public Buffer unchecked() {
    return shader.run(pipeline, RunOptions.DEFAULT.withChecks(false)).buffer("Out");
  }

  /** The same steps, as loops that the JIT is free to vectorize. */
  @Benchmark
  public float[] plainJava() {
    float[] out = new float[Kernels.THREADS];
    for (int id = 0; id < out.length; id++) {
      int product = id * 747796405;
      float weight = (float) ((product ^ (product >>> 16)) & 65535);
      float x = input[id];
      out[id] = (x * 2 + 3) * x * weight + 1;
    }
    return out;
  }
}
