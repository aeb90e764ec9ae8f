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

/** A million threads whose groups each add up their inputs as a tree, in group-shared memory. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
public class ReductionBenchmark {
  private final ComputeShader shader = Kernels.shader("""
        %lane = call i32 @dx.op.flattenedThreadIdInGroup.i32(i32 96)
        %mine = getelementptr [256 x float], [256 x float] addrspace(3)* @partial, i32 0, i32 %lane
        store float %x, float addrspace(3)* %mine
        br label %loop
      loop:
        %stride = phi i32 [128, %entry], [%half, %next]
        call void @dx.op.barrier(i32 80, i32 9)
        %adds = icmp ult i32 %lane, %stride
        br i1 %adds, label %add, label %next
      add:
        %other = add i32 %lane, %stride
        %theirs = getelementptr [256 x float], [256 x float] addrspace(3)* @partial, i32 0, i32 %other
        %a = load float, float addrspace(3)* %mine
        %b = load float, float addrspace(3)* %theirs
        %sum = fadd float %a, %b
        store float %sum, float addrspace(3)* %mine
        br label %next
      next:
        %half = lshr i32 %stride, 1
        %finished = icmp eq i32 %half, 0
        br i1 %finished, label %after, label %loop
      after:
        %first = icmp eq i32 %lane, 0
        br i1 %first, label %write, label %done
      write:
        %total = load float, float addrspace(3)* %mine
        %group = call i32 @dx.op.groupId.i32(i32 94, i32 0)
        call void @dx.op.rawBufferStore.f32(i32 140, %Handle %out, i32 %group, i32 0, float %total, float undef,
            float undef, float undef, i8 1, i32 4)
        br label %done
      done:
      """);
  private final float[] input = Kernels.input();
  private final Pipeline pipeline = Kernels.pipeline(input, Kernels.THREADS / Kernels.GROUP_SIZE);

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
    float[] out = new float[Kernels.THREADS / Kernels.GROUP_SIZE];
    float[] partial = new float[Kernels.GROUP_SIZE];
    for (int group = 0; group < out.length; group++) {
      System.arraycopy(input, group * partial.length, partial, 0, partial.length);
      for (int stride = partial.length / 2; stride > 0; stride /= 2) {
        for (int lane = 0; lane < stride; lane++) {
          partial[lane] += partial[lane + stride];
        }
      }
      out[group] = partial[0];
    }
    return out;
  }
}
