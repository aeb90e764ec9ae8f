package dev.dxilkit.executor;

import dev.dxilkit.diagnostics.DiagnosticException;
import dev.dxilkit.diagnostics.Source;
import dev.dxilkit.executor.pipeline.Pipeline;
import dev.dxilkit.executor.yaml.PipelineReader;
import java.io.IOException;
import java.io.Writer;

/** A Jazzer target: any pipeline file gets a diagnostic, or serves a shader that uses a resource of each kind. */
public final class PipelineFuzzer {
  static final Kernel KERNEL = new Kernel("""
      %constants = bind b0 constants
      %row = call %Four @dx.op.cbufferLoadLegacy.i32(i32 59, %Handle %constants, i32 %id)
      %first = extractvalue %Four %row, 0
      %pairs = bind u1 typed
      %pair = call %Ints @dx.op.bufferLoad.i32(i32 68, %Handle %pairs, i32 %id, i32 undef)
      %second = extractvalue %Ints %pair, 1
      %old = call i32 @dx.op.atomicBinOp.i32(i32 78, %Handle %pairs, i32 0, i32 %id, i32 undef, i32 undef, i32 %first)
      %u = sitofp i32 %first to float
      %image = bind t1 texture
      %smooth = bind s0 sampler
      %texel = call %Floats @dx.op.sampleLevel.f32(i32 62, %Handle %image, %Handle %smooth, float %u, float 0.25, \
      float undef, float undef, i32 0, i32 1, i32 undef, float %u)
      %scene = bind t2 scene
      %query = call i32 @dx.op.allocateRayQuery(i32 178, i32 0)
      call void @dx.op.rayQuery_TraceRayInline(i32 179, i32 %query, %Handle %scene, i32 0, i32 255, float 0.0, \
      float 0.0, float -1.0, float 0.0, float 0.0, float 0.0, float 1.0, float 100.0)
      %more = call i1 @dx.op.rayQuery_Proceed.i1(i32 180, i32 %query)
      %sum = add i32 %first, %second
      emit %sum
      """).threads(4);

  private static final ComputeShader SHADER = KERNEL.shader();

  private PipelineFuzzer() {}

  public static void fuzzerTestOneInput(byte[] text) throws IOException {
    try {
      Pipeline pipeline = PipelineReader.read(Source.of("fuzz.yaml", text));
      // A large job is slow, but no fault.
      if (pipeline.passes().getFirst().groupCount() < 100
          && pipeline.buffers().values().stream()
              .allMatch(buffer -> (long) buffer.size() * buffer.arraySize() < 9999)) {
        Results results = SHADER.run(pipeline);
        results.writeTo(Writer.nullWriter());
        var unused = results.mismatches();
      }
    } catch (DiagnosticException expected) {
      // Refusing is as good as running.
    }
  }
}
