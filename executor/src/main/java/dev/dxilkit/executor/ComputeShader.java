package dev.dxilkit.executor;

import dev.dxilkit.diagnostics.DiagnosticException;
import dev.dxilkit.diagnostics.InputFiles;
import dev.dxilkit.dxil.container.Container;
import dev.dxilkit.executor.decode.Shader;
import dev.dxilkit.executor.pipeline.Pipeline;
import dev.dxilkit.ir.IrModule;
import dev.dxilkit.spec.table.Stage;
import java.nio.file.Path;
import java.util.Collections;
import org.jspecify.annotations.Nullable;

/**
 * A compute shader, decoded and ready to run. It never changes, so any number of threads may run it.
 *
 * <p>Every method throws {@link DiagnosticException} for a shader that it cannot run, and for a thread that goes wrong.
 */
public final class ComputeShader {
  private final Pipelines.Decoded decoded;

  private ComputeShader(Shader shader) {
    if (shader.stage() != Stage.COMPUTE) {
      throw new DiagnosticException("expected a compute shader, but this is a " + shader.metadata().model());
    }
    decoded = Pipelines.Decoded.of(shader);
  }

  /** Decodes the container in a file. */
  public static ComputeShader load(Path file) {
    return of(Container.read(InputFiles.read(file)));
  }

  /** Decodes a container that has one compute shader. */
  public static ComputeShader of(Container container) {
    return of(container, null);
  }

  /** Decodes a container. The entry point's name matters only if it is a library of several compute shaders. */
  public static ComputeShader of(Container container, @Nullable String entry) {
    return new ComputeShader(Shader.of(container, entry));
  }

  /** Decodes a module of lowered DXIL that has one compute shader. The module must not change afterwards. */
  public static ComputeShader of(IrModule module) {
    return new ComputeShader(Shader.of(module));
  }

  /** Runs a dispatch with the default options. */
  public Results run(Pipeline pipeline) {
    return run(pipeline, RunOptions.DEFAULT);
  }

  /** Runs each of the pipeline's dispatches. The same inputs give the same results, on any machine. */
  public Results run(Pipeline pipeline, RunOptions options) {
    return Pipelines.runDecoded(pipeline, Collections.nCopies(pipeline.passes().size(), decoded), options);
  }
}
