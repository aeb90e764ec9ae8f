package dev.dxilkit.executor;

import dev.dxilkit.diagnostics.DiagnosticException;
import dev.dxilkit.diagnostics.InputFiles;
import dev.dxilkit.dxil.container.Container;
import dev.dxilkit.dxil.container.Part;
import dev.dxilkit.dxil.metadata.EntryPoint;
import dev.dxilkit.dxil.metadata.ShaderMetadata;
import dev.dxilkit.dxil.metadata.stage.WaveSize;
import dev.dxilkit.dxil.rootsig.RootSignature;
import dev.dxilkit.executor.decode.Decoder;
import dev.dxilkit.executor.decode.Origins;
import dev.dxilkit.executor.machine.Fault;
import dev.dxilkit.executor.machine.Machine;
import dev.dxilkit.executor.machine.Program;
import dev.dxilkit.executor.pipeline.Pipeline;
import dev.dxilkit.executor.resource.Descriptors;
import dev.dxilkit.ir.ByteStrings;
import dev.dxilkit.ir.IrModule;
import dev.dxilkit.spec.table.Stage;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A compute shader, decoded and ready to run. It never changes, so any number of threads may run it.
 *
 * <p>Every method throws {@link DiagnosticException} for a shader that it cannot run, and for a thread that goes wrong.
 */
public final class ComputeShader {
  private static final int USUAL_WAVE_SIZE = 32;

  private final Program program;
  private final WaveSize waveSize;
  private final @Nullable RootSignature rootSignature;

  private ComputeShader(Program program, WaveSize waveSize, @Nullable RootSignature rootSignature) {
    this.program = program;
    this.waveSize = waveSize;
    this.rootSignature = rootSignature;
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
    Part part = container.part(Part.ROOT_SIGNATURE);
    return decode(container.module(Part.PROGRAM), entry, part == null ? null : RootSignature.read(part.data()));
  }

  /** Decodes a module of lowered DXIL that has one compute shader. The module must not change afterwards. */
  public static ComputeShader of(IrModule module) {
    return decode(module, null, null);
  }

  private static ComputeShader decode(IrModule module, @Nullable String name, @Nullable RootSignature rootSignature) {
    ShaderMetadata metadata = ShaderMetadata.read(module);
    EntryPoint entry = entryPoint(metadata, name);
    return new ComputeShader(Decoder.decode(module, metadata, entry), entry.group().waveSize(), rootSignature);
  }

  private static EntryPoint entryPoint(ShaderMetadata metadata, @Nullable String name) {
    List<EntryPoint> candidates = new ArrayList<>();
    List<String> names = new ArrayList<>();
    for (EntryPoint entry : metadata.entryPoints()) {
      if (entry.stage() == Stage.COMPUTE) {
        candidates.add(entry);
        names.add(ByteStrings.decode(entry.name()));
      }
    }
    if (candidates.isEmpty()) {
      throw new DiagnosticException("only compute shaders can be run, and this " + metadata.model() + " has none");
    }
    int index = candidates.size() == 1 ? 0 : names.indexOf(name);
    if (index < 0) {
      throw new DiagnosticException("name one of the library's compute shaders as the entry point: " + names);
    }
    return candidates.get(index);
  }

  /** Runs a dispatch with the default options. */
  public Results run(Pipeline pipeline) {
    return run(pipeline, RunOptions.DEFAULT);
  }

  /** Runs a dispatch. The same inputs give the same results, on any machine. */
  public Results run(Pipeline pipeline, RunOptions options) {
    Descriptors descriptors = new Descriptors(pipeline, rootSignature);
    Machine machine = new Machine(program, pipeline, descriptors, lanes(options.waveSize()), options.maxIterations());
    try {
      long done = 0;
      while (done < pipeline.groupCount()) {
        done += machine.runBatch(done, pipeline.groupCount());
        options.progress().accept(done);
      }
    } catch (Fault fault) {
      throw Origins.error(fault.instruction(), machine.describe(fault.lane()) + " " + fault.getMessage());
    }
    return new Results(pipeline, descriptors);
  }

  private int lanes(int wanted) {
    int lanes = wanted == RunOptions.SHADER_CHOICE ? USUAL_WAVE_SIZE : wanted;
    if (!waveSize.isDefined()) {
      return lanes;
    }
    int min = waveSize.min();
    int max = Math.max(min, waveSize.max());
    if (wanted == RunOptions.SHADER_CHOICE) {
      lanes = waveSize.preferred() != 0 ? waveSize.preferred() : Math.clamp(lanes, min, max);
    }
    if (lanes < min || lanes > max || !RunOptions.isWaveSize(lanes)) {
      throw new DiagnosticException("cannot run waves of " + lanes + " lanes: the shader's WaveSize asks for " + min
          + (max > min ? " to " + max : ""));
    }
    return lanes;
  }
}
