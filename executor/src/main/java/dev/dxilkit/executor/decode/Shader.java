package dev.dxilkit.executor.decode;

import dev.dxilkit.diagnostics.DiagnosticException;
import dev.dxilkit.dxil.container.Container;
import dev.dxilkit.dxil.container.Part;
import dev.dxilkit.dxil.metadata.EntryPoint;
import dev.dxilkit.dxil.metadata.ShaderMetadata;
import dev.dxilkit.dxil.metadata.stage.WaveSize;
import dev.dxilkit.dxil.reflect.Reflection;
import dev.dxilkit.dxil.rootsig.RootSignature;
import dev.dxilkit.executor.machine.Lanes;
import dev.dxilkit.executor.source.DebugInformation;
import dev.dxilkit.ir.ByteStrings;
import dev.dxilkit.ir.IrModule;
import dev.dxilkit.spec.table.Stage;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An entry point with what is known of its module. The module must not change afterwards.
 *
 * @param described the resources with their names and layouts
 */
public record Shader(IrModule module, ShaderMetadata metadata, EntryPoint entry,
    List<Reflection.BoundResource> described, @Nullable RootSignature rootSignature, DebugInformation debug) {
  /** The wave size where neither the shader nor the user asks for one. */
  public static final int USUAL_WAVE_SIZE = 32;

  /** Reads a container. The name picks one of a library's compute shaders. */
  public static Shader of(Container container, @Nullable String entry) {
    Part part = container.part(Part.ROOT_SIGNATURE);
    IrModule module = container.module(Part.PROGRAM);
    ShaderMetadata metadata = ShaderMetadata.read(module);
    return new Shader(module, metadata, entryPoint(metadata, entry), Reflection.bindings(container, module, metadata),
        part == null ? null : RootSignature.read(part.data()), new DebugInformation(module,
            container.part(Part.DEBUG_PROGRAM) == null ? module : container.module(Part.DEBUG_PROGRAM)));
  }

  /** Takes a module of lowered DXIL. */
  public static Shader of(IrModule module) {
    ShaderMetadata metadata = ShaderMetadata.read(module);
    return new Shader(module, metadata, entryPoint(metadata, null),
        Reflection.bindings(Container.of(List.of()), module, metadata), null, new DebugInformation(module, module));
  }

  private static EntryPoint entryPoint(ShaderMetadata metadata, @Nullable String name) {
    if (!metadata.model().isLibrary()) {
      return metadata.entryPoint();
    }
    List<EntryPoint> candidates = new ArrayList<>();
    List<String> names = new ArrayList<>();
    for (EntryPoint entry : metadata.entryPoints()) {
      if (entry.stage() == Stage.COMPUTE) {
        candidates.add(entry);
        names.add(ByteStrings.decode(entry.name()));
      }
    }
    if (candidates.isEmpty()) {
      throw new DiagnosticException(
          "of a library only compute shaders can be run, and this " + metadata.model() + " has none");
    }
    int index = candidates.size() == 1 ? 0 : names.indexOf(name);
    if (index < 0) {
      throw new DiagnosticException("name one of the library's compute shaders as the entry point: " + names);
    }
    return candidates.get(index);
  }

  /** Returns the stage of the entry point. */
  public Stage stage() {
    return entry.stage();
  }

  /** Tells whether the stage runs in thread groups. */
  public boolean hasGroups() {
    return stage() == Stage.COMPUTE || stage() == Stage.MESH || stage() == Stage.AMPLIFICATION;
  }

  /** Returns the lanes of a wave: those wanted, which the shader must allow, or for 0 those that it prefers. */
  public int waveSize(int wanted) {
    WaveSize allowed = entry.group().waveSize();
    int lanes = wanted == 0 ? USUAL_WAVE_SIZE : wanted;
    if (!allowed.isDefined()) {
      return lanes;
    }
    int min = allowed.min();
    int max = Math.max(min, allowed.max());
    if (wanted == 0) {
      lanes = allowed.preferred() != 0 ? allowed.preferred() : Math.clamp(lanes, min, max);
    }
    if (lanes < min || lanes > max || !Lanes.isWaveSize(lanes)) {
      throw new DiagnosticException("cannot run waves of " + lanes + " lanes: the shader's WaveSize asks for " + min
          + (max > min ? " to " + max : ""));
    }
    return lanes;
  }
}
