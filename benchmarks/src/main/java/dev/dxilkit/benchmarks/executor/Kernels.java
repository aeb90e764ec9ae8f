package dev.dxilkit.benchmarks.executor;

import dev.dxilkit.diagnostics.Source;
import dev.dxilkit.executor.ComputeShader;
import dev.dxilkit.executor.pipeline.BindingKind;
import dev.dxilkit.executor.pipeline.Buffer;
import dev.dxilkit.executor.pipeline.Format;
import dev.dxilkit.executor.pipeline.Pipeline;
import dev.dxilkit.ir.text.Dialect;
import dev.dxilkit.ir.text.IrReader;
import java.util.Arrays;
import java.util.Random;

/** What the benchmarks share: their input, and a shader that reads {@code %x} from it and may write to {@code %out}. */
final class Kernels {
  static final int THREADS = 1 << 20;
  static final int GROUP_SIZE = 256;

  private static final String MODULE = """
      %Handle = type { i8* }
      %Binding = type { i32, i32, i32, i8 }
      %Properties = type { i32, i32 }
      %Floats = type { float, float, float, float, i32 }
      @partial = addrspace(3) global [256 x float] undef
      define void @main() {
      entry:
        %t0 = call %Handle @dx.op.createHandleFromBinding(i32 217, %Binding zeroinitializer, i32 0, i1 false)
        %in = call %Handle @dx.op.annotateHandle(i32 216, %Handle %t0, %Properties { i32 12, i32 4 })
        %u0 = call %Handle @dx.op.createHandleFromBinding(i32 217, %Binding { i32 0, i32 0, i32 0, i8 1 }, i32 0, i1 0)
        %out = call %Handle @dx.op.annotateHandle(i32 216, %Handle %u0, %Properties { i32 4108, i32 4 })
        %id = call i32 @dx.op.threadId.i32(i32 93, i32 0)
        %loaded = call %Floats @dx.op.rawBufferLoad.f32(i32 139, %Handle %in, i32 %id, i32 0, i8 1, i32 4)
        %x = extractvalue %Floats %loaded, 0
      BODY
        ret void
      }
      declare %Handle @dx.op.createHandleFromBinding(i32, %Binding, i32, i1)
      declare %Handle @dx.op.annotateHandle(i32, %Handle, %Properties)
      declare i32 @dx.op.threadId.i32(i32, i32)
      declare i32 @dx.op.groupId.i32(i32, i32)
      declare i32 @dx.op.flattenedThreadIdInGroup.i32(i32)
      declare void @dx.op.barrier(i32, i32)
      declare %Floats @dx.op.rawBufferLoad.f32(i32, %Handle, i32, i32, i8, i32)
      declare void @dx.op.rawBufferStore.f32(i32, %Handle, i32, i32, float, float, float, float, i8, i32)
      !dx.version = !{!0}
      !dx.valver = !{!0}
      !dx.shaderModel = !{!1}
      !dx.entryPoints = !{!2}
      !0 = !{i32 1, i32 6}
      !1 = !{!"cs", i32 6, i32 6}
      !2 = !{void ()* @main, !"main", null, null, !{i32 4, !{i32 256, i32 1, i32 1}}}
      """;

  private Kernels() {}

  static ComputeShader shader(String body) {
    return ComputeShader.of(IrReader.read(Source.of("kernel.ll", MODULE.replace("BODY", body)), Dialect.LLVM_3_7));
  }

  static float[] input() {
    Random random = new Random(1);
    float[] values = new float[THREADS];
    for (int i = 0; i < values.length; i++) {
      values[i] = random.nextFloat();
    }
    return values;
  }

  static Pipeline pipeline(float[] input, int outputs) {
    return Pipeline.builder()
        .bind(BindingKind.STRUCTURED_BUFFER, 0, Buffer.ofFloats("In", input))
        .bind(BindingKind.RW_STRUCTURED_BUFFER, 0, Buffer.zeros("Out", Format.FLOAT32, outputs))
        .groups(THREADS / GROUP_SIZE, 1, 1)
        .build();
  }

  /** Makes sure that the two sides of a benchmark do the same work. */
  static void requireSame(Buffer executed, float[] plain) {
    if (!Arrays.equals(executed.floats(), plain)) {
      throw new IllegalStateException("the shader and plain Java disagree");
    }
  }
}
